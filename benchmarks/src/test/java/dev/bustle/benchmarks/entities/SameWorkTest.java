package dev.bustle.benchmarks.entities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.bustle.entities.World;
import dev.bustle.jobs.JobSystem;
import dev.bustle.turret.TurretGame;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A ratio means something only if both sides do the same work. */
class SameWorkTest {
  @ParameterizedTest
  @ValueSource(strings = {"bustle", "bulk", "artemis", "dominion"})
  void everyLibraryMovesAndDestroysAllItsEntities(String library) {
    try (Movers movers = Movers.of(library, 3000)) {
      movers.create();
      movers.addAndRemove();
      movers.move();
      assertThat(movers.sumOfY()).isCloseTo(3000 * 2 / 60.0, withinPercentage(0.001));
      movers.destroy();
      assertThat(movers.sumOfY()).isZero();
    }
  }

  @Test
  void theTurretGameOnObjectsHasTheSameCourse() {
    try (JobSystem jobs = JobSystem.create(2);
        World world = World.create(jobs)) {
      TurretGame game = new TurretGame(world, 3000, 5);
      ObjectTurret plain = new ObjectTurret(world);
      for (int tick = 0; tick < 1800; tick++) {
        world.update(TurretGame.DT);
        plain.tick();
        assertThat(List.of(game.enemies(), game.turretHealth()))
            .containsExactly(plain.enemies(), plain.turretHealth());
      }
      assertThat(game.enemies()).isLessThan(2500);
      assertThat(game.turretHealth()).isLessThan(TurretGame.TURRET_HEALTH);
    }
  }
}
