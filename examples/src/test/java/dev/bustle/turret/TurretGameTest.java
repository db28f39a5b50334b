package dev.bustle.turret;

import static dev.bustle.turret.TurretGame.DT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.entities.Entity;
import dev.bustle.entities.Snapshot;
import dev.bustle.entities.Transform;
import dev.bustle.entities.World;
import dev.bustle.jobs.JobSystem;
import dev.bustle.testing.DocSamples;
import dev.bustle.testing.Places;
import dev.bustle.turret.TurretGame.Blast;
import dev.bustle.turret.TurretGame.Cannon;
import dev.bustle.turret.TurretGame.Enemy;
import dev.bustle.turret.TurretGame.Health;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TurretGameTest {
  private final JobSystem jobs = JobSystem.create(2);
  private final World world = World.create(jobs);

  @AfterEach
  void close() {
    world.close();
    jobs.close();
  }

  @Test
  void anEnemyWalksToTwoMetresAndStrikesEveryTwoSeconds() {
    TurretGame game = new TurretGame(world, 1, 0);
    world.destroy(world.query().with(Cannon.class));
    Entity enemy = place(1, 3, 4).get(0);
    run(60);
    assertThat(world.get(enemy, Transform.class).z()).isCloseTo(3.2f, within(0.01f));
    run(120 + 115);
    assertThat(world.get(enemy, Transform.class).z()).isCloseTo(1.6f, within(0.01f));
    assertThat(game.turretHealth()).isEqualTo(TurretGame.TURRET_HEALTH);
    run(10);
    assertThat(game.turretHealth()).isEqualTo(TurretGame.TURRET_HEALTH - 1);
    run(3 * 120);
    assertThat(game.turretHealth()).isEqualTo(TurretGame.TURRET_HEALTH - 4);
  }

  @Test
  void theCannonHitsTheNearestAndThoseWithinThreeMetresTwiceASecond() {
    TurretGame game = new TurretGame(world, 4, 0);
    List<Entity> enemies = place(0, -6, 0, 5, 0, 7.9f, 0, 8.1f, 0);
    run(31);
    assertThat(enemies)
        .extracting(e -> world.get(e, Health.class).points())
        .containsExactly(3, 2, 2, 3);
    run(31);
    assertThat(enemies).extracting(world::isAlive).containsExactly(true, false, false, true);
    run(1000);
    assertThat(game.enemies()).as("one is out of range").isEqualTo(1);
    assertThat(world.query().with(Blast.class).count()).isZero();
  }

  @Test
  void theTurretTakesItsCannonWithIt() {
    TurretGame game = new TurretGame(world, 2, 0);
    place(0, 2, 0, -2, 0);
    world
        .query()
        .write(Health.class)
        .optional(Enemy.class)
        .forEach((h, e) -> h.points(e == null ? 2 : 99));
    run(200);
    assertThat(game.turretHealth()).isZero();
    assertThat(world.query().with(Cannon.class).count()).isZero();
  }

  @Test
  void theCountChangesWhileItRunsAndARewoundGameRepeats() {
    TurretGame game = new TurretGame(world, 500, 7);
    run(400);
    Snapshot saved = Snapshot.fromBytes(world.snapshot().toBytes());
    long[] hashes = new long[2];
    for (int round = 0; round < 2; round++) {
      for (int count : new int[] {6000, 100}) {
        game.setEnemies(count);
        assertThat(game.enemies()).isEqualTo(count);
        run(100);
      }
      hashes[round] = world.hash();
      world.restore(saved);
    }
    assertThat(hashes[1]).isEqualTo(hashes[0]).isNotEqualTo(world.hash());
  }

  @Test
  void theTutorialQuotesTheGameWhichIsUnderTwoHundredLines() throws IOException {
    String source =
        Files.readString(
            Places.projectFile("examples/src/main/java/dev/bustle/turret/TurretGame.java"));
    assertThat(source.lines().count()).isLessThan(200);
    assertThat(DocSamples.blocks("docs/turret.md", "java"))
        .isNotEmpty()
        .allSatisfy(block -> assertThat(source).containsIgnoringWhitespaces(block));
  }

  private List<Entity> place(float speed, float... xz) {
    List<Entity> enemies = world.query().with(Enemy.class).entities();
    for (int i = 0; i < enemies.size(); i++) {
      world.get(enemies.get(i), Transform.class).position(xz[2 * i], 0, xz[2 * i + 1]);
      world.get(enemies.get(i), Enemy.class).speed(speed);
    }
    return enemies;
  }

  private void run(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      world.update(DT);
    }
  }
}
