package dev.bustle.viewer.turret;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.entities.World;
import dev.bustle.jobs.JobSystem;
import dev.bustle.turret.TurretGame;
import dev.bustle.viewer.Offscreen;
import dev.bustle.viewer.Pixels;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TurretSceneTest {
  private final JobSystem jobs = JobSystem.create(2);
  private final World world = World.create(jobs);

  @AfterEach
  void close() {
    world.close();
    jobs.close();
  }

  private Offscreen<TurretScene> open(TurretGame game) {
    return new Offscreen<>(jobs, 720, 480, window -> new TurretScene(window, world, game));
  }

  @Test
  void drawingLeavesTheGameAsAHeadlessRunHasIt() {
    try (var window = open(new TurretGame(world, 60, 4));
        World plain = World.create(jobs)) {
      IntPredicate fire =
          pixel -> pixel >> 16 > 240 && (pixel >> 8 & 255) > 170 && (pixel & 255) < 200;
      window.tap("F2").tap("F3").tap("=").tap("=");
      assertThat(window.count(fire)).isZero();
      while (world.query().with(TurretGame.Blast.class).count() == 0) {
        window.frames(1, 0.05f);
      }
      window.tap("Space").tap(".").tap(".");
      assertThat(window.count(fire)).isPositive();

      TurretGame unused = new TurretGame(plain, 60, 4);
      while (plain.ticks() < world.ticks()) {
        plain.update(TurretGame.DT);
      }
      assertThat(world.hash()).isEqualTo(plain.hash());
    }
  }

  @Test
  void theSliderSetsTheEnemiesAndStartingAgainUndoesIt() {
    TurretGame game = new TurretGame(world, 20, 0);
    long start = world.hash();
    try (var window = open(game)) {
      IntPredicate beetle = Pixels.near(0xe8425a, 40);
      long few = window.count(beetle);
      window.tap("Space").click("Enemies");
      assertThat(game.enemies()).isBetween(60, 2000);
      assertThat(window.count(beetle)).isGreaterThan(2 * few);
      window.tap("R");
      assertThat(world.hash()).isEqualTo(start);
    }
  }
}
