package dev.bustle.navigation.crowd;

import static dev.bustle.navigation.crowd.Scene.DT;
import static dev.bustle.navigation.crowd.Scene.LEAVER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.navigation.Agent;
import dev.bustle.navigation.AgentStatus;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.Goal;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.PathPlanner;
import dev.bustle.navigation.PathQuery;
import dev.bustle.navigation.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Vertices that shape only heights must not show in anybody's way. */
class UnevenGroundTest {
  @Property(tries = 10, seed = "1", shrinking = ShrinkingMode.OFF)
  void aLoneWalkerTakesTheShortestWay(@ForAll long seed) {
    Random random = new Random(seed);
    NavMesh level = Levels.slivers(random);
    double walked = 0;
    double shortest = 0;
    for (int trip = 0; trip < 8; trip++) {
      Vec3 from = level.randomPoint(0.4, random).orElseThrow();
      Vec3 to = level.randomPointNear(from, 100, 0.4, random).orElseThrow();
      Crowd crowd = Crowd.create(Scene.JOBS, level, CrowdSettings.defaults());
      Agent agent = crowd.add(from, LEAVER);
      crowd.send(agent, Goal.point(to));
      while (crowd.walking() > 0 && crowd.time() < 120) {
        crowd.step(DT);
      }
      assertThat(crowd.size()).isZero();
      walked += crowd.time() * LEAVER.speed();
      shortest += level.findPath(new PathQuery(from, to, 0.25, PathPlanner.SHORTEST)).length();
    }
    assertThat(walked).isLessThan(1.07 * shortest);
  }

  @Property(tries = 10, seed = "2", shrinking = ShrinkingMode.OFF)
  void aGroupsRoutesBendOnlyAtWalls(@ForAll long seed) {
    Random random = new Random(seed);
    NavMesh level = Levels.slivers(random);
    Crowd crowd = Crowd.create(Scene.JOBS, level, CrowdSettings.defaults());
    Vec3 goal = level.randomPoint(1, random).orElseThrow();
    List<Agent> agents = new ArrayList<>();
    while (agents.size() < 40) {
      agents.add(crowd.add(level.randomPointNear(goal, 100, 0.4, random).orElseThrow(), LEAVER));
    }
    crowd.send(agents, Goal.point(goal));
    crowd.step(DT);
    double inOpenGround = 0;
    for (Agent agent : agents) {
      List<Vec3> route = crowd.route(agent);
      inOpenGround +=
          route.stream().skip(1).filter(p -> level.clearance(p, 0.5) > 0.01).count() - 1;
    }
    assertThat(inOpenGround / agents.size()).isLessThan(0.5);
    while (crowd.walking() > 0 && crowd.time() < 120) {
      crowd.step(DT);
    }
    assertThat(agents).allMatch(agent -> crowd.status(agent) == AgentStatus.GONE);
  }
}
