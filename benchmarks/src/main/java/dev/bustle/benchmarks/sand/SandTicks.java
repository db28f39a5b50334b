package dev.bustle.benchmarks.sand;

import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandSnapshot;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.*;

/**
 * Ticks of the engine or the baseline. Each batch starts from one snapshot, so an active scene
 * stays active.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class SandTicks {
  /** Two of them level liquids. */
  static final int BATCH = 8;

  /** The scene and its side, then "baseline", or a backend or instruction set and the threads. */
  @Param("MIXED 1024 native 1")
  public String setUp = "";

  private JobSystem jobs;
  private Runnable step;
  private Runnable rewind;

  @Setup
  public void create() {
    String[] words = setUp.split(" ", -1);
    Scene scene = Scene.valueOf(words[0]);
    jobs = JobSystem.create(words.length > 3 ? Integer.parseInt(words[3]) : 1);
    SandGrid grid = scene.start(jobs, Integer.parseInt(words[1]));
    if (words[2].equals("baseline")) {
      PlainLoop loop = new PlainLoop(grid);
      step = loop::step;
      rewind = loop::rewind;
    } else {
      prepare(grid, words[2]);
      SandSnapshot start = grid.snapshot();
      step = grid::step;
      rewind = scene.isSettled() ? () -> {} : () -> grid.restore(start);
    }
  }

  /** Sets the grid up for the third word, before its snapshot is taken. */
  protected void prepare(SandGrid grid, String side) {
    grid.useBackend(backend(side));
  }

  /** Takes "java", "native" or an instruction set. */
  public static Backend backend(String name) {
    return switch (name) {
      case "java" -> Backend.java();
      case "native" -> Backend.nativeCore();
      default -> Backend.nativeCore(name);
    };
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
