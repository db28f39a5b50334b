package dev.bustle.navigation.crowd.route;

import dev.bustle.navigation.Goal;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.support.Hashes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A goal relative to a mesh's origin: one point, or the corners of an area. An immutable value. */
public final class Target {
  /** Metres of height beyond its corners at which an area still counts as on the same floor. */
  private static final double FLOOR_RANGE = 1;

  private final Goal goal;
  private final double[] xyz;
  private final double[] low;
  private final double[] high;
  private final long fingerprint;

  /** Takes over an array of x, y and z for each corner. */
  public Target(Goal goal, double[] xyz) {
    this.goal = goal;
    this.xyz = xyz;
    low = Arrays.copyOf(xyz, 3);
    high = Arrays.copyOf(xyz, 3);
    long hash = 0;
    for (int i = 0; i < xyz.length; i++) {
      low[i % 3] = Math.min(low[i % 3], xyz[i]);
      high[i % 3] = Math.max(high[i % 3], xyz[i]);
      hash = Hashes.mix(hash, Double.doubleToLongBits(xyz[i]));
    }
    fingerprint = hash;
  }

  /** Returns the goal as the caller gave it. */
  public Goal goal() {
    return goal;
  }

  /** Returns a hash that is the same on every JVM. */
  public long fingerprint() {
    return fingerprint;
  }

  boolean isArea() {
    return corners() > 1;
  }

  int corners() {
    return xyz.length / 3;
  }

  double x(int corner) {
    return xyz[3 * corner];
  }

  double z(int corner) {
    return xyz[3 * corner + 2];
  }

  double minX() {
    return low[0];
  }

  double maxX() {
    return high[0];
  }

  double minY() {
    return low[1] - FLOOR_RANGE;
  }

  double maxY() {
    return high[1] + FLOOR_RANGE;
  }

  double minZ() {
    return low[2];
  }

  double maxZ() {
    return high[2];
  }

  double centreX() {
    return (low[0] + high[0]) / 2;
  }

  double centreY() {
    return (low[1] + high[1]) / 2;
  }

  double centreZ() {
    return (low[2] + high[2]) / 2;
  }

  boolean contains(double x, double z) {
    boolean inside = false;
    for (int b = 0, a = corners() - 1; b < corners(); a = b++) {
      double cross = Plane.cross(x, z, x(a), z(a), x(b), z(b));
      inside ^= (z(a) > z) != (z(b) > z) && (z(b) > z) == (cross > 0);
    }
    return inside;
  }

  /** Returns the distance on the ground from a point to the box round the goal. */
  double distanceTo(double x, double z) {
    double dx = Math.max(0, Math.max(minX() - x, x - maxX()));
    double dz = Math.max(0, Math.max(minZ() - z, z - maxZ()));
    return Plane.length(dx, dz);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Target target
        && fingerprint == target.fingerprint
        && Arrays.equals(xyz, target.xyz);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(fingerprint);
  }
}
