package dev.bustle.navigation;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where agents are sent: a point, an area, or the nearest of several. An immutable value. Agents
 * with equal goals are one group: they share a search, keep their width on the way, and settle
 * together.
 *
 * <p>Height matters only where floors lie above one another. There an area takes in floor up to a
 * metre above and below its corners.
 */
public final class Goal {
  private static final int MAX_CORNERS = 1024;

  private static final int MAX_OPTIONS = 64;

  // One of the two is empty.
  private final List<Vec3> corners;
  private final List<Goal> options;

  private Goal(List<Vec3> corners, List<Goal> options) {
    corners.forEach(NavMesh::checkPoint);
    this.corners = corners;
    this.options = options;
  }

  /** An agent arrives on reaching the point. A group settles round it. */
  public static Goal point(Vec3 point) {
    return new Goal(List.of(point), List.of());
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
    return new Goal(List.copyOf(corners), List.of());
  }

  /**
   * Each agent takes the one of 1 to 64 goals that is nearest to it by route, as among exits. It
   * chooses again if the level changes on its way, or to avoid congestion where that is on.
   */
  public static Goal nearestOf(List<Goal> goals) {
    List<Goal> options =
        goals.stream().flatMap(goal -> goal.options().stream()).distinct().toList();
    if (options.isEmpty() || options.size() > MAX_OPTIONS) {
      throw new IllegalArgumentException(
          "There are " + options.size() + " goals to choose from. Give 1 to " + MAX_OPTIONS + ".");
    }
    return options.size() == 1 ? options.get(0) : new Goal(List.of(), options);
  }

  /** Returns the corners of an area, or the one point. The nearest of several has none. */
  public List<Vec3> corners() {
    return corners;
  }

  /** Returns the points and areas to choose from, which for one of those is itself. */
  public List<Goal> options() {
    return options.isEmpty() ? List.of(this) : options;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Goal goal
        && corners.equals(goal.corners)
        && options.equals(goal.options);
  }

  @Override
  public int hashCode() {
    return corners.hashCode() + options.hashCode();
  }

  @Override
  public String toString() {
    return options.isEmpty() ? "Goal" + corners : "Nearest of " + options;
  }
}
