package dev.bustle.benchmarks.gpu;

import dev.bustle.backend.Backend;
import dev.bustle.benchmarks.sand.Scene;
import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandSnapshot;
import dev.bustle.sand.gpu.SandGpu;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.*;

/**
 * Whole ticks, each waited for, with levelling and its copies. Every batch starts from one
 * snapshot, and an untimed tick takes that to the card.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class GpuTicks {
  private static final int BATCH = 16;

  /** The scene, its side, "gpu" or "native", and the threads. */
  @Param("SAND 8192 gpu 1")
  public String setUp = "";

  private JobSystem jobs;
  private SandGrid grid;
  private SandSnapshot start;
  private @Nullable SandGpu gpu;

  @Setup
  public void create() {
    String[] words = setUp.split(" ", -1);
    int side = Integer.parseInt(words[1]);
    jobs = JobSystem.create(Integer.parseInt(words[3]));
    grid =
        switch (words[0]) {
          case "LIFE", "WALKERS" -> DryScene.valueOf(words[0]).start(jobs, side);
          default -> Scene.valueOf(words[0]).start(jobs, side);
        };
    grid.useBackend(Backend.nativeCore());
    start = grid.snapshot();
    if (words[2].equals("gpu")) {
      gpu = SandGpu.open();
      gpu.attach(grid);
    }
  }

  @Setup(Level.Iteration)
  public void rewind() {
    grid.restore(start);
    grid.step();
  }

  @TearDown
  public void close() {
    if (gpu != null) {
      gpu.close();
    }
    jobs.close();
  }

  @Benchmark
  @OperationsPerInvocation(BATCH)
  public void ticks() {
    for (int tick = 0; tick < BATCH; tick++) {
      grid.step();
    }
  }
}
