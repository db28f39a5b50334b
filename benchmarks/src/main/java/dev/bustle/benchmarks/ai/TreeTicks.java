package dev.bustle.benchmarks.ai;

import dev.bustle.entities.World;
import dev.bustle.jobs.JobSystem;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One soldier's share of a tick of the whole army. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class TreeTicks {
  @Param({"world", "plain", "gdx"})
  public String side = "";

  private JobSystem jobs;
  private Runnable tick;

  static Runnable army(String side, World world, Soldier[] soldiers) {
    return switch (side) {
      case "world" -> Army.inWorld(world, soldiers);
      case "plain" -> Army.withoutWorld(soldiers);
      default -> GdxArmy.of(soldiers);
    };
  }

  @Setup
  public void start() {
    jobs = JobSystem.create(1);
    tick = army(side, World.create(jobs), Army.recruit(Army.SIZE));
    tick.run();
  }

  @TearDown
  public void stop() {
    jobs.close();
  }

  @Benchmark
  @OperationsPerInvocation(Army.SIZE)
  public void think() {
    tick.run();
  }
}
