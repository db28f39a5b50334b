package dev.bustle.navigation.crowd;

import static dev.bustle.navigation.crowd.Scene.DT;
import static dev.bustle.navigation.crowd.Scene.FIXED;
import static dev.bustle.navigation.crowd.Scene.LEAVER;
import static dev.bustle.navigation.crowd.Scene.WALKER;
import static dev.bustle.navigation.crowd.Scene.at;
import static dev.bustle.navigation.crowd.Scene.box;
import static dev.bustle.navigation.crowd.Scene.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.navigation.Agent;
import dev.bustle.navigation.AgentStatus;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.Goal;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Vec3;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Small inputs that break comparable systems. */
class HardCasesTest {
  private static final String OPEN = box(-20, -20, 20, 20);
  private static final String U_TURN =
      "POLYGON ((0 0, 20 0, 20 9, 0 9, 0 5, 16 5, 16 4, 0 4, 0 0))";

  /** A wall along x = 10 with a door of 1 m at z = 3 and one of 3 m at z = 16. */
  private static final String TWO_DOORS =
      """
      POLYGON ((0 0, 10 0, 10 2.5, 10.2 2.5, 10.2 0, 20 0, 20 20, 10.2 20, 10.2 17.5, 10 17.5,
        10 20, 0 20, 0 0), (10 3.5, 10.2 3.5, 10.2 14.5, 10 14.5, 10 3.5))""";

  private static void assertStoppedOn(Scene scene, Agent agent, double x, double z) {
    assertThat(scene.crowd.status(agent)).isEqualTo(AgentStatus.ARRIVED);
    assertThat(scene.crowd.position(agent).distanceTo(at(x, z))).isLessThan(0.02);
  }

  @ParameterizedTest
  @CsvSource({"0.55, 1", "0.7, 1", "0.9, 1", "0.6, 3"})
  void thoseWhoStandInAPassageOneBodyWideGiveWay(double width, int standing) {
    Scene scene =
        new Scene(
            "POLYGON ((0 -4, 5 -4, 5 0, 11 0, 11 -4, 20 -4, 20 4, 11 4, 11 %s, 5 %s, 5 4, 0 4, 0 -4))"
                .formatted(width, width));
    scene.add(7, width / 2, WALKER, point(8, width / 2));
    IntStream.range(1, standing).forEach(i -> scene.add(8 + 0.7 * i, width / 2, WALKER));
    scene.finishWithin(3);
    Agent walker = scene.add(2, 2, WALKER, point(18, 3));
    scene.finishWithin(45);
    assertStoppedOn(scene, walker, 18, 3);
    assertThat(scene.worstOverlap).isLessThan(0.2);
  }

