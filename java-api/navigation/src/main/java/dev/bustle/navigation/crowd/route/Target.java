package dev.bustle.navigation.crowd.route;

import dev.bustle.navigation.Goal;
import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.crowd.state.Tape;
import dev.bustle.navigation.crowd.state.TapeReader;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.TriangleMesh;
import dev.bustle.support.Hashes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A goal relative to a mesh's origin: one point, the corners of an area, or options that are such.
 * An immutable value.
 */
public final class Target {
  /** Metres of height beyond its corners at which an area still counts as on the same floor. */
  private static final double FLOOR_RANGE = 1;

  private final Goal goal;
  private final List<Target> options;
  private final double[] xyz;
  private final double[] low;
  private final double[] high;
  private final long fingerprint;

  public Target(Goal goal, TriangleMesh mesh) {
    this.goal = goal;
    List<Vec3> corners = goal.corners();
    options =
        corners.isEmpty()
            ? goal.options().stream().map(option -> new Target(option, mesh)).toList()
            : List.of();
    xyz = new double[3 * corners.size()];
    for (int i = 0; i < corners.size(); i++) {
      xyz[3 * i] = corners.get(i).x() - mesh.originX();
      xyz[3 * i + 1] = corners.get(i).y() - mesh.originY();
      xyz[3 * i + 2] = corners.get(i).z() - mesh.originZ();
    }
    low = Arrays.copyOf(xyz, 3);
    high = Arrays.copyOf(xyz, 3);
    long hash = 0;
    for (int i = 0; i < xyz.length; i++) {
      low[i % 3] = Math.min(low[i % 3], xyz[i]);
      high[i % 3] = Math.max(high[i % 3], xyz[i]);
      hash = Hashes.mix(hash, Double.doubleToLongBits(xyz[i]));
    }
    for (Target option : options) {
      hash = Hashes.mix(hash, option.fingerprint);
    }
    fingerprint = hash;
  }

  /** Returns the goal as the caller gave it. */
  public Goal goal() {
    return goal;
  }

  /** Returns the distance on the ground from a point to the box round the goal. */
  public double distanceTo(double x, double z) {
    double dx = Math.max(0, Math.max(minX() - x, x - maxX()));
    double dz = Math.max(0, Math.max(minZ() - z, z - maxZ()));
    return Plane.length(dx, dz);
  }

  public void write(Tape tape) {
    if (tape.introduce(this)) {
      tape.putInt(options());
      for (Goal option : goal.options()) {
        tape.putInt(option.corners().size());
        option.corners().forEach(p -> tape.putDouble(p.x()).putDouble(p.y()).putDouble(p.z()));
      }
    }
  }

  public static Target read(TapeReader tape, TriangleMesh mesh) {
    return tape.shared(Target.class, () -> new Target(readGoal(tape), mesh));
  }

  private static Goal readGoal(TapeReader tape) {
    List<Goal> options = new ArrayList<>();
    for (int left = tape.count("a goal"); left > 0; left--) {
      List<Vec3> corners = new ArrayList<>();
      for (int count = tape.count("a goal"); count > 0; count--) {
        corners.add(new Vec3(tape.real("a goal"), tape.real("a goal"), tape.real("a goal")));
      }
      options.add(corners.size() == 1 ? Goal.point(corners.get(0)) : Goal.polygon(corners));
    }
    return Goal.nearestOf(options);
  }

  int options() {
    return Math.max(options.size(), 1);
  }

  Target option(int option) {
    return options.isEmpty() ? this : options.get(option);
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

  @Override
  public boolean equals(@Nullable Object other) {
    return other == this
        || (other instanceof Target target
            && fingerprint == target.fingerprint
            && goal.equals(target.goal));
  }

  @Override
  public int hashCode() {
    return Long.hashCode(fingerprint);
  }
}
