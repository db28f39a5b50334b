package dev.bustle.benchmarks.sand;

import dev.bustle.benchmarks.Memory;
import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.SandGrid;
import java.lang.ref.Reference;
import org.openjdk.jmh.annotations.*;

/** The heap and direct memory that a running grid of the mixed scene keeps. */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.EVENTS)
@BenchmarkMode(Mode.SingleShotTime)
public class SandMemory {
  public double small;
  public double large;

  @Benchmark
  public void retained() {
    try (JobSystem jobs = JobSystem.create(1)) {
      // Classes and the thread's scratch come once, however many grids there are.
      Scene.MIXED.start(jobs, 64);
      small = perCell(jobs, 1024);
      large = perCell(jobs, 4096);
    }
  }

  private static double perCell(JobSystem jobs, int side) {
    long before = Memory.inUse();
    SandGrid grid = Scene.MIXED.start(jobs, side);
    try {
      return (Memory.inUse() - before) / ((double) side * side);
    } finally {
      Reference.reachabilityFence(grid);
    }
  }
}
