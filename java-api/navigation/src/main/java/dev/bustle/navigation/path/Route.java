package dev.bustle.navigation.path;

import java.util.Arrays;

/** The points of a path as it is written out, relative to the mesh's origin. For one thread. */
public final class Route {
  private final boolean complete;
  private double[] xyz = new double[48];
  private int size;

  Route(boolean complete) {
    this.complete = complete;
  }

  public boolean isComplete() {
    return complete;
  }

  /** Returns x, y, z of each point. */
  public double[] xyz() {
    return Arrays.copyOf(xyz, size);
  }

  /** Adds a point, unless it repeats the last. */
  void add(double x, double y, double z) {
    if (size > 0 && Math.abs(xyz[size - 3] - x) + Math.abs(xyz[size - 1] - z) < 1e-9) {
      return;
    }
    if (size == xyz.length) {
      xyz = Arrays.copyOf(xyz, 2 * size);
    }
    xyz[size++] = x;
    xyz[size++] = y;
    xyz[size++] = z;
  }
}
