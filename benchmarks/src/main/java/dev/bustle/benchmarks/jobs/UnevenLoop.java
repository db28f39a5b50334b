package dev.bustle.benchmarks.jobs;

import dev.bustle.jobs.LongColumn;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/**
 * About 10 ms of work in items whose cost grows with their index. The second half holds three
 * quarters of it, so a fixed split between two threads would reach only 1.33 times the speed.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class UnevenLoop {
  private static final int ITEMS = 1000;
  private static final int BATCH = 8;
  private static final int STEPS_PER_INDEX = 10;

  private final LongColumn column = LongColumn.allocate("noise", ITEMS);
  private final long[] array = new long[ITEMS];

  @Benchmark
  public void parallelJob(TwoThreads two) {
    two.jobs
        .job("stir")
        .writes(column)
        .scheduleParallel(
            ITEMS,
            BATCH,
            (from, to) -> {
              for (int i = from; i < to; i++) {
                column.set(i, stir(column.get(i), i));
              }
            })
        .complete();
  }

  @Benchmark
  public void serial() {
    for (int i = 0; i < ITEMS; i++) {
      array[i] = stir(array[i], i);
    }
  }

  private static long stir(long seed, int index) {
    long bits = seed | 1;
    for (int step = 0; step < index * STEPS_PER_INDEX; step++) {
      bits ^= bits << 13;
      bits ^= bits >>> 7;
      bits ^= bits << 17;
    }
    return bits;
  }
}
