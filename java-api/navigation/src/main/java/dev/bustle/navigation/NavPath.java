package dev.bustle.navigation;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The answer to a path query: a complete path, a partial one, or an empty one. Immutable, and safe
 * on any thread.
 */
public final class NavPath {
  private final Vec3 origin;
  private final double[] xyz;
  private final boolean complete;
  private final double length;

  NavPath(Vec3 origin, double[] xyz, boolean complete) {
    this.origin = origin;
    this.xyz = xyz;
    this.complete = complete;
    double sum = 0;
    for (int i = 3; i < xyz.length; i += 3) {
      double dx = xyz[i] - xyz[i - 3];
      double dy = xyz[i + 1] - xyz[i - 2];
      double dz = xyz[i + 2] - xyz[i - 1];
      sum += Math.sqrt(dx * dx + dy * dy + dz * dz);
    }
    this.length = sum;
  }

  /**
   * Returns whether the path reaches its goal. If the goal is off the floor, or cut off for this
   * radius, the path is partial: it ends at the nearest point that the agent can reach.
   */
  public boolean isComplete() {
    return complete;
  }

  /** Returns whether there are no points, because the agent cannot stand at the start. */
  public boolean isEmpty() {
    return xyz.length == 0;
  }

  /** Returns the ends of the straight pieces, from start to end. They follow the floor's height. */
  public List<Vec3> points() {
    return IntStream.range(0, xyz.length / 3)
        .mapToObj(
            i ->
                new Vec3(
                    origin.x() + xyz[3 * i],
                    origin.y() + xyz[3 * i + 1],
                    origin.z() + xyz[3 * i + 2]))
        .toList();
  }

  /** Returns the length in metres, slopes included. */
  public double length() {
    return length;
  }

  @Override
  public String toString() {
    if (isEmpty()) {
      return "No path";
    }
    return (complete ? "Path of " : "Partial path of ") + length + " m";
  }
}
