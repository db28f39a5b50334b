package dev.bustle.navigation.level;

import dev.bustle.navigation.LevelException;
import dev.bustle.navigation.mesh.Limits;
import dev.bustle.navigation.mesh.MeshBuilder;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.Arrays;

/** Meshes a grid of cells: each run of walkable cells in a row is a strip of triangles. */
public final class GridLevel {
  private static final int MAX_CELLS = 1 << 27;

  private final int width;
  private final int height;
  private final boolean[] walkable;
  private final Triangles triangles = new Triangles();

  /** The latest vertex at each x, for even rows and then for odd ones. */
  private final int[] latest;

  private GridLevel(int width, int height, boolean[] walkable) {
    this.width = width;
    this.height = height;
    this.walkable = walkable;
    latest = new int[2 * (width + 1)];
    Arrays.fill(latest, -1);
  }

  /** Builds the mesh of the cells {@code walkable[z * width + x]}. */
  public static TriangleMesh build(int width, int height, boolean[] walkable) {
    checkSize(0, width, height);
    if (walkable.length != width * height) {
      throw new LevelException(
          "A grid of "
              + width
              + " by "
              + height
              + " has "
              + width * height
              + " cells, but the array has "
              + walkable.length
              + ". Pass one value for each cell.");
    }
    Triangles triangles = new GridLevel(width, height, walkable).strips();
    return MeshBuilder.fromWeldedTriangles(triangles.coordinates(), triangles.indices());
  }

  static void checkSize(int line, int width, int height) {
    if (Math.min(width, height) < 1
        || Math.max(width, height) > Limits.MAX_SPAN
        || (long) width * height > MAX_CELLS) {
      throw new LevelException(
          line,
          "The grid is "
              + width
              + " by "
              + height
              + ". Give it 1 to 32,000 cells a side, and at most 134,217,728 in all.");
    }
  }

  private Triangles strips() {
    for (int z = 0; z < height; z++) {
      for (int x = 0; x < width; x++) {
        if (isOpen(x, z)) {
          x = addStrip(x, z);
        }
      }
    }
    return triangles;
  }

  /** Adds the run that starts at a cell, with a vertex wherever a run beside it ends. */
  private int addStrip(int start, int z) {
    int near = vertexAt(start, z);
    int far = vertexAt(start, z + 1);
    for (int x = start + 1; ; x++) {
      boolean end = !isOpen(x, z);
      if (end || isOpen(x - 1, z - 1) != isOpen(x, z - 1)) {
        int v = vertexAt(x, z);
        triangles.add(near, v, far);
        near = v;
      }
      if (end || isOpen(x - 1, z + 1) != isOpen(x, z + 1)) {
        int v = vertexAt(x, z + 1);
        triangles.add(near, v, far);
        far = v;
      }
      if (end) {
        return x;
      }
    }
  }

  private int vertexAt(int x, int z) {
    int place = z % 2 * (width + 1) + x;
    if (latest[place] < 0 || triangles.z(latest[place]) != z) {
      latest[place] = triangles.addVertex(x, 0, z);
    }
    return latest[place];
  }

  private boolean isOpen(int x, int z) {
    return x < width && z >= 0 && z < height && walkable[z * width + x];
  }
}
