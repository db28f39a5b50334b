package dev.bustle.navigation.crowd;

import static dev.bustle.navigation.crowd.Scene.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.navigation.Agent;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.Vec3;
import java.nio.LongBuffer;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Questions about many agents at once give what asking each would. */
class ReadingTest {
  @Property(tries = 6, seed = "1")
  void aBoxHoldsThoseWhoReachIntoIt(@ForAll int seed) {
    Random random = new Random(seed);
    Crowd crowd = Crowd.create(Scene.JOBS, Levels.rubble(40, random), CrowdSettings.defaults());
    new Churn(crowd, seed, 400, false).run(5);
    int found = 0;
    for (int round = 0; round < 20; round++) {
      crowd.step(Scene.DT);
      if (round % 4 == 0) {
        crowd.remove(crowd.agents().get(0));
        crowd.add(Levels.anywhere(crowd.mesh(), random, 0.25), Scene.WALKER);
      }
      Vec3 a = at(random.nextDouble(-3, 40), random.nextDouble(-3, 40));
      Vec3 b = at(a.x() + random.nextDouble(8), a.z() + random.nextDouble(8));
      var inside = crowd.agents().stream().filter(agent -> reaches(crowd, agent, a, b)).toList();
      assertThat(crowd.agentsIn(b, a)).isEqualTo(inside);
      found += inside.size();
    }
    assertThat(found).isGreaterThan(20);
  }

  @Property(tries = 3, seed = "1")
  void userIdsComeInTheOrderOfIndices(@ForAll long seed) {
    Random random = new Random(seed);
    Crowd crowd = Crowd.create(Scene.JOBS, Levels.rubble(20, random), CrowdSettings.defaults());
    for (int i = 0; i < 30; i++) {
      crowd.setUserId(
          crowd.add(Levels.anywhere(crowd.mesh(), random, 0.25), Scene.WALKER), random.nextLong());
    }
    crowd.remove(crowd.agents().get(7));
    crowd.step(Scene.DT);
    LongBuffer ids = LongBuffer.allocate(29);
    crowd.copyUserIdsTo(ids);
    assertThat(ids.array()).isEqualTo(crowd.agents().stream().mapToLong(crowd::userId).toArray());
  }

  private static boolean reaches(Crowd crowd, Agent agent, Vec3 low, Vec3 high) {
    Vec3 p = crowd.position(agent);
    double dx = Math.max(0, Math.max(low.x() - p.x(), p.x() - high.x()));
    double dz = Math.max(0, Math.max(low.z() - p.z(), p.z() - high.z()));
    return Math.hypot(dx, dz) < crowd.settings(agent).radius();
  }
}
