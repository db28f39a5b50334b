package dev.bustle.navigation.level;

import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.Limits;
import java.util.Arrays;

/** Collects a level's vertices and triangles, and refuses as soon as there are too many. */
final class Triangles {
  private double[] xyz = new double[48];
  private int vertexCount;
  private final IntList indices = new IntList();

  int addVertex(double x, double y, double z) {
    if (3 * vertexCount == xyz.length) {
      xyz = Arrays.copyOf(xyz, 2 * xyz.length);
    }
    xyz[3 * vertexCount] = x;
    xyz[3 * vertexCount + 1] = y;
    xyz[3 * vertexCount + 2] = z;
    return vertexCount++;
  }

  /** Returns the place of the triangle's first index. */
  int add(int a, int b, int c) {
    Limits.checkTriangles(indices.size() / 3 + 1L);
    indices.add(a);
    indices.add(b);
    indices.add(c);
    return indices.size() - 3;
  }

  double x(int v) {
    return xyz[3 * v];
  }

  double z(int v) {
    return xyz[3 * v + 2];
  }

  double[] coordinates() {
    return Arrays.copyOf(xyz, 3 * vertexCount);
  }

  int[] indices() {
    return indices.toArray();
  }
}
