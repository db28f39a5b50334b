package dev.bustle.navigation.crowd;

import static dev.bustle.navigation.crowd.Scene.DT;
import static dev.bustle.navigation.crowd.Scene.LEAVER;
import static dev.bustle.navigation.crowd.Scene.WALKER;
import static dev.bustle.navigation.crowd.Scene.at;
import static dev.bustle.navigation.crowd.Scene.box;
import static dev.bustle.navigation.crowd.Scene.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.navigation.Agent;
import dev.bustle.navigation.AgentSettings;
import dev.bustle.navigation.AgentStatus;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.Goal;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Regions;
import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.Waypoints;
import dev.bustle.navigation.level.ScenFormat;
import dev.bustle.testing.Places;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How whole crowds behave, beyond the scenes of {@code dev.bustle.trials}. */
class QualityTest {
  private static final String HALL = "POLYGON ((0 0, 60 0, 60 60, 40 60, 40 20, 0 20, 0 0))";

  private final Random random = new Random(1);

  private double jitter() {
    return (random.nextDouble() - 0.5) * 0.2;
  }

  @Test
  void crowdsOfMixedSizesCrossWithoutDeepOverlap() {
    Scene scene = new Scene(box(-45, -45, 45, 45));
    for (int i = 0; i < 500; i++) {
      int rank = i / 22;
      double x = -37 + rank + jitter();
      double z = -11 + i % 22 + jitter();
      AgentSettings body = WALKER.withRadius(0.18 + 0.04 * (i % 5));
      scene.add(x, z, body, point(x + 52, z));
      scene.add(z, x, body, point(z, x + 52));
    }
    scene.finishWithin(1.5 * 52 / 1.34);
    assertThat(scene.crowd.arrived()).isEqualTo(1000);
    assertThat(scene.worstOverlap).isLessThan(0.2);
  }

  /** Both streams turn into the passage, so each meets the other at a corner. */
  @ParameterizedTest
  @CsvSource({"0.7, 3, 25", "1, 1, 50", "3, 12, 150"})
  void opposedCrowdsClearANarrowPassage(double width, double length, int each) {
    double east = 10 + width;
    double north = 20 + length;
    Scene scene =
        new Scene(
            "POLYGON ((0 0, 20 0, 20 20, %s 20, %s %s, 25 %s, 25 50, -10 50, -10 %s, 10 %s, 10 20, 0 20, 0 0))"
                .formatted(east, east, north, north, north, north));
    for (int i = 0; i < each; i++) {
      int rank = i / 18;
      double x = i % 18 * 0.8 + jitter();
      scene.add(1 + x, 5 + rank * 0.8, LEAVER, Goal.rectangle(at(-10, north), at(-7, north + 5)));
      scene.add(x - 5, north + 1 + rank * 0.8, LEAVER, Goal.rectangle(at(17, 0), at(20, 3)));
    }
    scene.finishWithin(240);
    assertThat(scene.crowd.arrived()).isEqualTo(2L * each);
    assertThat(scene.worstOverlap).isLessThan(0.2);
  }

  @Test
  void aLoneWalkerCutsTheSameBend() {
    Scene scene = new Scene(HALL);
    Agent walker = scene.add(5, 10, WALKER, point(50, 55));
    double shortest = 2 * Math.hypot(35, 10);
    assertThat(scene.trace(walker, 60, p -> {})).isBetween(shortest, 1.01 * shortest);
  }

  @Test
  void projectedWaypointsKeepALineAbreast() {
    String street = "POLYGON ((0 0, 10 -1, 20 0, 30 -1, 30 11, 20 10, 10 11, 0 10, 0 0))";
    Scene scene = new Scene(street, CrowdSettings.defaults().withWaypoints(Waypoints.PROJECTED));
    IntStream.of(2, 5, 8)
        .forEach(z -> scene.add(1, z, WALKER, Goal.rectangle(at(28, 0), at(30, 10))));
    scene.finishWithin(60);
    assertThat(scene.crowd.arrived()).isEqualTo(3);
    assertThat(scene.crowd.position(scene.agents.get(2)).z())
        .isGreaterThan(scene.crowd.position(scene.agents.get(0)).z() + 2);
  }

