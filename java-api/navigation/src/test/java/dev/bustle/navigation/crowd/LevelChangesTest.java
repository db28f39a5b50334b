package dev.bustle.navigation.crowd;

import static dev.bustle.navigation.crowd.Scene.DT;
import static dev.bustle.navigation.crowd.Scene.WALKER;
import static dev.bustle.navigation.crowd.Scene.at;
import static dev.bustle.navigation.crowd.Scene.box;
import static dev.bustle.navigation.crowd.Scene.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.navigation.Agent;
import dev.bustle.navigation.AgentStatus;
import dev.bustle.navigation.CostArea;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.Footprint;
import dev.bustle.navigation.Goal;
import dev.bustle.navigation.Link;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Obstacle;
import dev.bustle.navigation.Vec3;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Obstacles, cost areas and links, which come and go under a running crowd. */
class LevelChangesTest {
  /** A wall along x = 10 with doors at z = 3 and z = 16. */
  private static final String TWO_DOORS =
      """
      POLYGON ((0 0, 10 0, 10 2, 10.2 2, 10.2 0, 20 0, 20 20, 10.2 20, 10.2 17.5, 10 17.5,
        10 20, 0 20, 0 0), (10 4, 10.2 4, 10.2 14.5, 10 14.5, 10 4))""";

  private static final String ISLANDS =
      "MULTIPOLYGON (((0 0, 10 0, 10 10, 0 10, 0 0)), ((14 0, 24 0, 24 10, 14 10, 14 0)))";
  private static final Obstacle NEAR_DOOR = new Obstacle(Footprint.box(at(9.9, 1), at(10.3, 5)));
  private static final Obstacle FAR_DOOR = new Obstacle(Footprint.box(at(9.9, 14), at(10.3, 18)));

  private static Scene crossing(String level, int count, Goal goal) {
    Scene scene = new Scene(level);
    for (int i = 0; i < count; i++) {
      scene.add(4 - i % 5 * 0.7, 3 + Math.floorDiv(i, 5) * 0.7, WALKER, goal);
    }
    return scene;
  }

