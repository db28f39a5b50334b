package dev.bustle.benchmarks.blocks;

import dev.bustle.benchmarks.sand.SandTicks;
import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandSnapshot;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.*;

/**
 * Ticks of the engine or the baseline. Each batch starts from fresh noise, which soon burns out.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class BlockTicks {
  static final int SIDE = 1024;

  /** After more, fire would be most of the grid. */
  static final int BATCH = 4;

  /** "baseline", or a backend or instruction set and the threads. */
  @Param("native 1")
  public String runner = "";

  private JobSystem jobs;
  private Runnable step;
  private Runnable rewind;

  @Setup
  public void create() {
    String[] words = runner.split(" ", -1);
    jobs = JobSystem.create(words.length > 1 ? Integer.parseInt(words[1]) : 1);
    SandGrid grid = Noise.start(jobs, SIDE);
    if (runner.equals("baseline")) {
      PlainMaterials loop = new PlainMaterials(grid);
      step = loop::step;
      rewind = loop::rewind;
    } else {
      grid.useBackend(SandTicks.backend(words[0]));
      SandSnapshot start = grid.snapshot();
      step = grid::step;
      rewind = () -> grid.restore(start);
    }
  }

  @Setup(Level.Invocation)
  public void rewind() {
    rewind.run();
  }

  @TearDown
  public void close() {
    jobs.close();
  }

  @Benchmark
  @OperationsPerInvocation(BATCH)
  public void ticks() {
    for (int tick = 0; tick < BATCH; tick++) {
      step.run();
    }
  }
}
