package dev.bustle.baking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.Agent;
import dev.bustle.navigation.AgentSettings;
import dev.bustle.navigation.AgentStatus;
import dev.bustle.navigation.Arrival;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.Goal;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.OnArrival;
import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.Waypoints;
import dev.bustle.testing.Places;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Baked floors are full of slivers, and of vertices beside walls that shape only heights. */
class BakedCrowdsTest {
  private static final AgentSettings LEAVER =
      AgentSettings.defaults().withOnArrival(OnArrival.LEAVE);

  @ParameterizedTest
  @CsvSource({"dungeon, 20, 10, -30", "nav_test, -10, -2.3, 0"})
  void everyoneArrivesByASensibleWay(String name, double x, double y, double z) {
    NavMesh level = NavMesh.load(Places.publicData("recast/" + name + ".obj"));
    Vec3 hall = level.nearest(new Vec3(x, y, z), 0.5).orElseThrow();
    Random random = new Random(1);
    try (JobSystem jobs = JobSystem.create(1)) {
      for (Waypoints mode : Waypoints.values()) {
        Crowd crowd = Crowd.create(jobs, level, CrowdSettings.defaults().withWaypoints(mode));
        List<Vec3> starts = new ArrayList<>();
        List<Agent> agents = new ArrayList<>();
        // Parties of under twelve get corridors, and the others a search of the whole level.
        for (int party = 1; party < 18; party++) {
          Vec3 end = level.randomPointNear(hall, 200, 1, random).orElseThrow();
          Vec3 corner = new Vec3(end.x() + 0.7, end.y(), end.z() + 0.7);
          for (int i = 0; i < party; i++) {
            starts.add(level.randomPointNear(hall, 200, 0.3, random).orElseThrow());
            agents.add(crowd.add(starts.get(agents.size()), LEAVER));
            Goal goal = party % 2 == 0 ? Goal.point(end) : Goal.rectangle(end, corner);
            crowd.send(agents.get(agents.size() - 1), goal);
          }
        }
        while (crowd.size() > 0 && crowd.time() < 300) {
          crowd.step(1 / 30f);
          for (Arrival arrival : crowd.arrivals()) {
            Vec3 start = starts.get(arrival.agent().index());
            double path = level.findPath(start, arrival.position(), 0.25).length();
            // The paper's two modes make for every portal, however it lies.
            boolean byPortals = mode == Waypoints.PROJECTED || mode == Waypoints.SLOTS;
            assertThat(arrival.time() * LEAVER.speed())
                .as("%s from %s", mode, start)
                .isLessThan((byPortals ? 2 : 1.25) * path + 8);
          }
        }
        assertThat(agents).as("%s", mode).allMatch(a -> crowd.status(a) == AgentStatus.GONE);
      }
    }
  }
}