  @Test
  void twoAgentsSwapPlaces() {
    Scene scene = new Scene(OPEN);
    Agent west = scene.add(-5, 0, WALKER, point(5, 0));
    Agent east = scene.add(5, 0, WALKER, point(-5, 0));
    scene.finishWithin(9);
    assertStoppedOn(scene, west, 5, 0);
    assertStoppedOn(scene, east, -5, 0);
    assertThat(scene.worstOverlap).isLessThan(0.1);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 40})
  void agentsOnTheVerySameSpotPart(int count) {
    Scene scene = new Scene(OPEN);
    IntStream.range(0, count).forEach(i -> scene.add(1, 1, WALKER));
    IntStream.range(0, 150).forEach(tick -> scene.step(DT));
    scene.worstOverlap = 0;
    scene.step(DT);
    assertThat(scene.worstOverlap).isLessThan(0.01);
  }

  @Test
  void opposingAgentsPassAtTheBendOfANarrowCorridor() {
    Scene scene = new Scene("POLYGON ((0 0, 20 0, 20 20, 18 20, 18 2, 0 2, 0 0))");
    for (int i = 0; i < 20; i++) {
      int rank = i / 2;
      scene.add(5 + rank, 0.5 + i % 2, LEAVER, Goal.rectangle(at(18, 19), at(20, 20)));
      scene.add(19.5 - i % 2, 15 - rank, LEAVER, Goal.rectangle(at(0, 0), at(1, 2)));
    }
    scene.finishWithin(80);
    assertThat(scene.crowd.arrived()).isEqualTo(40);
    assertThat(scene.worstOverlap).isLessThan(0.2);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.25, 9.75})
  void aWalkerAlongAWallRoundsAnImmovableAgent(double z) {
    Scene scene = new Scene(box(0, 0, 20, 10));
    Agent post = scene.add(10, z < 5 ? 0.5 : 9.5, FIXED);
    Vec3 before = scene.crowd.position(post);
    Agent walker = scene.add(2, z, WALKER, point(18, z));
    scene.finishWithin(18);
    assertStoppedOn(scene, walker, 18, z);
    assertThat(scene.crowd.position(post)).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.2, -0.6})
  void aWalkerRoundsARowOfImmovableAgents(double z) {
    Scene scene = new Scene(OPEN);
    IntStream.rangeClosed(-2, 2).forEach(i -> scene.add(0, i * 0.55, FIXED));
    Agent walker = scene.add(-5, z, WALKER, point(5, z));
    scene.finishWithin(14);
    assertStoppedOn(scene, walker, 5, z);
  }

  @Test
  void openFloorOfUnevenTrianglesGivesAStraightLine() {
    double[] xyz = {0, 0, 0, 40, 0, 0, 40, 0, 40, 0, 0, 40, 19, 0, 21, 20, 0, 19, 21, 0, 21};
    int[] faces = {0, 1, 5, 1, 6, 5, 1, 2, 6, 2, 4, 6, 2, 3, 4, 3, 0, 4, 0, 5, 4, 4, 5, 6};
    Crowd crowd =
        Crowd.create(Scene.JOBS, NavMesh.fromTriangles(xyz, faces), CrowdSettings.defaults());
    Agent walker = crowd.add(at(2, 20), WALKER);
    crowd.send(walker, point(38, 20));
    for (int tick = 0; tick < 830; tick++) {
      crowd.step(DT);
      assertThat(crowd.position(walker).z()).isCloseTo(20, within(0.01));
    }
    assertThat(crowd.status(walker)).isEqualTo(AgentStatus.ARRIVED);
  }

  @Test
  void aWideAgentTakesTheFarDoorAndANarrowOneTheNear() {
    for (double radius : new double[] {1, 0.25}) {
      Scene scene = new Scene(TWO_DOORS);
      Agent agent = scene.add(5, 3, WALKER.withRadius(radius), point(15, 3));
      DoubleSummaryStatistics z = new DoubleSummaryStatistics();
      scene.trace(agent, 30, p -> z.accept(p.z()));
      assertThat(z.getMax()).isCloseTo(radius == 1 ? 16 : 3, within(0.6));
      assertThat(scene.crowd.status(agent)).isEqualTo(AgentStatus.ARRIVED);
    }
  }

  @Test
  void anAgentFitsAGapOfItsOwnDiameter() {
    Scene scene = new Scene(TWO_DOORS);
    Agent agent = scene.add(5, 5, WALKER.withRadius(0.5), point(15, 5));
    assertThat(scene.trace(agent, 20, p -> {})).isLessThan(12);
  }

  @Test
  void settingTheGoalOnEveryTickChangesNothing() {
    Scene once = new Scene(U_TURN);
    Scene always = new Scene(U_TURN);
    once.add(2, 2, WALKER, point(2, 7));
    Agent nagged = always.add(2, 2, WALKER, point(2, 7));
    once.finishWithin(26);
    always.finishWithin(26, DT, () -> always.crowd.send(nagged, point(2, 7)));
    assertThat(always.crowd.hash()).isEqualTo(once.crowd.hash());
  }

  @Test
  void aSlantingApproachToADoorDoesNotTurnBackAndForth() {
    Scene scene = new Scene(TWO_DOORS);
    Agent agent = scene.add(8.5, 8, WALKER, point(16, 3));
    List<Vec3> headings = new ArrayList<>();
    scene.finishWithin(12, DT, () -> headings.add(scene.crowd.heading(agent)));
    double turnedBack = 0;
    for (int i = 1; i < headings.size(); i++) {
      Vec3 a = headings.get(i - 1);
      Vec3 b = headings.get(i);
      turnedBack += Math.max(0, a.z() * b.x() - a.x() * b.z());
    }
    assertThat(Math.toDegrees(turnedBack)).isLessThan(5);
  }

  @Test
  void fiftyMetresASecondAtTenTicksStopsOnTheGoal() {
    Scene scene = new Scene(U_TURN);
    Agent agent = scene.add(2, 2, WALKER.withSpeed(50), point(2, 7));
    // Straight through the wall would take a tenth of a second.
    assertThat(scene.finishWithin(1, 0.1f, () -> {})).isGreaterThan(0.55);
    assertStoppedOn(scene, agent, 2, 7);
  }

  @ParameterizedTest
  @ValueSource(doubles = {2.1, 2.26, 0.5})
  void aGoalBesideOrUnderALargeImmovableAgentIsSettledAt(double x) {
    Scene scene = new Scene(OPEN);
    scene.add(0, 0, FIXED.withRadius(2));
    Agent agent = scene.add(-8, 0.3, WALKER, point(x, 0));
    scene.finishWithin(25);
    assertThat(scene.crowd.position(agent).distanceTo(at(x, 0))).isLessThan(x < 2 ? 3 : 0.8);
  }

  @Test
  void aRouteAlongAGridLineNeitherStallsNorJitters() {
    boolean[] cells = new boolean[40 * 8];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = i % 2 == 0 || (i >= 40 && i < 7 * 40);
    }
    Crowd crowd =
        Crowd.create(Scene.JOBS, NavMesh.fromGrid(40, 8, cells), CrowdSettings.defaults());
    Agent agent = crowd.add(at(1, 4), WALKER);
    crowd.send(agent, point(39, 4));
    for (int tick = 0; tick < 38 / 1.34 * 30 + 10; tick++) {
      crowd.step(DT);
      assertThat(crowd.position(agent).z()).isCloseTo(4, within(0.001));
    }
    assertThat(crowd.status(agent)).isEqualTo(AgentStatus.ARRIVED);
  }

  @Test
  void aGoalWalledOffOrOffTheFloorEndsAtTheNearestPointAndSaysSo() {
    Scene scene =
        new Scene(
            "MULTIPOLYGON (((0 0, 10 0, 10 10, 0 10, 0 0)), ((11 0, 20 0, 20 10, 11 10, 11 0)))");
    Agent walledOff = scene.add(2, 2, LEAVER, point(15, 3));
    Agent offFloor = scene.add(2, 5, WALKER, Goal.rectangle(at(4, 50), at(6, 52)));
    scene.finishWithin(10);
    assertThat(scene.crowd.position(walledOff).distanceTo(at(9.75, 3))).isLessThan(0.05);
    assertThat(scene.crowd.position(offFloor).distanceTo(at(5, 9.75))).isLessThan(0.05);
    assertThat(scene.agents).allMatch(a -> scene.crowd.status(a) == AgentStatus.BLOCKED);
    assertThat(scene.crowd.arrived()).isZero();
  }

  @Test
  void theSmallestAgentWalksAtTheEdgeOfTheLargestLevel() {
    Scene scene = new Scene(box(-15_900, -15_900, 15_900, 15_900));
    Agent agent = scene.add(15_890, 15_890, WALKER.withRadius(0.05), point(15_895, 15_895));
    scene.finishWithin(7);
    assertStoppedOn(scene, agent, 15_895, 15_895);
  }

  @Test
  void aLevelInMapCoordinatesBehavesAsAtTheOrigin() {
    List<Vec3> ends = new ArrayList<>();
    for (double far : new double[] {0, 5_700_000}) {
      Scene scene = new Scene(box(far, far, far + 20, far + 20));
      for (int i = 0; i < 30; i++) {
        scene.add(far + 1, far + 1 + i * 0.625, WALKER, point(far + 19, far + 19 - i * 0.625));
      }
      scene.finishWithin(40);
      Vec3 end = scene.crowd.position(scene.agents.get(7));
      ends.add(at(end.x() - far, end.z() - far));
    }
    assertThat(ends.get(0).distanceTo(ends.get(1))).isLessThan(1e-6);
  }
}
