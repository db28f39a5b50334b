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
import dev.bustle.navigation.Arrival;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.Goal;
import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.Waypoints;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Orders other than one plain goal, and what agents report. */
class OrdersTest {
  private static final String U_TURN =
      "POLYGON ((0 0, 20 0, 20 9, 0 9, 0 5, 16 5, 16 4, 0 4, 0 0))";

  private final Scene open = new Scene(box(-30, -30, 30, 30));
  private final Crowd crowd = open.crowd;

  @Test
  void anArrivalIsReportedOnceWithItsTimeEvenAfterTheAgentHasGone() {
    Agent leaver = open.add(0, 0, LEAVER, point(13.4, 0));
    Agent walledOff = open.add(0, 25, WALKER, point(0, 40));
    crowd.setUserId(leaver, -77);
    List<Arrival> all = new ArrayList<>();
    for (int tick = 0; tick < 30; tick++) {
      open.step(0.5f);
      all.addAll(crowd.arrivals());
    }
    assertThat(all).extracting(Arrival::agent).containsExactly(walledOff, leaver);
    assertThat(all).extracting(Arrival::isBlocked).containsExactly(true, false);
    assertThat(all.get(1).time()).isBetween(10.0, 10.35);
    assertThat(all.get(1).userId()).isEqualTo(-77);
    assertThat(all.get(1).goal()).isEqualTo(point(13.4, 0));
    assertThat(all.get(1).position().distanceTo(at(13.4, 0))).isLessThan(0.02);
    assertThat(crowd.userId(open.add(0, 0, WALKER))).isZero();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 20})
  void theNearestOfSeveralIsByRouteAndNotByAir(int count) {
    Scene scene = new Scene(U_TURN);
    Goal acrossTheWall = Goal.rectangle(at(0, 5), at(2, 9));
    Goal downTheHall = Goal.rectangle(at(13, 0), at(15, 4));
    Goal either = Goal.nearestOf(List.of(point(99, 99), acrossTheWall, downTheHall));
    for (int i = 0; i < count; i++) {
      scene.add(1 + i % 5 * 0.6, 0.5 + Math.floorDiv(i, 5) * 0.6, LEAVER, either);
      scene.add(5 + i % 5 * 0.6, 5.5 + Math.floorDiv(i, 5) * 0.6, LEAVER, either);
    }
    scene.step(DT);
    assertThat(crowd.waiting()).isZero();
    assertThat(scene.crowd.goal(scene.agents.get(0))).contains(either);
    List<Arrival> all = new ArrayList<>();
    scene.finishWithin(15, DT, () -> all.addAll(scene.crowd.arrivals()));
    assertThat(all)
        .hasSize(2 * count)
        .allMatch(a -> a.goal().equals(a.agent().index() % 2 == 0 ? downTheHall : acrossTheWall));
  }

  @Test
  void twoExitsOfOneRoomPartTheCrowdAtTheMiddle() {
    Goal exits = Goal.nearestOf(List.of(point(-29, 0), point(29, 0)));
    IntStream.range(0, 40).forEach(i -> open.add(i - 19.5, i % 7, LEAVER, exits));
    open.run(2);
    for (Agent agent : open.agents) {
      assertThat(crowd.heading(agent).x() > 0).isEqualTo(agent.index() >= 20);
    }
  }

  @Test
  void aDrivenAgentKeepsItsVelocityRoundsABodyAndSlidesOnAWall() {
    Agent agent = open.add(20, 0, WALKER);
    open.add(25, 0, FIXED);
    crowd.drive(agent, at(1, 0));
    open.run(2);
    assertThat(crowd.velocity(agent).distanceTo(at(1, 0))).isLessThan(1e-3);
    assertThat(crowd.status(agent)).isEqualTo(AgentStatus.WALKING);
    open.run(10);
    assertThat(crowd.position(agent).x()).isCloseTo(29.75, within(0.01));
    double z = crowd.position(agent).z();
    crowd.drive(agent, at(30, 40));
    open.run(5);
    assertThat(crowd.position(agent).z() - z).isCloseTo(5 * 0.8 * 1.34, within(0.2));
    crowd.drive(agent, at(0, 0));
    assertThat(crowd.status(agent)).isEqualTo(AgentStatus.IDLE);
    assertThat(open.worstOverlap).isLessThan(0.05);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 30})
  void followersGoRoundAWallSettleByTheLeaderAndStopWhenItGoes(int count) {
    Scene scene = new Scene(U_TURN);
    Agent leader = scene.add(14, 7, WALKER.withSpeed(0.6), point(3, 7));
    for (int i = 0; i < count; i++) {
      scene.crowd.follow(scene.add(1 + i % 6, 0.6 + Math.floorDiv(i, 6) * 0.6, WALKER), leader, 2);
    }
    List<Agent> followers = scene.agents.subList(1, 1 + count);
    scene.finishWithin(60);
    scene.run(5);
    List<Vec3> rest = followers.stream().map(scene.crowd::position).toList();
    scene.run(1);
    assertThat(followers.stream().map(scene.crowd::position)).containsExactlyElementsOf(rest);
    Vec3 end = scene.crowd.position(leader);
    assertThat(rest).allMatch(p -> p.z() > 5 && p.distanceTo(end) < (count == 1 ? 2.01 : 4));
    scene.crowd.remove(leader);
    scene.step(DT);
    assertThat(followers).allMatch(agent -> scene.crowd.status(agent) == AgentStatus.IDLE);
  }

  @Test
  void aFollowerMatchesASlowerLeadersPace() {
    Agent leader = open.add(-20, 0, WALKER.withSpeed(0.8), point(25, 0));
    Agent follower = open.add(-25, 0, WALKER);
    crowd.follow(follower, leader, 1.5);
    open.run(15);
    for (int tick = 0; tick < 60; tick++) {
      open.step(DT);
      assertThat(crowd.velocity(follower).x()).isCloseTo(0.8, within(0.01));
    }
    assertThat(crowd.position(follower).distanceTo(crowd.position(leader))).isBetween(1.5, 2.0);
  }

  @Test
  void aGoalThatMovesOnEveryTickIsCaughtAtFullSpeed() {
    Agent hunter = open.add(-20, 0, WALKER);
    for (int tick = 0; tick < 300; tick++) {
      crowd.send(hunter, point(tick * 0.02, 0));
      open.step(DT);
    }
    assertThat(crowd.position(hunter).x()).isCloseTo(-20 + 13.4, within(0.25));
  }

  @Test
  void theHigherPriorityWalksStraightThroughACrowd() {
    double[] seconds = new double[2];
    for (int priority = 0; priority < 2; priority++) {
      Scene scene = new Scene(box(-10, -4, 10, 4));
      IntStream.range(0, 130)
          .forEach(i -> scene.add(i % 10 * 0.6 - 3, Math.floorDiv(i, 10) * 0.6 - 3.62, WALKER));
      scene.add(-8, 0, WALKER.withPriority(priority), point(8, 0));
      seconds[priority] = scene.finishWithin(60);
      assertThat(scene.worstOverlap).isLessThan(0.2);
    }
    assertThat(seconds[1]).isLessThan(1.25 * 16 / 1.34).isLessThan(0.9 * seconds[0]);
  }

  @Test
  void ofTwoWhoMeetOnlyTheLowerPriorityGivesWay() {
    Agent high = open.add(-5, 0, WALKER, point(5, 0));
    open.add(5, 0, WALKER.withPriority(-3), point(-5, 0));
    open.trace(high, 10, p -> assertThat(p.z()).isCloseTo(0, within(0.05)));
  }

  @Test
  void limitsOnTurningAndAccelerationHoldOnEveryTick() {
    Scene scene = new Scene(U_TURN);
    Agent cart = scene.add(2, 2, WALKER.withSpeed(3).withTurnRate(1).withAcceleration(0.8));
    scene.crowd.drive(cart, at(-0.1, 0));
    scene.run(1);
    scene.crowd.send(cart, point(2, 7));
    List<Vec3> headings = new ArrayList<>();
    List<Double> speeds = new ArrayList<>();
    for (int tick = 0; tick < 40 * 30; tick++) {
      headings.add(scene.crowd.heading(cart));
      speeds.add(scene.crowd.velocity(cart).distanceTo(at(0, 0)));
      scene.step(DT);
    }
    for (int i = 1; i < speeds.size(); i++) {
      assertThat(headings.get(i).distanceTo(headings.get(i - 1))).isLessThan(1.001 * DT);
      double lastCentimetres = speeds.get(i) < 0.1 ? 0.1 : 0;
      assertThat(speeds.get(i) - speeds.get(i - 1))
          .isBetween(-0.801 * DT - lastCentimetres, 0.801 * DT);
    }
    assertThat(speeds).anyMatch(speed -> speed > 2.5).endsWith(0.0);
    assertThat(scene.crowd.position(cart).distanceTo(at(2, 7))).isLessThan(0.05);
  }

  @Test
  void thoseWhoReserveSlotsCrossAPortalSideBySide() {
    String street = "POLYGON ((0 0, 10 2, 20 0, 20 8, 10 6, 0 8, 0 0))";
    Scene scene = new Scene(street, CrowdSettings.defaults().withWaypoints(Waypoints.SLOTS));
    IntStream.range(0, 8).forEach(i -> scene.add(1 + i * 0.6, 4, WALKER, point(19, 4)));
    scene.step(DT);
    List<Vec3> slots = scene.agents.stream().map(scene.crowd::waypoint).toList();
    for (int i = 0; i < slots.size(); i++) {
      for (int j = 0; j < i; j++) {
        assertThat(slots.get(i).distanceTo(slots.get(j))).isGreaterThan(0.45);
      }
    }
    scene.finishWithin(40);
  }

  @ParameterizedTest
  @EnumSource
  void aGroupArrivesWhateverModeItIsSwitchedTo(Waypoints mode) {
    Scene scene = new Scene(U_TURN);
    IntStream.range(0, 40)
        .forEach(i -> scene.add(1 + i % 10, 0.5 + Math.floorDiv(i, 10), LEAVER, point(2, 7)));
    scene.run(3);
    scene.crowd.useWaypoints(mode);
    assertThat(scene.crowd.waypoints()).isEqualTo(mode);
    scene.finishWithin(70);
    assertThat(scene.crowd.arrived()).isEqualTo(40);
  }

  @Test
  void aRouteIsItsCorners() {
    Scene scene = new Scene(U_TURN);
    Agent agent = scene.add(2, 2, WALKER, point(2, 7));
    assertThat(scene.crowd.route(agent)).isEmpty();
    scene.step(DT);
    assertThat(scene.crowd.route(agent))
        .containsExactly(scene.crowd.position(agent), at(16, 4), at(16, 5), at(2, 7));
  }
}
