package dev.bustle.benchmarks.sand;

import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.Mods;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandScene;
import dev.bustle.sand.SandSnapshot;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.*;

/** Ticks timed one by one on one thread, for their percentiles. Every fourth levels liquids. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class TickSpread {
  static final int SIDE = 1024;

  /** The scenes stay about as busy for this long. */
  private static final int TICKS = 64;

  @Param({"noise", "volcano"})
  public String scene = "";

  private JobSystem jobs;
  private SandGrid grid;
  private SandSnapshot start;
  private int ticks;

  @Setup
  public void create() {
    jobs = JobSystem.create(1);
    grid =
        scene.equals("noise")
            ? Scene.MIXED.start(jobs, SIDE)
            : SandScene.volcano(Mods.defaultPack(), SIDE, SIDE).start(jobs);
    while (grid.ticks() < TICKS) {
      grid.step();
    }
    start = grid.snapshot();
  }

  /** Restoring changes every chunk. They sleep again in the second tick, so neither is timed. */
  @Setup(Level.Invocation)
  public void rewind() {
    if (ticks++ % TICKS == 0) {
      grid.restore(start);
      grid.step();
      grid.step();
    }
  }

  @TearDown
  public void close() {
    jobs.close();
  }

  @Benchmark
  public void tick() {
    grid.step();
  }
}
