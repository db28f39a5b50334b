package dev.bustle.navigation.mesh;

import dev.bustle.navigation.LevelException;
import dev.bustle.navigation.Vec3;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * A mesh's origin, and the lattice that its vertices lie on. The lattice is the finest on which
 * every coordinate is a float, which also makes {@link Plane#cross} exact in doubles.
 */
record Frame(double x, double y, double z, double step) {
  /** Fits a frame round the vertices that are in use. */
  static Frame around(double[] xyz, int[] indices) {
    double[] origin = new double[3];
    double reach = 1;
    for (int axis = 0; axis < 3; axis++) {
      double min = Double.POSITIVE_INFINITY;
      double max = Double.NEGATIVE_INFINITY;
      for (int v : indices) {
        min = Math.min(min, xyz[3 * v + axis]);
        max = Math.max(max, xyz[3 * v + axis]);
      }
      Limits.checkSpan(min, max);
      origin[axis] = Math.rint((min + max) / 2) + 0.0;
      if (axis != 1) {
        reach = Math.max(reach, Math.max(max - origin[axis], origin[axis] - min));
      }
    }
    return new Frame(origin[0], origin[1], origin[2], Math.ulp((float) reach));
  }

  Vec3 toLocal(Vec3 point) {
    return new Vec3(point.x() - x, point.y() - y, point.z() - z);
  }

  /** Returns the nearest lattice coordinate, never negative zero. */
  double snap(double local) {
    return Math.rint(local / step) * step + 0.0;
  }

  /** Returns how far a vertex may seem to be off a straight wall through snapping alone. */
  double tolerance() {
    return 2 * step;
  }

  LevelException overlapAt(double localX, double localZ) {
    return new LevelException(
        "The floor overlaps itself near ("
            + rounded(localX + x)
            + ", "
            + rounded(localZ + z)
            + "). Remove one of the faces there, or give them different heights.");
  }

  private static String rounded(double value) {
    return new BigDecimal(value).setScale(2, RoundingMode.HALF_EVEN).toPlainString();
  }
}
