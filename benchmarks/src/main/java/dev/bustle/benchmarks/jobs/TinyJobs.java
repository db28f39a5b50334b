package dev.bustle.benchmarks.jobs;

import dev.bustle.jobs.IntColumn;
import dev.bustle.jobs.JobHandle;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The cost of scheduling itself: each job adds one to a counter. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class TinyJobs {
  private static final int LINKS = 1000;

  /** The counter sits mid-array, on a cache line that it shares with no other object. */
  private static final int COUNTER = 32;

  private final IntColumn column = IntColumn.allocate("count", 2 * COUNTER);
  private final int[] array = new int[2 * COUNTER];
  private Runnable countInColumn;
  private Runnable countInArray;

  @Setup
  public void makeTasks() {
    countInColumn = () -> column.set(COUNTER, column.get(COUNTER) + 1);
    countInArray = () -> array[COUNTER]++;
  }

  @Benchmark
  @OperationsPerInvocation(LINKS)
  public int chainOfJobs(TwoThreads two) {
    JobHandle last = JobHandle.NONE;
    for (int i = 0; i < LINKS; i++) {
      last = two.jobs.job("count").after(last).writes(column).schedule(countInColumn);
    }
    last.complete();
    return column.get(COUNTER);
  }

  @Benchmark
  @OperationsPerInvocation(LINKS)
  public int chainOfFutures(FuturePool futures) {
    CompletableFuture<?> last = CompletableFuture.runAsync(countInArray, futures.pool);
    for (int i = 1; i < LINKS; i++) {
      last = last.thenRunAsync(countInArray, futures.pool);
    }
    last.join();
    return array[COUNTER];
  }

  /** Not like for like: a link whose predecessor has ended runs at once, blocking the caller. */
  @Benchmark
  @OperationsPerInvocation(LINKS)
  public int chainOfCallbacks(FuturePool futures) {
    CompletableFuture<?> last = CompletableFuture.runAsync(countInArray, futures.pool);
    for (int i = 1; i < LINKS; i++) {
      last = last.thenRun(countInArray);
    }
    last.join();
    return array[COUNTER];
  }

  @Benchmark
  public int oneJob(TwoThreads two) {
    two.jobs.job("count").writes(column).schedule(countInColumn).complete();
    return column.get(COUNTER);
  }

  @Benchmark
  public int oneFuture(FuturePool futures) {
    CompletableFuture.runAsync(countInArray, futures.pool).join();
    return array[COUNTER];
  }
}
