package dev.bustle.benchmarks.jobs;

import dev.bustle.jobs.IntColumn;
import dev.bustle.jobs.JobSystem;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** An empty job and an empty named span, with the profiler off and on. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class Profiling {
  @Param({"false", "true"})
  public boolean recording;

  private final IntColumn column = IntColumn.allocate("count", 1);
  private JobSystem jobs;

  @Setup
  public void start(TwoThreads two) {
    jobs = two.jobs;
    if (recording) {
      jobs.profiler().start();
    }
  }

  @Benchmark
  public void emptyJob() {
    jobs.job("empty").writes(column).schedule(() -> {}).complete();
  }

  @Benchmark
  public void emptySpan() {
    jobs.profiler().time("empty", () -> {});
  }
}
