package dev.bustle.navigation;

import dev.bustle.navigation.path.Route;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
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
  private final double cost;
  private final Map<Integer, Integer> linkOfPiece;

  NavPath(Vec3 origin, Route route) {
    this.origin = origin;
    xyz = route.xyz();
    complete = route.isComplete();
    length = route.length();
    cost = route.cost();
    linkOfPiece = route.links();
  }

  /** Returns whether the path reaches its goal. */
  public boolean isComplete() {
    return complete;
  }

  /**
   * Returns whether the goal is off the floor, or cut off for this radius, so that the path ends at
   * the nearest point that the agent can reach.
   */
  public boolean isPartial() {
    return !complete && !isEmpty();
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

  /** Returns the length with each metre weighed by its {@link CostArea} or {@link Link}. */
  public double cost() {
    return cost;
  }

  /** Returns the id of the link that leads from one of the {@link #points} to the next, if any. */
  public OptionalInt linkFrom(int point) {
    Integer id = linkOfPiece.get(Objects.checkIndex(point, xyz.length / 3));
    return id == null ? OptionalInt.empty() : OptionalInt.of(id);
  }

  @Override
  public String toString() {
    if (isEmpty()) {
      return "No path";
    }
    return (complete ? "Path of " : "Partial path of ") + length + " m";
  }
}
