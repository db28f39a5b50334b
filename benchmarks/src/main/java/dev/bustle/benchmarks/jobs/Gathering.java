package dev.bustle.benchmarks.jobs;

import dev.bustle.jobs.DoubleReduction;
import dev.bustle.jobs.IntList;
import dev.bustle.jobs.LongMultiMap;
import dev.bustle.jobs.RangeJob;
import dev.bustle.jobs.Resource;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Filters, groups and sums 100,000 items in order, in containers and in streams. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class Gathering {
  private static final int ITEMS = 100_000;
  private static final int CELLS = 10_000;
  private static final int BATCH = 2048;

  private final int[] cells = new SplittableRandom(1).ints(ITEMS, 0, CELLS).toArray();
  private final IntList near = IntList.create("near");
  private final LongMultiMap byCell = LongMultiMap.create("by cell");
  private final DoubleReduction total = DoubleReduction.sum("total");

  /** The indices of the items, as a serial or a parallel stream. */
  @State(Scope.Benchmark)
  public static class Indices {
    @Param({"false", "true"})
    public boolean parallel;

    IntStream stream() {
      IntStream all = IntStream.range(0, ITEMS);
      return parallel ? all.parallel() : all;
    }
  }

  @Benchmark
  public int filterJob(TwoThreads two) {
    near.clear();
    run(
        two,
        near,
        (from, to) -> {
          for (int i = from; i < to; i++) {
            if (cells[i] < CELLS / 4) {
              near.add(i);
            }
          }
        });
    return near.size();
  }

  @Benchmark
  public int[] filterStream(Indices indices) {
    return indices.stream().filter(i -> cells[i] < CELLS / 4).toArray();
  }

  @Benchmark
  public int groupJob(TwoThreads two) {
    byCell.clear();
    run(
        two,
        byCell,
        (from, to) -> {
          for (int i = from; i < to; i++) {
            byCell.add(cells[i], i);
          }
        });
    return byCell.size();
  }

  @Benchmark
  public Map<Integer, List<Integer>> groupStream(Indices indices) {
    return indices.stream().boxed().collect(Collectors.groupingBy(i -> cells[i]));
  }

  @Benchmark
  public double sumJob(TwoThreads two) {
    total.clear();
    run(
        two,
        total,
        (from, to) -> {
          double sum = 0;
          for (int i = from; i < to; i++) {
            sum += cells[i] * 0.1;
          }
          total.add(sum);
        });
    return total.get();
  }

  @Benchmark
  public double sumStream(Indices indices) {
    return indices.stream().mapToDouble(i -> cells[i] * 0.1).reduce(0, Double::sum);
  }

  private static void run(TwoThreads two, Resource result, RangeJob body) {
    two.jobs.job("gather").writes(result).scheduleParallel(ITEMS, BATCH, body).complete();
  }
}
