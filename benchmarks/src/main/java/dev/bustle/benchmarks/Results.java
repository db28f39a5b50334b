package dev.bustle.benchmarks;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/**
 * What one JMH run measured. A benchmark is named by its method, or as {@code Class.method}, and by
 * as many parameters, each {@code "name=value"}, as it takes to single it out.
 */
public final class Results {
  private final List<RunResult> runs;

  Results(Collection<RunResult> runs) {
    this.runs = List.copyOf(runs);
  }

  /** Returns a benchmark's main score. */
  public Estimate score(String benchmark, String... parameters) {
    return estimate(find(benchmark, parameters).getPrimaryResult());
  }

  /** Returns a profiler's result, such as {@code gc.alloc.rate.norm}, or an auxiliary counter. */
  public Estimate secondary(String label, String benchmark, String... parameters) {
    var secondaries = find(benchmark, parameters).getSecondaryResults();
    Result<?> result = secondaries.get(label);
    if (result == null) {
      throw new IllegalArgumentException(
          benchmark + " has no result " + label + ", only " + secondaries.keySet());
    }
    return estimate(result);
  }

  private RunResult find(String benchmark, String[] parameters) {
    List<RunResult> found =
        runs.stream().filter(run -> matches(run.getParams(), benchmark, parameters)).toList();
    if (found.size() != 1) {
      throw new IllegalArgumentException(
          found.size() + " results match " + benchmark + " " + Arrays.toString(parameters));
    }
    return found.get(0);
  }

  private static boolean matches(BenchmarkParams run, String benchmark, String[] parameters) {
    List<String> actual =
        run.getParamsKeys().stream().map(key -> key + "=" + run.getParam(key)).toList();
    return run.getBenchmark().endsWith("." + benchmark) && actual.containsAll(List.of(parameters));
  }

  private static Estimate estimate(Result<?> result) {
    return new Estimate(result.getScore(), result.getScoreError(), result.getScoreUnit());
  }
}
