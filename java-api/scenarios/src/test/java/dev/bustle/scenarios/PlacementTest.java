package dev.bustle.scenarios;

import static dev.bustle.scenarios.Fixtures.HALL;
import static dev.bustle.scenarios.Fixtures.assertApart;
import static dev.bustle.scenarios.Fixtures.point;
import static dev.bustle.scenarios.Fixtures.positions;
import static dev.bustle.scenarios.Fixtures.scenario;
import static dev.bustle.scenarios.Fixtures.shape;
import static dev.bustle.scenarios.Fixtures.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Vec3;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Geometry;

class PlacementTest {
  private static String group(int count, String start, double radius) {
    return "count = %s, start = %s, radius = %s, goal = [1, 1]".formatted(count, start, radius);
  }

  @Property(tries = 40, seed = "1")
  void mixedGroupsStartApartAndInTheirAreas(
      @ForAll long seed,
      @ForAll @IntRange(max = 300) int small,
      @ForAll @IntRange(max = 12) int large,
      @ForAll @IntRange(max = 40) int huddled) {
    String triangle = "POLYGON ((10 -5, 35 10, 10 19, 10 -5))";
    ScenarioRun run =
        start(
            scenario(
                HALL,
                group(small, "'" + triangle + "'", 0.2),
                group(large, "[5, 0, 30, 20]", 1.1),
                group(huddled, "[17, 10]", 0.3)),
            seed);
    assertApart(HALL, run);
    Geometry area = shape(triangle);
    assertThat(positions(run).subList(0, small)).allMatch(at -> area.distance(point(at)) < 1e-4);
    assertThat(positions(run).subList(small, small + large))
        .allMatch(at -> at.x() > 4.999 && at.x() < 30.001);
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 200, 300, 400})
  void upToFourToTheSquareMetreFit(int count) {
    assertApart(HALL, start(scenario(HALL, group(count, "[0, 0, 10, 10]", 0.25)), 3));
  }

  @Test
  void threeToTheSquareMetreFitInANarrowCorridor() {
    String corridor = "POLYGON ((0 0, 1.8 0, 1.8 50, 0 50, 0 0))";
    assertApart(corridor, start(scenario(corridor, group(270, "[0, 0, 1.8, 50]", 0.25)), 0));
  }

  @Test
  void groupsThatShareAnAreaFitAsDenselyAsOne() {
    String area = "[0, 0, 10, 10]";
    Scenario three =
        scenario(HALL, group(110, area, 0.25), group(110, area, 0.2), group(110, area, 0.25));
    assertApart(HALL, start(three, 0));
    String[] singles = Collections.nCopies(330, group(1, area, 0.25)).toArray(String[]::new);
    assertApart(HALL, start(scenario(HALL, singles), 0));
  }

  @Test
  void theNumberSaidToFitDoesFitAndOneMoreDoesNot() {
    Scenario crammed = scenario(HALL, group(4_000_000, "[15, 5, 25, 15]", 0.25));
    String message = catchThrowable(() -> start(crammed, 0)).getMessage();
    assertThat(message).startsWith("scenario, line 2: more agents than fit");
    int fit = Integer.parseInt(message.replaceAll(".* and (\\d+) fit .*", "$1"));
    // Discs half a metre wide pack at 4.62 to the square metre, on the 80 that are clear of walls.
    assertThat(fit).isBetween(340, 400);
    assertApart(HALL, start(crammed.with("group.0.count=" + fit), 99));
    assertThatThrownBy(() -> start(crammed.with("group.0.count=" + (fit + 1)), 99))
        .hasMessageContaining(fit + " fit");
  }

  @Test
  void aSeedGivesItsOwnPlacesEveryTime() {
    for (int count : new int[] {20, 300}) {
      Scenario scenario = scenario(HALL, group(count, "[0, 0, 10, 10]", 0.25));
      assertThat(positions(start(scenario, 1)))
          .isEqualTo(positions(start(scenario, 1)))
          .isNotEqualTo(positions(start(scenario, 2)));
    }
  }

  @Test
  void aPointIsKeptExactlyUnlessItIsTakenOrAgainstAWall() {
    String at = "[5, 5]";
    ScenarioRun run =
        start(
            scenario(
                HALL,
                group(300, "[0, 0, 10, 10]", 0.25),
                group(1, at, 0.25),
                group(1, at, 0.25),
                group(1, "[40, 20]", 0.25)),
            0);
    assertApart(HALL, run);
    List<Vec3> places = positions(run);
    assertThat(places.get(300)).isEqualTo(new Vec3(5, 0, 5));
    assertThat(places.get(301).distanceTo(new Vec3(5, 0, 5))).isLessThan(0.6);
    assertThat(places.get(302).distanceTo(new Vec3(39.75, 0, 19.75))).isLessThan(0.05);
  }

  @Test
  void aGroupAtAPointDoesNotSpillThroughAThinWall() {
    String rooms =
        "MULTIPOLYGON (((0 0, 4 0, 4 4, 0 4, 0 0)), ((4.01 0, 9 0, 9 4, 4.01 4, 4.01 0)))";
    Scenario scenario = scenario(rooms, group(40, "[3.72, 2]", 0.25));
    assertThat(positions(start(scenario, 0))).allMatch(at -> at.x() < 4);
    assertThatThrownBy(() -> start(scenario.with("group.0.count=80"), 0))
        .hasMessageContaining("more agents than fit");
  }

  @Test
  void aRectangleWithNoWidthLinesAgentsUp() {
    ScenarioRun run = start(scenario(HALL, group(18, "[5, 2, 5, 12]", 0.25)), 0);
    assertApart(HALL, run);
    assertThat(positions(run)).allMatch(at -> Math.abs(at.x() - 5) < 0.002);
  }

  @Test
  void mapCoordinatesAreNoWorse() {
    String far =
        "POLYGON ((350000 5700000, 350010 5700000, 350010 5700010, 350000 5700010, 350000 5700000))";
    String all = "[350000, 5700000, 350010, 5700010]";
    assertApart(far, start(scenario(far, "count = 350, speed = 0, start = " + all), 0));
  }

  @Test
  void floorsAboveOneAnotherAreFilledApart() {
    double[] xyz = {0, 0, 0, 9, 0, 0, 0, 0, 9, 0, 4, 0, 9, 4, 0, 0, 4, 9};
    NavMesh storeys = NavMesh.fromTriangles(xyz, new int[] {0, 1, 2, 3, 4, 5});
    List<Vec3> places = positions(start(Scenario.onLevel(storeys, 260), 0));
    assertThat(places).filteredOn(at -> at.y() == 4).hasSizeBetween(100, 160);
    Floor floor = new Floor(storeys);
    Patch upper = floor.patch(Area.box(new Vec3(0, 4, 0), new Vec3(2, 4, 2), true));
    assertThat(upper.area()).isEqualTo(4);
    assertThat(upper.triangles()).allMatch(t -> t.a().y() == 4);
  }

  @Test
  void aStartOffTheFloorIsNamed() {
    assertThatThrownBy(() -> start(scenario(HALL, group(1, "[20, 10]", 0.25)), 0))
        .hasMessageContainingAll("line 2", "(20, 10) is not on the floor", "[0, 0, 40, 20]");
    assertThatThrownBy(() -> start(scenario(HALL, group(5, "[50, 0, 60, 5]", 0.25)), 0))
        .hasMessageContainingAll("line 2", "holds no floor");
    assertThatThrownBy(() -> start(scenario(HALL, group(1, "[20, 3]", 10)), 0))
        .hasMessageContaining("no room for an agent of radius 10 m");
  }
}
