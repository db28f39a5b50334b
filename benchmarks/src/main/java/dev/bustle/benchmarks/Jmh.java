package dev.bustle.benchmarks;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs JMH for a suite, with its log on standard error.
 *
 * @param quick whether to trade precision for time
 */
public record Jmh(boolean quick) {
  /**
   * Returns options for every benchmark in these classes, which a suite may change. Modes and units
   * come from the annotations. Add flags for the forks with {@code jvmArgsAppend}.
   */
  public ChainedOptionsBuilder options(Class<?>... benchmarks) {
    TimeValue iteration = TimeValue.milliseconds(quick ? 200 : 1000);
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .forks(quick ? 1 : 3)
            .warmupIterations(quick ? 5 : 3)
            .warmupTime(iteration)
            .measurementIterations(5)
            .measurementTime(iteration)
            .shouldFailOnError(true)
            .jvmArgs(forkArguments());
    for (Class<?> benchmark : benchmarks) {
      options.include("^" + Pattern.quote(benchmark.getCanonicalName() + "."));
    }
    return options;
  }

  /**
   * Runs the benchmarks. One that throws ends the run.
   *
   * <p>Each round gives every benchmark one of its forks. A shared machine changes speed over tens
   * of seconds, and this way both sides of a ratio meet the same changes.
   */
  public Results run(ChainedOptionsBuilder options) throws RunnerException {
    Options all = options.build();
    int forks = all.getForkCount().orElse(1);
    Options oneRound = new OptionsBuilder().parent(all).forks(Math.min(forks, 1)).build();
    Map<String, RunResult> merged = new LinkedHashMap<>();
    for (int round = 0; round < Math.max(forks, 1); round++) {
      var log = OutputFormatFactory.createFormatInstance(System.err, VerboseMode.NORMAL);
      for (RunResult result : new Runner(oneRound, log).run()) {
        merged.merge(result.getParams().id(), result, Jmh::merge);
      }
    }
    return new Results(merged.values());
  }

  private static RunResult merge(RunResult earlier, RunResult later) {
    List<BenchmarkResult> forks = new ArrayList<>(earlier.getBenchmarkResults());
    forks.addAll(later.getBenchmarkResults());
    return new RunResult(earlier.getParams(), forks);
  }

  private static String[] forkArguments() {
    List<String> arguments =
        new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
    arguments.add("-Dbustle.testData=" + System.getProperty("bustle.testData", ""));
    arguments.add("-Dbustle.checks=false");
    arguments.add("--enable-native-access=ALL-UNNAMED");
    return arguments.toArray(String[]::new);
  }
}
