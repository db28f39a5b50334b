package dev.bustle.navigation;

import dev.bustle.navigation.crowd.route.Target;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where agents are sent: a point or an area. An immutable value. Agents with equal goals are one
 * group: they share a search, keep their width on the way, and settle together.
 *
 * <p>Height matters only where floors lie above one another. There an area takes in floor up to a
 * metre above and below its corners.
 */
public final class Goal {
  private static final int MAX_CORNERS = 1024;

  private final List<Vec3> corners;

  private Goal(List<Vec3> corners) {
    corners.forEach(NavMesh::checkPoint);
    this.corners = corners;
  }

  /** An agent arrives on reaching the point. A group settles round it. */
  public static Goal point(Vec3 point) {
    return new Goal(List.of(point));
  }

  /** An agent arrives on entering the rectangle between two opposite corners. */
  public static Goal rectangle(Vec3 corner, Vec3 opposite) {
    double x0 = Math.min(corner.x(), opposite.x());
    double x1 = Math.max(corner.x(), opposite.x());
    double y0 = Math.min(corner.y(), opposite.y());
    double y1 = Math.max(corner.y(), opposite.y());
    double z0 = Math.min(corner.z(), opposite.z());
    double z1 = Math.max(corner.z(), opposite.z());
    return polygon(
        List.of(
            new Vec3(x0, y0, z0),
            new Vec3(x1, y0, z0),
            new Vec3(x1, y1, z1),
            new Vec3(x0, y1, z1)));
  }

  /** An agent arrives on entering the polygon, of 3 to 1,024 corners in either winding. */
  public static Goal polygon(List<Vec3> corners) {
    if (corners.size() < 3 || corners.size() > MAX_CORNERS) {
      throw new IllegalArgumentException(
          "A goal area has " + corners.size() + " corners. Give 3 to " + MAX_CORNERS + ".");
    }
    return new Goal(List.copyOf(corners));
  }

  /** Returns the corners of an area, or the one point. */
  public List<Vec3> corners() {
    return corners;
  }

  Target relativeTo(NavMesh mesh) {
    double[] xyz = new double[3 * corners.size()];
    for (int i = 0; i < corners.size(); i++) {
      Vec3 local = mesh.toLocal(corners.get(i));
      xyz[3 * i] = local.x();
      xyz[3 * i + 1] = local.y();
      xyz[3 * i + 2] = local.z();
    }
    return new Target(this, xyz);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Goal goal && corners.equals(goal.corners);
  }

  @Override
  public int hashCode() {
    return corners.hashCode();
  }

  @Override
  public String toString() {
    return "Goal" + corners;
  }
}
