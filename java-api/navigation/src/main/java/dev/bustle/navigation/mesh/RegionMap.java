package dev.bustle.navigation.mesh;

import java.util.Arrays;

/**
 * The connected part that each triangle is in, for discs of one radius. Parts are numbered from 0
 * in the order of their first triangles, and some have no room for the disc at all. Immutable.
 */
public final class RegionMap {
  private final int[] regionOfTriangle;
  private final double[] areas;

  private RegionMap(int[] regionOfTriangle, double[] areas) {
    this.regionOfTriangle = regionOfTriangle;
    this.areas = areas;
  }

  /** Floods the mesh, in linear time. */
  public static RegionMap of(TriangleMesh mesh, double radius) {
    int[] regions = new int[mesh.triangleCount()];
    Arrays.fill(regions, -1);
    int count = 0;
    IntList open = new IntList();
    for (int seed = 0; seed < regions.length; seed++) {
      if (regions[seed] >= 0) {
        continue;
      }
      regions[seed] = count;
      open.add(seed);
      while (!open.isEmpty()) {
        int t = open.pop();
        for (int e = 3 * t; e < 3 * t + 3; e++) {
          if (mesh.admits(e, radius) && regions[mesh.twin(e) / 3] < 0) {
            regions[mesh.twin(e) / 3] = count;
            open.add(mesh.twin(e) / 3);
          }
        }
      }
      count++;
    }
    double[] areas = new double[count];
    for (int t = 0; t < regions.length; t++) {
      areas[regions[t]] += mesh.isVacant(t) ? 0 : mesh.area(t);
    }
    return new RegionMap(regions, areas);
  }

  public int at(int triangle) {
    return regionOfTriangle[triangle];
  }

  public int count() {
    return areas.length;
  }

  /** Returns the area of a region's triangles. */
  public double area(int region) {
    return areas[region];
  }
}
