package dev.bustle.scenarios;

import static dev.bustle.scenarios.Fixtures.assertApart;
import static dev.bustle.scenarios.Fixtures.positions;
import static dev.bustle.scenarios.Fixtures.shape;
import static dev.bustle.scenarios.Fixtures.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.navigation.Agent;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Regions;
import dev.bustle.navigation.Vec3;
import dev.bustle.testing.Places;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Geometry;

class BareLevelTest {
  /** Two halls joined by a gap of 0.6 m at x = 60, and a closet that is cut off. */
  private static final String HALLS =
      "MULTIPOLYGON (((0 0, 60 0, 60 20, 61 20, 61 0, 81 0, 81 40, 61 40, 61 20.6, 60 20.6, 60 40,"
          + " 0 40, 0 0)), ((90 0, 97 0, 97 7, 90 7, 90 0)))";

  @Test
  void agentsGoOnlyToGoalsThatTheirRadiusCanReach() {
    Scenario halls = Scenario.onLevel(NavMesh.fromWkt(HALLS), 800);
    ScenarioRun wide = start(halls.with("group.0.radius=0.4"), 0);
    assertApart(HALLS, wide);
    assertThat(crossers(wide)).isZero();
    assertThat(positions(wide)).noneMatch(at -> at.x() > 85);
    assertThat(positions(wide)).filteredOn(at -> at.x() > 60.5).hasSizeBetween(160, 240);
    assertThat(crossers(start(halls, 0))).isGreaterThan(200);
  }

  private record Order(Area goal, List<Agent> agents) {}

  private static List<Order> orders(ScenarioRun run) {
    List<Agent> all = run.agents();
    return run.cast().parties().stream()
        .map(p -> new Order(p.goals().get(0), p.numbers().stream().map(all::get).toList()))
        .toList();
  }

  private static long crossers(ScenarioRun run) {
    return orders(run).stream()
        .flatMap(
            order ->
                order.agents().stream()
                    .filter(
                        a ->
                            (run.crowd().position(a).x() < 60.5)
                                != (order.goal().centre().x() < 60.5)))
        .count();
  }

  @Test
  void theTownsGoalsAreSpreadOpenAndLargeEnough() {
    ScenarioRun run = start(Scenario.town(10_000), 0);
    Geometry floor = shape(Town.wkt(360, 0));
    assertThat(orders(run)).hasSize(16);
    double room = 0;
    for (Order order : orders(run)) {
      Geometry goal = order.goal().outline();
      room += goal.getArea();
      assertThat(floor.covers(goal.buffer(1))).isTrue();
      assertThat(order.agents()).hasSizeBetween(525, 725);
      assertThat(orders(run))
          .filteredOn(other -> other.goal().centre().distanceTo(order.goal().centre()) < 25)
          .hasSize(1);
    }
    assertThat(room).isBetween(8500.0, 10_500.0);
  }

  @Property(tries = 15, seed = "1")
  void everyTownIsOneValidFloorWithRoomToWalk(
      @ForAll @IntRange(min = 100, max = 500) int size, @ForAll long seed) {
    Geometry town = shape(Town.wkt(size, seed));
    assertThat(town.isValid()).isTrue();
    assertThat(town.getArea() / size / size).isBetween(0.4, 0.75);
    assertThat(town.buffer(-1).getNumGeometries()).isOne();
    assertThat(Town.generate(size, seed).area()).isCloseTo(town.getArea(), within(1.0));
  }

  @Test
  void aTownDependsOnItsSeedAlone() {
    assertThat(Town.wkt(200, 1)).isEqualTo(Town.wkt(200, 1)).isNotEqualTo(Town.wkt(200, 2));
    assertThatThrownBy(() -> Town.wkt(Double.NaN, 0)).hasMessageContaining("from 100 to 10000");
  }

  @Test
  void aLevelThatIsTooSmallSaysHowManyFit() {
    NavMesh closet = NavMesh.fromWkt("POLYGON ((0 0, 1.1 0, 1.1 0.6, 0 0.6, 0 0))");
    assertThatThrownBy(() -> start(Scenario.onLevel(closet, 50), 0))
        .hasMessageContainingAll("more agents than fit", "50 of radius 0.25 m", "and 2 fit");
    assertThatThrownBy(() -> start(Scenario.onLevel(closet, 1).with("group.0.radius=1"), 0))
        .hasMessageContaining("and 0 fit");
    assertThatThrownBy(() -> Scenario.onLevel(closet, 1).with("group.0.goal=[1, 1]"))
        .hasMessageContaining("needs a scenario file");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 2, 3})
  void onIronHarvestNinetyNinePercentArriveInTimeAndClearOfWalls(int seed) {
    NavMesh level = NavMesh.load(Places.publicData("ironharvest/scene_mp_2p_01.mesh"));
    ScenarioRun run = start(Scenario.onLevel(level, 5000), seed);
    // Asking after every tick would take as long as the ticks.
    while (run.crowd().ticks() % 30 != 0 || !run.isFinished()) {
      run.step();
      // Each agent is looked at once a second.
      for (int i = (int) (run.crowd().ticks() % 30); i < 5000; i += 30) {
        Vec3 position = run.crowd().position(run.agents().get(i));
        assertThat(level.clearance(position, 0.25)).isGreaterThan(0.9 * 0.25);
      }
    }
    assertThat(run.crowd().arrived()).isGreaterThanOrEqualTo(4950);
  }

  @ParameterizedTest
  @ValueSource(strings = {"movingai/Aftershock.map", "ironharvest/scene_mp_2p_01.mesh"})
  void publicLevelsGetSixteenGoalsWithinReach(String name) {
    NavMesh level = NavMesh.load(Places.publicData(name));
    ScenarioRun run = start(Scenario.onLevel(level, 5000), 0);
    Regions regions = level.regions(0.25);
    assertThat(orders(run)).hasSize(16);
    for (Order order : orders(run)) {
      Vec3 goal = order.goal().centre();
      assertThat(level.clearance(goal, 5)).isGreaterThan(3);
      assertThat(order.agents())
          .allMatch(agent -> regions.at(run.crowd().position(agent)) == regions.at(goal));
    }
  }
}
