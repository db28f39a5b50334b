package dev.bustle.navigation;

import dev.bustle.navigation.level.InputFiles;
import dev.bustle.navigation.level.ScenFormat;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/**
 * A request for a path.
 *
 * @param radius the agent's radius in metres, 0 or more
 */
public record PathQuery(Vec3 from, Vec3 to, double radius, PathPlanner planner) {
  /** Checks that the points and the radius are finite. */
  public PathQuery {
    Objects.requireNonNull(planner, "planner");
    NavMesh.checkPoint(from);
    NavMesh.checkPoint(to);
    NavMesh.checkRadius(radius);
  }

  /** Makes a request for the fast planner. */
  public PathQuery(Vec3 from, Vec3 to, double radius) {
    this(from, to, radius, PathPlanner.FAST);
  }

  /** Returns this request for another planner. */
  public PathQuery withPlanner(PathPlanner newPlanner) {
    return new PathQuery(from, to, radius, newPlanner);
  }

  /**
   * Reads the queries of a Moving AI {@code .scen} file, in order. On a grid level, whole
   * coordinates mean a cell's centre.
   *
   * @throws LevelException if the file cannot be read or is malformed
   */
  public static List<PathQuery> load(Path file, NavMesh level, double radius) {
    NavMesh.checkRadius(radius);
    return InputFiles.parse(file, text -> ScenFormat.read(text, level.isGrid())).stream()
        .map(row -> new PathQuery(row.from(), row.to(), radius))
        .toList();
  }
}
