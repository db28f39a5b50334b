package dev.bustle.scenarios;

import static dev.bustle.scenarios.Fixtures.HALL;
import static dev.bustle.scenarios.Fixtures.positions;
import static dev.bustle.scenarios.Fixtures.scenario;
import static dev.bustle.scenarios.Fixtures.start;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.navigation.Vec3;
import org.junit.jupiter.api.Test;

class ScenarioRunTest {
  private static ScenarioRun finish(Scenario scenario) {
    ScenarioRun run = start(scenario, 0);
    while (!run.isFinished()) {
      run.step();
    }
    return run;
  }

  @Test
  void aRunEndsWhenTheWalkersHaveArrived() {
    ScenarioRun run =
        finish(
            scenario(
                HALL,
                "start = [2, 2], goal = [22, 2], speed = 2",
                "start = [2, 18], goal = 'POLYGON ((10 14, 16 17, 10 20, 10 14))'",
                "start = [30, 15], speed = 0, goal = [1, 1]"));
    assertThat(run.time()).isBetween(9.5, 11.0);
    assertThat(run.crowd().arrived()).isEqualTo(2);
    assertThat(run.progress()).isOne();
    assertThat(positions(run).get(2)).isEqualTo(new Vec3(30, 0, 15));
  }

  @Test
  void aRunEndsAfterTenMinutes() {
    ScenarioRun run =
        finish(scenario(HALL, "start = [2, 2], goal = [38, 2], speed = 0.05").with("tick_rate=5"));
    assertThat(run.crowd().ticks()).isEqualTo(3000);
    assertThat(run.crowd().arrived()).isZero();
  }

  @Test
  void aWalledOffGoalIsCounted() {
    ScenarioRun run = finish(scenario(HALL, "start = [15, 10], goal = [19, 10]"));
    assertThat(run.blocked()).isOne();
    assertThat(run.crowd().arrived()).isZero();
  }
}
