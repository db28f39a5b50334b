package dev.bustle.flock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.ai.Axes;
import dev.bustle.ai.Flock;
import dev.bustle.ai.FlockRule;
import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobSystem;
import dev.bustle.viewer.Offscreen;
import dev.bustle.viewer.ui.Panel;
import org.junit.jupiter.api.Test;

class FlockSceneTest {
  @Test
  void eachSliderSetsItsWeightAndTheMouseLeadsTheFlock() {
    try (JobSystem jobs = JobSystem.create(1)) {
      Flock flock = Murmuration.start(jobs, 300, Axes.XYZ, 0, Backend.auto());
      try (var screen = new Offscreen<>(jobs, 800, 720, window -> new FlockScene(window, flock))) {
        assertThat(screen.count(rgb -> (rgb >> 16 & 255) > (rgb & 255) + 40))
            .as("reddish birds")
            .isGreaterThan(100);

        for (FlockRule rule : FlockRule.values()) {
          screen.click(Panel.label(rule));
          assertThat(flock.settings().weight(rule)).as("%s", rule).isCloseTo(2, within(0.3f));
        }
        screen.drag("MouseLeft", 500, 360, 700, 360).click("2D");

        assertThat(flock.settings().targetX()).isGreaterThan(3);
        assertThat(flock.settings().axes()).isEqualTo(Axes.XZ);
        assertThat(flock.size()).isEqualTo(300);
      }
    }
  }
}
