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
import dev.bustle.testing.Places;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Crowds on Recast's samples: a dungeon of stairs and stacked floors, and a yard of slivers. */
class BakedLevelsTest {
  @ParameterizedTest
  @CsvSource({"dungeon, 3", "nav_test, 0.01"})
  void agentsFollowTheGroundToTheirGoals(String name, double climb) {
    NavMesh level = NavMesh.load(Places.publicData("recast/" + name + ".obj"));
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
