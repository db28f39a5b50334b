package dev.bustle.baking.recast;

import dev.bustle.navigation.mesh.Limits;
import java.util.Arrays;

/** A level's triangles, checked, with the box round them. */
public final class Geometry {
  final double[] xyz;
  final int[] indices;
  final double[] min = new double[3];
  final double[] max = new double[3];

  /** Takes over the arrays. */
  public Geometry(double[] xyz, int[] indices) {
    Limits.checkSoup(xyz, indices);
    this.xyz = xyz;
    this.indices = indices;
    Arrays.fill(min, Double.POSITIVE_INFINITY);
    Arrays.fill(max, Double.NEGATIVE_INFINITY);
    for (int v : indices) {
      for (int axis = 0; axis < 3; axis++) {
        min[axis] = Math.min(min[axis], xyz[3 * v + axis]);
        max[axis] = Math.max(max[axis], xyz[3 * v + axis]);
      }
    }
    for (int axis = 0; axis < 3; axis++) {
      Limits.checkSpan(min[axis], max[axis]);
    }
  }

  /** Returns one coordinate of the vector from a triangle's first corner to its k-th. */
  double side(int triangle, int k, int axis) {
    return xyz[3 * indices[3 * triangle + k] + axis] - xyz[3 * indices[3 * triangle] + axis];
  }

  /** Returns one coordinate of a triangle's normal, whose length is twice its area. */
  double normal(int triangle, int axis) {
    int u = (axis + 1) % 3;
    int v = (axis + 2) % 3;
    return side(triangle, 1, u) * side(triangle, 2, v)
        - side(triangle, 1, v) * side(triangle, 2, u);
  }
}
