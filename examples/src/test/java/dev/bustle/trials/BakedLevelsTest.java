package dev.bustle.trials;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.Agent;
import dev.bustle.navigation.AgentSettings;
import dev.bustle.navigation.Arrival;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.Goal;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.OnArrival;
import dev.bustle.navigation.Regions;
import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.Waypoints;
import dev.bustle.scenarios.Scenario;
import dev.bustle.scenarios.ScenarioRun;
import dev.bustle.testing.Places;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Crowds on Recast's samples: a dungeon of stairs and stacked floors, and a yard of slivers. */
class BakedLevelsTest {
  private static final Map<String, NavMesh> BAKED = new HashMap<>();

  private static NavMesh baked(String name) {
    return BAKED.computeIfAbsent(
        name, n -> NavMesh.load(Places.publicData("recast/" + n + ".obj")));
  }

  /** Among 150 agents most groups get corridors, and among 400 a search of the whole level. */
  @ParameterizedTest
  @CsvSource({
    "dungeon, 150, ADAPTIVE, 1.1",
    "dungeon, 400, ADAPTIVE, 1.15",
    "dungeon, 150, CORNERS, 1.1",
    "dungeon, 150, PROJECTED, 1.3",
    "nav_test, 400, ADAPTIVE, 1.15",
    "nav_test, 150, SLOTS, 1.3"
  })
  void everyoneArrivesByASensibleWay(String name, int agents, Waypoints mode, double detour) {
    NavMesh level = baked(name);
    try (JobSystem jobs = JobSystem.create(1)) {
      ScenarioRun run = Scenario.onLevel(level, agents).start(jobs, 0);
      Crowd crowd = run.crowd();
      crowd.useWaypoints(mode);
      List<Vec3> starts = run.agents().stream().map(crowd::position).toList();
      double walked = 0;
      double paths = 0;
      while (crowd.walking() > 0 && run.time() < 200) {
        run.step();
        for (Arrival arrival : crowd.arrivals()) {
          walked += arrival.time() * crowd.settings(arrival.agent()).speed();
          paths +=
              level.findPath(starts.get((int) arrival.userId()), arrival.position(), 0.25).length();
        }
      }
      assertThat(run.arrived()).isEqualTo(agents);
      assertThat(walked / paths).isLessThan(detour);
    }
  }

  @ParameterizedTest
  @CsvSource({"dungeon, 3", "nav_test, 0.01"})
  void agentsFollowTheGroundToTheirGoals(String name, double climb) {
    NavMesh level = baked(name);
    Regions regions = level.regions(0.25);
    Random random = new Random(1);
    List<Vec3> samples =
        Stream.generate(() -> level.randomPoint(0.25, random).orElseThrow()).limit(600).toList();
    int largest =
        samples.stream().map(regions::at).max(Comparator.comparing(regions::area)).orElseThrow();
    List<Vec3> places = samples.stream().filter(p -> regions.at(p) == largest).toList();
    try (JobSystem jobs = JobSystem.create(1)) {
      Crowd crowd = Crowd.create(jobs, level, CrowdSettings.defaults());
      AgentSettings leaver = AgentSettings.defaults().withOnArrival(OnArrival.LEAVE);
      for (int i = 0; i < 100; i++) {
        crowd.send(crowd.add(places.get(i), leaver), Goal.point(places.get(i < 50 ? 100 : 51 + i)));
      }
      List<Arrival> arrivals = new ArrayList<>();
      while (crowd.walking() > 0 && crowd.time() < 300) {
        crowd.step(0.2f);
        arrivals.addAll(crowd.arrivals());
        for (Agent agent : crowd.agents()) {
          Vec3 p = crowd.position(agent);
          assertThat(level.nearest(p, 0.22).orElseThrow().distanceTo(p)).isLessThan(0.01);
        }
      }
      assertThat(crowd.agents().stream().map(crowd::position)).isEmpty();
      assertThat(arrivals).allMatch(a -> a.position().distanceTo(a.goal().corners().get(0)) < 0.6);
      assertThat(arrivals)
          .anyMatch(a -> Math.abs(a.position().y() - places.get(a.agent().index()).y()) > climb);
    }
  }
}
