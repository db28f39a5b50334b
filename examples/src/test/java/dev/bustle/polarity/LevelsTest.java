package dev.bustle.polarity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.ai.Motion;
import dev.bustle.backend.Backend;
import dev.bustle.entities.World;
import dev.bustle.jobs.JobRandom;
import dev.bustle.jobs.JobSystem;
import dev.bustle.polarity.rules.Scenery;
import dev.bustle.polarity.state.Core;
import dev.bustle.polarity.state.Enemy;
import dev.bustle.polarity.state.Happening;
import dev.bustle.polarity.state.Helm;
import dev.bustle.polarity.state.Level;
import dev.bustle.polarity.state.Obstacle;
import dev.bustle.polarity.state.Outcome;
import dev.bustle.polarity.state.Ship;
import dev.bustle.polarity.state.Tags;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LevelsTest {
  private final JobSystem jobs = JobSystem.create(1);
  private final World world = World.create(jobs);
  private final Game game = new Game(world, 0, Backend.auto());

  @AfterEach
  void close() {
    world.close();
    jobs.close();
  }

  private Session withBots(Level level) {
    Session session = Session.live(game, level);
    session.seatBot(0, true);
    session.seatBot(1, true);
    return session;
  }

  private void playUntil(BooleanSupplier condition, Runnable tick) {
    while (!condition.getAsBoolean()) {
      assertThat(game.ticks()).as("ticks played").isLessThan(30_000);
      tick.run();
    }
  }

  private boolean isOver() {
    return game.stage().outcome() != Outcome.RUNNING;
  }

  @ParameterizedTest
  @CsvSource({
    "PATROLS, DRONE SENTRY",
    "FUZZY_1, WASP",
    "FUZZY_2, HORNET",
    "MACHINE_1, LANCER",
    "MACHINE_2, GUNSHIP",
    "MACHINE_3, RAIDER",
    "FLOCK, BIRD",
    "BOSS, BOSS MINION",
    "FINALE, DRONE SENTRY WASP HORNET LANCER GUNSHIP RAIDER BIRD BOSS MINION"
  })
  void theBotsWinWithEveryMechanicAgainstTheLevelsOwnEnemies(Level level, String breeds) {
    Session session = withBots(level);
    Set<String> met = new LinkedHashSet<>();
    Set<Happening.What> seen = EnumSet.noneOf(Happening.What.class);
    var enemies = world.query().read(Enemy.class);
    var happenings = world.query().read(Happening.class);
    playUntil(
        this::isOver,
        () -> {
          session.step(Helm.IDLE, Helm.IDLE);
          happenings.forEach(happening -> seen.add(happening.what()));
          if (game.ticks() % 30 == 0) {
            enemies.forEach(enemy -> met.add(enemy.breed().name()));
          }
        });
    assertThat(game.stage().outcome()).isEqualTo(Outcome.WON);
    assertThat(met).containsSubsequence(breeds.split(" ", -1));
    assertThat(seen)
        .contains(
            Happening.What.SWITCH,
            Happening.What.SCRAP_GAINED,
            Happening.What.LAUNCH,
            Happening.What.GATE_OPEN,
            Happening.What.CHECKPOINT);
  }

  @ParameterizedTest
  @EnumSource(names = {"PATROLS", "FUZZY_1", "MACHINE_1"})
  void pilotsWhoBlunderAboutAreNeverInsideSceneryAndNeverHoldItUp(Level level) {
    game.begin(level);
    Scenery scenery = new Scenery(world);
    var skipped = world.query().any(Enemy.class, Tags.Gate.class, Core.class);
    playUntil(
        this::isOver,
        () -> {
          world.destroy(skipped);
          JobRandom random = JobRandom.of(1, game.ticks() / 40, 0);
          game.step(
              new Move(
                  Helm.of(random.nextFloat(-1, 1), random.nextFloat(-1, 1), false, false),
                  Helm.of(-1, random.nextFloat(-1, 1), false, false)));
          for (int seat = 0; seat < 2 && !isOver(); seat++) {
            Motion at = world.get(game.stage().ship(seat), Motion.class);
            for (Obstacle obstacle : scenery.obstacles()) {
              assertThat(obstacle.distanceTo(at.x(), at.y())).isGreaterThan(Ship.RADIUS - 0.05f);
            }
          }
        });
    assertThat(game.stage().outcome()).isEqualTo(Outcome.WON);
  }

  @Test
  void aRetryRestoresTheCheckpointsSnapshotAndARewindRestoresTheCheckpoint() {
    Session session = withBots(Level.PATROLS);
    Runnable tick = () -> session.step(Helm.IDLE, Helm.IDLE);
    Runnable rewind = game.snapshot();
    Move idle = new Move(Helm.IDLE, Helm.IDLE);
    game.step(idle);
    long afterStart = world.hash();
    game.ship(0).health(30);
    playUntil(() -> game.stage().checkpoints() == 1, tick);
    assertThat(game.ship(0).health()).as("a checkpoint repairs").isEqualTo(100);
    game.step(idle);
    long afterCheckpoint = world.hash();

    playUntil(this::isOver, () -> game.step(idle));
    assertThat(game.stage().outcome()).isEqualTo(Outcome.LOST);
    session.retry();
    tick.run();
    assertThat(world.hash()).isEqualTo(afterCheckpoint);

    rewind.run();
    session.retry();
    tick.run();
    assertThat(world.hash()).isEqualTo(afterStart);
  }

  @Test
  void aLevelPlaysTheSameWhateverCameBefore() {
    long[] hashes = new long[2];
    Session session = withBots(Level.FLOCK);
    for (int round = 0; round < 2; round++) {
      for (Level level :
          round == 0
              ? List.of(Level.MACHINE_3)
              : List.of(Level.FLOCK, Level.FINALE, Level.MACHINE_3)) {
        session.begin(level);
        IntStream.range(0, 700).forEach(tick -> session.step(Helm.IDLE, Helm.IDLE));
      }
      hashes[round] = world.hash();
    }
    assertThat(hashes[1]).isEqualTo(hashes[0]);
  }
}