  private static double highestZ(Scene scene, double seconds) {
    DoubleSummaryStatistics z = new DoubleSummaryStatistics();
    scene.trace(scene.agents.get(0), seconds, p -> z.accept(p.z()));
    assertThat(scene.crowd.arrived()).isEqualTo(scene.agents.size());
    return z.getMax();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 30})
  void aDoorThatShutsSendsEveryoneRound(int count) {
    Scene scene = crossing(TWO_DOORS, count, point(16, 3));
    NavMesh before = scene.crowd.mesh();
    scene.run(2);
    int door = scene.crowd.add(NEAR_DOOR);
    assertThat(highestZ(scene, 50)).isGreaterThan(14.5);
    assertThat(before.features()).isEmpty();
    assertThat(scene.crowd.mesh().features()).containsOnlyKeys(door);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 30})
  void aDoorThatOpensIsTaken(int count) {
    Scene scene = crossing(TWO_DOORS, count, point(16, 3));
    int door = scene.crowd.add(NEAR_DOOR);
    scene.run(1);
    assertThat(scene.crowd.remove(door)).isTrue();
    assertThat(scene.crowd.remove(door)).isFalse();
    assertThat(highestZ(scene, 30)).isLessThan(7);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 30})
  void thoseShutOutAreBlockedUntilAWayOpens(int count) {
    Scene scene = crossing(TWO_DOORS, count, point(16, 3));
    scene.run(1);
    scene.crowd.add(NEAR_DOOR);
    int far = scene.crowd.add(FAR_DOOR);
    scene.finishWithin(30);
    assertThat(scene.agents).allMatch(a -> scene.crowd.status(a) == AgentStatus.BLOCKED);
    scene.crowd.remove(scene.crowd.add(new Obstacle(Footprint.circle(at(16, 16), 1))));
    scene.step(DT);
    assertThat(scene.crowd.walking()).isZero();
    scene.crowd.remove(far);
    scene.step(DT);
    assertThat(highestZ(scene, 50)).isGreaterThan(14.5);
  }

  @Property(tries = 12, seed = "3")
  void nobodyIsEverInsideAnObstacle(@ForAll long seed) {
    Random random = new Random(seed);
    Scene scene = new Scene(box(0, 0, 30, 30));
    for (int i = 0; i < 100; i++) {
      scene.add(
          1.5 + i % 10 * 3, 1.5 + Math.floorDiv(i, 10) * 3, WALKER, point(2 + i % 3 * 13, 28));
    }
    List<Vec3> corners = new ArrayList<>();
    for (int tick = 0; tick < 240; tick++) {
      if (tick % 20 == 0) {
        Vec3 low = at(27 * random.nextDouble(), 27 * random.nextDouble());
        scene.crowd.add(new Obstacle(Footprint.box(low, at(low.x() + 5, low.z() + 3))));
        corners.add(low);
      }
      for (Vec3 p : scene.agents.stream().map(scene.crowd::position).toList()) {
        for (Vec3 low : corners) {
          double dx = Math.max(Math.abs(p.x() - low.x() - 2.5) - 2.5, 0);
          double dz = Math.max(Math.abs(p.z() - low.z() - 1.5) - 1.5, 0);
          assertThat(dx * dx + dz * dz > 0.22 * 0.22).isTrue();
        }
      }
      scene.step(DT);
    }
  }

  @Test
  void anObstacleThatMovesOnEveryTickHoldsNobodyUp() {
    Scene scene = crossing(box(0, 0, 30, 12), 30, point(26, 6));
    int[] cart = {-1};
    Runnable move =
        () -> {
          scene.crowd.remove(cart[0]);
          Vec3 place = at(14, 3 + scene.crowd.time() / 5);
          cart[0] = scene.crowd.add(new Obstacle(Footprint.circle(place, 1)));
        };
    scene.finishWithin(30, DT, move);
    assertThat(scene.crowd.arrived()).isEqualTo(30);
  }

  @Test
  void anEvictedAgentIsNotPutBehindAWall() {
    Scene scene = new Scene(TWO_DOORS);
    Agent agent = scene.add(9.5, 9, WALKER);
    scene.crowd.add(new Obstacle(Footprint.box(at(7, 6), at(10.1, 12))));
    assertThat(scene.crowd.position(agent).x()).isLessThan(10);
    scene.crowd.add(new Obstacle(Footprint.box(at(-1, -1), at(21, 21))));
    scene.step(DT);
    assertThat(scene.crowd.status(agent)).isEqualTo(AgentStatus.GONE);
  }

  @Test
  void aFarObstacleLeavesALoneWalkersRouteAlone() {
    NavMesh level = Levels.rubble(200, new Random(3));
    List<Vec3> ends = new ArrayList<>();
    for (boolean builds : new boolean[] {false, true}) {
      Crowd crowd = Crowd.create(Scene.JOBS, level, CrowdSettings.defaults());
      Agent agent = crowd.add(level.nearest(at(5, 5), 0.25).orElseThrow(), WALKER);
      crowd.send(agent, Goal.point(level.nearest(at(30, 20), 0.25).orElseThrow()));
      for (int tick = 0; tick < 300; tick++) {
        if (builds && tick == 100) {
          crowd.add(new Obstacle(Footprint.circle(at(170, 170), 3)));
        }
        crowd.step(DT);
      }
      ends.add(crowd.position(agent));
    }
    assertThat(ends.get(1)).isEqualTo(ends.get(0));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 30})
  void costlyGroundIsAvoidedOnlyWhileThatPays(int count) {
    for (double cost : new double[] {1.5, 30}) {
      Scene scene = crossing(TWO_DOORS, count, point(16, 3));
      scene.run(0.5);
      scene.crowd.add(new CostArea(Footprint.box(at(9, 0), at(11, 6)), cost));
      assertThat(highestZ(scene, 50) > 14.5).isEqualTo(cost == 30);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 30})
  void aGapIsCrossedByALinkOneBehindAnother(int count) {
    Scene scene = crossing(ISLANDS, count, point(20, 8));
    Crowd crowd = scene.crowd;
    crowd.add(Link.oneWay(at(9.5, 5), at(14.5, 5)));
    crowd.step(DT);
    assertThat(crowd.route(scene.agents.get(0))).contains(at(9.5, 5), at(14.5, 5));
    while (crowd.walking() > 0 && crowd.time() < 90) {
      List<Vec3> before = scene.agents.stream().map(crowd::position).toList();
      crowd.step(DT);
      List<Vec3> over = new ArrayList<>();
      for (Agent agent : scene.agents) {
        Vec3 p = crowd.position(agent);
        assertThat(p.distanceTo(before.get(agent.index()))).isLessThan(0.13);
        if (p.x() > 10 && p.x() < 14) {
          assertThat(p.z()).isCloseTo(5, within(0.6));
          assertThat(over).allMatch(other -> other.distanceTo(p) > 0.1);
          over.add(p);
        }
      }
    }
    assertThat(crowd.arrived()).isEqualTo(count);
    crowd.send(scene.agents.get(0), point(2, 2));
    scene.finishWithin(20);
    assertThat(crowd.status(scene.agents.get(0))).isEqualTo(AgentStatus.BLOCKED);
  }

  @Test
  void nobodyPassesAnotherOnALinkAndItsEndsTakeTurns() {
    Crowd crowd = new Scene(ISLANDS).crowd;
    crowd.add(Link.twoWay(at(9.5, 5), at(14.5, 5)));
    List<Agent> agents = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      int east = i % 2;
      int rank = i / 10;
      Vec3 start = at(2 + 14 * east + rank, 2 + 0.6 * (i % 10));
      agents.add(crowd.add(start, Scene.LEAVER.withSpeed(i % 3 == 0 ? 0.8 : 2)));
      crowd.send(agents.get(i), point(23 - 22 * east, 9));
    }
    int[] arrivedEarly = new int[2];
    while (crowd.walking() > 0 && crowd.time() < 200) {
      crowd.step(DT);
      List<Vec3> over =
          crowd.agentsIn(at(11, 0), at(13, 10)).stream().map(crowd::position).toList();
      for (int i = 0; i < over.size(); i++) {
        Vec3 p = over.get(i);
        assertThat(over.subList(0, i)).allMatch(other -> other.distanceTo(p) > 0.4);
      }
      if (crowd.arrived() < 50) {
        crowd.arrivals().forEach(arrival -> arrivedEarly[arrival.agent().index() % 2]++);
      }
    }
    assertThat(crowd.arrived()).isEqualTo(60);
    assertThat(Math.min(arrivedEarly[0], arrivedEarly[1])).isGreaterThan(15);
  }

  @Test
  void aLadderIsClimbedUnlessTheRampIsCheaper() {
    for (double cost : new double[] {1, 100}) {
      Crowd crowd = Crowd.create(Scene.JOBS, Levels.deckOverYard(), CrowdSettings.defaults());
      crowd.add(Link.twoWay(new Vec3(8, 0, 8), new Vec3(8, 3, 8)).withCost(cost));
      Agent agent = crowd.add(new Vec3(4, 0, 2), WALKER);
      crowd.send(agent, Goal.point(new Vec3(4, 3, 8)));
      while (crowd.walking() > 0 && crowd.time() < 90) {
        crowd.step(DT);
      }
      assertThat(crowd.position(agent).distanceTo(new Vec3(4, 3, 8))).isLessThan(0.02);
      assertThat(crowd.time() < 12).isEqualTo(cost == 1);
    }
  }

  @Test
  void oneOnALinkLandsThoughTheLinkGoesAndItsEndIsCovered() {
    Scene scene = crossing(ISLANDS, 1, point(20, 8));
    Crowd crowd = scene.crowd;
    int link = crowd.add(Link.oneWay(at(9.5, 5), at(14.5, 5)));
    while (crowd.position(scene.agents.get(0)).x() < 11 && crowd.time() < 20) {
      crowd.step(DT);
    }
    crowd.remove(link);
    crowd.add(new Obstacle(Footprint.box(at(13, 4), at(16, 6))));
    while (crowd.walking() > 0 && crowd.time() < 30) {
      crowd.step(DT);
    }
    assertThat(crowd.position(scene.agents.get(0)).distanceTo(at(20, 8))).isLessThan(0.02);
  }
}
