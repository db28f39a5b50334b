package dev.bustle.navigation.crowd;

import static dev.bustle.navigation.crowd.Scene.DT;
import static dev.bustle.navigation.crowd.Scene.WALKER;
import static dev.bustle.navigation.crowd.Scene.at;
import static dev.bustle.navigation.crowd.Scene.box;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.navigation.Agent;
import dev.bustle.navigation.AgentStatus;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.CrowdSnapshot;
import dev.bustle.navigation.Goal;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.PathPlanner;
import dev.bustle.navigation.PathQuery;
import dev.bustle.navigation.Vec3;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Planning is spread over ticks by work. */
class BudgetTest {
  private static final NavMesh LEVEL = Levels.rubble(120, new Random(3));

  private static Crowd sentOff(int budget, int agents, int goals) {
    Crowd crowd =
        Crowd.create(Scene.JOBS, LEVEL, CrowdSettings.defaults().withSearchBudget(budget));
    Random random = new Random(4);
    List<Goal> places = new ArrayList<>();
    for (int i = 0; i < agents; i++) {
      if (i < goals) {
        places.add(Goal.point(Levels.anywhere(LEVEL, random, 0.25)));
      }
      crowd.send(crowd.add(Levels.anywhere(LEVEL, random, 0.25), WALKER), places.get(i % goals));
    }
    return crowd;
  }

  private static long ticksToRoute(Crowd crowd) {
    while (crowd.waiting() > 0 && crowd.ticks() < 5000) {
      crowd.step(DT);
    }
    return crowd.ticks();
  }

  @Test
  void aTenthOfTheBudgetTakesAboutTenTimesTheTicks() {
    long ample = ticksToRoute(sentOff(10_000, 1000, 1000));
    assertThat(ample).isGreaterThan(5);
    assertThat(ticksToRoute(sentOff(1000, 1000, 1000))).isBetween(6 * ample, 14 * ample);
    assertThat(ticksToRoute(sentOff(1_000_000, 200, 200))).isEqualTo(1);
  }

  @Test
  void thoseWhoWaitCountAsWalkingAndAreServedInOrder() {
    Crowd crowd = sentOff(2000, 1000, 1000);
    IntStream.range(0, 10).forEach(tick -> crowd.step(DT));
    List<Agent> agents = crowd.agents();
    assertThat(crowd.route(agents.get(0))).isNotEmpty();
    assertThat(crowd.route(agents.get(999))).isEmpty();
    assertThat(crowd.status(agents.get(999))).isEqualTo(AgentStatus.WALKING);
    int waiting = crowd.waiting();
    crowd.stop(agents.get(999));
    crowd.remove(agents.get(998));
    assertThat(crowd.waiting()).isEqualTo(waiting - 2);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 100})
  void searchesHalfDoneGoOnFromASavedFile(int goals) throws IOException {
    Crowd crowd = sentOff(300, 100, goals);
    IntStream.range(0, 7).forEach(tick -> crowd.step(DT));
    assertThat(crowd.waiting()).isPositive();
    Crowd other = Crowd.create(Scene.JOBS, LEVEL, CrowdSettings.defaults());
    other.restore(CrowdSnapshot.fromBytes(crowd.snapshot().toBytes(), LEVEL));
    assertThat(ticksToRoute(other)).isEqualTo(ticksToRoute(crowd)).isLessThan(5000);
    assertThat(other.hash()).isEqualTo(crowd.hash());
  }

  @Test
  void hurriedRoutesAreNearlyAsShortAsThePlannersBest() {
    Crowd crowd = sentOff(1_000_000_000, 250, 250);
    crowd.step(DT);
    double planned = 0;
    double best = 0;
    for (Agent agent : crowd.agents().subList(0, 180)) {
      List<Vec3> route = crowd.route(agent);
      for (int i = 1; i < route.size(); i++) {
        planned += route.get(i).distanceTo(route.get(i - 1));
      }
      Vec3 end = route.get(route.size() - 1);
      best += LEVEL.findPath(new PathQuery(route.get(0), end, 0, PathPlanner.SHORTEST)).length();
    }
    assertThat(planned / best).isBetween(0.9999, 1.04);
  }

  @Test
  void aGroupThatSetsOffInHasteStillSpreadsOverItsGoal() {
    Scene scene = new Scene(box(0, 0, 70, 30), CrowdSettings.defaults().withSearchBudget(200));
    for (int i = 0; i < 100; i++) {
      scene.add(
          2 + Math.floorDiv(i, 10) * 0.7,
          10 + i % 10 * 0.7,
          WALKER,
          Goal.rectangle(at(45, 5), at(65, 25)));
    }
    scene.run(0.1);
    assertThat(scene.crowd.waiting()).isZero();
    scene.run(50);
    var z = scene.agents.stream().mapToDouble(a -> scene.crowd.position(a).z()).summaryStatistics();
    assertThat(z.getMax() - z.getMin()).isGreaterThan(14);
  }
}
