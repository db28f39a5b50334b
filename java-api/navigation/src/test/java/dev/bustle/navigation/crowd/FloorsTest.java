package dev.bustle.navigation.crowd;

import static dev.bustle.navigation.crowd.Scene.DT;
import static dev.bustle.navigation.crowd.Scene.FIXED;
import static dev.bustle.navigation.crowd.Scene.WALKER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.navigation.Agent;
import dev.bustle.navigation.AgentStatus;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.Goal;
import dev.bustle.navigation.Vec3;
import org.junit.jupiter.api.Test;

/** Levels with height. */
class FloorsTest {
  private final Crowd crowd =
      Crowd.create(Scene.JOBS, Levels.deckOverYard(), CrowdSettings.defaults());

  @Test
  void aGoalOverheadIsReachedByTheRamp() {
    Agent agent = crowd.add(new Vec3(5, 0, 8), WALKER);
    crowd.send(agent, Goal.rectangle(new Vec3(3, 3, 6), new Vec3(7, 3, 10)));
    while (crowd.walking() > 0 && crowd.ticks() < 3000) {
      crowd.step(DT);
      Vec3 p = crowd.position(agent);
      if (p.x() > 20 && p.x() < 30) {
        double ramp = p.z() < 5 ? (p.x() - 20) * 0.15 : 3 - (p.x() - 20) * 0.15;
        assertThat(p.y()).isCloseTo(ramp, within(0.001));
      }
    }
    assertThat(crowd.status(agent)).isEqualTo(AgentStatus.ARRIVED);
    assertThat(crowd.position(agent).y()).isCloseTo(3, within(0.001));
  }

  @Test
  void agentsAndWallsOnAnotherFloorAreIgnored() {
    crowd.add(new Vec3(10, 3, 8), FIXED);
    Agent below = crowd.add(new Vec3(10, 0, 2), WALKER);
    crowd.send(below, Goal.point(new Vec3(10, 0, 9.5)));
    for (int tick = 0; tick < 7.5 / 1.34 * 30 + 10; tick++) {
      crowd.step(DT);
      assertThat(crowd.position(below).x()).isCloseTo(10, within(0.001));
    }
    assertThat(crowd.status(below)).isEqualTo(AgentStatus.ARRIVED);
  }
}