  @Test
  void thoseWhoStayInAnAreaSpreadOverIt() {
    Scene scene = new Scene(box(0, 0, 60, 30));
    for (int i = 0; i < 100; i++) {
      int rank = i / 10;
      scene.add(2 + rank * 0.7, 10 + i % 10 * 0.7, WALKER, Goal.rectangle(at(35, 5), at(55, 25)));
    }
    scene.finishWithin(40);
    assertThat(scene.agents).allMatch(agent -> scene.crowd.position(agent).x() >= 35);
    IntStream.range(0, 600).forEach(tick -> scene.step(DT));
    var x = scene.agents.stream().mapToDouble(a -> scene.crowd.position(a).x()).summaryStatistics();
    assertThat(x.getMax() - x.getMin()).isGreaterThan(14);
  }

  @Test
  void aConcaveAreaIsEnteredOnlyInsideItsOutline() {
    Scene scene = new Scene(box(0, 0, 30, 30));
    Goal bracket =
        Goal.polygon(
            List.of(
                at(10, 5),
                at(25, 5),
                at(25, 25),
                at(10, 25),
                at(10, 22),
                at(22, 22),
                at(22, 8),
                at(10, 8)));
    Agent agent = scene.add(12, 15, WALKER, bracket);
    scene.finishWithin(20);
    Vec3 end = scene.crowd.position(agent);
    assertThat(end.x() >= 22 || Math.abs(end.z() - 15) >= 7).as("%s is inside", end).isTrue();
  }

  @Test
  void aFastWalkerOvertakesASlowOne() {
    Scene scene = new Scene(box(0, 0, 60, 6));
    scene.add(5, 3, WALKER.withSpeed(0.5), point(58, 3));
    Agent fast = scene.add(1, 3, WALKER, point(40, 3));
    IntStream.range(0, 33 * 30).forEach(tick -> scene.step(DT));
    assertThat(scene.crowd.status(fast)).isEqualTo(AgentStatus.ARRIVED);
  }

  @Test
  void anAgentPushedOffItsRouteGoesOnFromThere() {
    // A lane one body wide, whose jagged wall makes many triangles, opens into a room.
    StringBuilder lane = new StringBuilder("POLYGON ((0 0.7, 0 0");
    for (int x = 1; x < 90; x++) {
      lane.append(", %d %s".formatted(x, x % 2 * -0.05));
    }
    Scene scene = new Scene(lane + ", 90 0, 90 -9, 110 -9, 110 9, 90 9, 90 0.7, 0 0.7))");
    Agent walker = scene.add(20, 0.35, WALKER, point(1, 0.35));
    for (int i = 0; i < 20; i++) {
      scene.add(2 + i * 0.8, 0.35, LEAVER, Goal.rectangle(at(105, -9), at(110, 9)));
    }
    DoubleSummaryStatistics x = new DoubleSummaryStatistics();
    scene.trace(walker, 400, p -> x.accept(p.x()));
    assertThat(x.getMax()).isGreaterThan(89);
    assertThat(scene.crowd.position(walker).x()).isCloseTo(1, within(0.02));
    assertThat(scene.crowd.arrived()).isEqualTo(21);
  }

  @Test
  void loneWalkersOnIronHarvestAreNearTheTrueShortest() throws IOException {
    Path file = Places.publicData("ironharvest/scene_mp_2p_01.mesh");
    NavMesh level = NavMesh.load(file);
    Regions regions = level.regions(0.25);
    var queries = ScenFormat.read(Files.readString(Path.of(file + ".scen")), false);
    DoubleSummaryStatistics ratios = new DoubleSummaryStatistics();
    for (int i = 50; i < queries.size(); i += 7) {
      var query = queries.get(i);
      if (regions.at(query.from()) == regions.at(query.to())
          && Math.min(level.clearance(query.from(), 1), level.clearance(query.to(), 1)) > 0.25) {
        ratios.accept(walk(level, query.from(), query.to()) / query.length());
      }
    }
    assertThat(ratios.getCount()).isGreaterThan(80);
    assertThat(ratios.getAverage()).isBetween(1.0, 1.05);
  }

  private static double walk(NavMesh level, Vec3 from, Vec3 to) {
    Crowd crowd = Crowd.create(Scene.JOBS, level, CrowdSettings.defaults());
    Agent agent = crowd.add(from, WALKER);
    crowd.send(agent, Goal.point(to));
    double length = 0;
    Vec3 last = from;
    while (crowd.walking() > 0 && crowd.ticks() < 20_000) {
      crowd.step(DT);
      length += crowd.position(agent).distanceTo(last);
      last = crowd.position(agent);
    }
    assertThat(last.distanceTo(to)).isLessThan(0.05);
    return length;
  }
}
