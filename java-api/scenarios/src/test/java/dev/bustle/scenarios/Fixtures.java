package dev.bustle.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.Vec3;
import java.util.Collections;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;

final class Fixtures {
  static final String HALL =
      "POLYGON ((0 0, 40 0, 40 20, 0 20, 0 0), (18 8, 22 8, 22 12, 18 12, 18 8))";

  /** With one thread it has no workers, and so needs no closing. */
  static final JobSystem JOBS = JobSystem.create(1);

  private Fixtures() {}

  /** Each group is the inside of an inline table. */
  static Scenario scenario(String wkt, String... groups) {
    return Scenario.parse(
        "walkable = '" + wkt + "'\ngroup = [{" + String.join("},\n{", groups) + "}]");
  }

  static ScenarioRun start(Scenario scenario, long seed) {
    return scenario.start(JOBS, seed, Backend.java());
  }

  static List<Vec3> positions(ScenarioRun run) {
    return run.agents().stream().map(run.crowd()::position).toList();
  }

  static Geometry shape(String wkt) {
    try {
      return new WKTReader().read(wkt);
    } catch (ParseException e) {
      throw new AssertionError(e);
    }
  }

  static Point point(Vec3 at) {
    return Area.SHAPES.createPoint(new Coordinate(at.x(), at.z()));
  }

  /** Checks every pair, and every agent against the source polygon rather than the mesh. */
  static void assertApart(String wkt, ScenarioRun run) {
    Geometry floor = shape(wkt);
    Geometry walls = floor.getBoundary();
    List<Vec3> at = positions(run);
    double[] radii =
        run.scenario().plan().groups().stream()
            .flatMap(group -> Collections.nCopies(group.count(), group.radius()).stream())
            .mapToDouble(radius -> radius)
            .toArray();
    assertThat(at).hasSize(radii.length);
    double leastGap = Double.MAX_VALUE;
    for (int i = 0; i < radii.length; i++) {
      assertThat(floor.distance(point(at.get(i)))).isZero();
      leastGap = Math.min(leastGap, walls.distance(point(at.get(i))) - radii[i]);
      for (int j = 0; j < i; j++) {
        leastGap = Math.min(leastGap, at.get(i).distanceTo(at.get(j)) - radii[i] - radii[j]);
      }
    }
    assertThat(leastGap).isGreaterThan(-1e-4);
  }
}
