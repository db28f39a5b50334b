package dev.bustle.benchmarks.entities;

import dev.bustle.entities.Snapshot;
import dev.bustle.entities.World;
import dev.bustle.jobs.JobSystem;
import dev.bustle.turret.TurretGame;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The first 20 simulated seconds of the turret game, on one thread. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@OperationsPerInvocation(TurretTicks.TICKS)
public class TurretTicks {
  static final int TICKS = 1200;
  private static final int ENEMIES = 50_000;

  @State(Scope.Benchmark)
  public static class Game {
    final World world = World.create(JobSystem.create(1));
    Snapshot start;

    @Setup
    public void create() {
      BustleMovers.warmOtherLambdas();
      var unused = new TurretGame(world, ENEMIES, 0);
      start = world.snapshot();
    }

    @Setup(Level.Invocation)
    public void restart() {
      world.restore(start);
    }
  }

  @State(Scope.Benchmark)
  public static class Plain {
    ObjectTurret game;

    @Setup(Level.Invocation)
    public void restart(Game source) {
      game = new ObjectTurret(source.world);
    }
  }

  @Benchmark
  public void entities(Game state) {
    for (int tick = 0; tick < TICKS; tick++) {
      state.world.update(TurretGame.DT);
    }
  }

  @Benchmark
  public void objects(Plain state) {
    for (int tick = 0; tick < TICKS; tick++) {
      state.game.tick();
    }
  }
}
