package dev.bustle.benchmarks.jobs;

import dev.bustle.jobs.FloatColumn;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** {@code x += v * dt} over 10,000 items: so little work that the overhead is most of the time. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class CheapLoop {
  private static final int ITEMS = 10_000;
  private static final float DT = 1 / 60f;

  private final FloatColumn xColumn = FloatColumn.allocate("x", ITEMS);
  private final FloatColumn vColumn = FloatColumn.allocate("v", ITEMS);
  private final float[] xArray = new float[ITEMS];
  private final float[] vArray = new float[ITEMS];

  /** A usual batch size, and the one that a stream on two threads picks for itself. */
  @State(Scope.Benchmark)
  public static class Batch {
    @Param({"1024", "2500"})
    public int batch;
  }

  @Setup
  public void fill() {
    vColumn.fill(1);
    Arrays.fill(vArray, 1);
  }

  @Benchmark
  public void parallelJob(TwoThreads two, Batch size) {
    FloatColumn x = xColumn;
    FloatColumn v = vColumn;
    two.jobs
        .job("move")
        .reads(v)
        .writes(x)
        .scheduleParallel(
            ITEMS,
            size.batch,
            (from, to) -> {
              for (int i = from; i < to; i++) {
                x.set(i, x.get(i) + v.get(i) * DT);
              }
            })
        .complete();
  }

  @Benchmark
  public void streamOfItems() {
    float[] x = xArray;
    float[] v = vArray;
    IntStream.range(0, ITEMS).parallel().forEach(i -> x[i] += v[i] * DT);
  }

  @Benchmark
  public void streamOfBatches(Batch size) {
    int step = size.batch;
    IntStream.range(0, (ITEMS + step - 1) / step)
        .parallel()
        .forEach(batch -> move(batch * step, Math.min(ITEMS, (batch + 1) * step)));
  }

  @Benchmark
  public void serial() {
    move(0, ITEMS);
  }

  private void move(int from, int to) {
    float[] x = xArray;
    float[] v = vArray;
    for (int i = from; i < to; i++) {
      x[i] += v[i] * DT;
    }
  }
}
