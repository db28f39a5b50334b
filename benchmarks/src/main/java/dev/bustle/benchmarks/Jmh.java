package dev.bustle.benchmarks;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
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

  /** Runs the benchmarks. One that throws ends the run. */
  public Results run(ChainedOptionsBuilder options) throws RunnerException {
    var log = OutputFormatFactory.createFormatInstance(System.err, VerboseMode.NORMAL);
    return new Results(new Runner(options.build(), log).run());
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
