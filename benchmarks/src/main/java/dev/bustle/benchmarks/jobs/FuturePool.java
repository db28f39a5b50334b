package dev.bustle.benchmarks.jobs;

import java.util.concurrent.ForkJoinPool;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The pool for futures. Their caller does not help, so they are tried with two workers as well. */
@State(Scope.Benchmark)
public class FuturePool {
  @Param({"1", "2"})
  public int workers;

  ForkJoinPool pool;

  @Setup
  public void start() {
    pool = new ForkJoinPool(workers);
  }

  @TearDown
  public void stop() {
    pool.shutdown();
  }
}
