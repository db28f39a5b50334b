package dev.bustle.benchmarks;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The {@code bustle bench} command. */
@Command(
    name = "bustle bench",
    description = "Run JMH and print each figure beside its target.",
    subcommands = ChartCommand.class)
public final class Bench implements Callable<Integer> {
  private final Map<String, Suite> suites;
  private final CommandLine commandLine;

  @Parameters(
      arity = "0..1",
      paramLabel = "SUITE",
      description = "The suite to run. All run if none is named.")
  private @Nullable String suiteName;

  @Option(names = "--quick", description = "Take fewer and shorter samples.")
  private boolean quick;

  @Option(names = "--json", description = "Print one JSON object.")
  private boolean json;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  Bench(Map<String, Suite> suites) {
    this.suites = suites;
    commandLine = new CommandLine(this);
    commandLine.getCommandSpec().usageMessage().footer("Suites: " + suiteNames());
    commandLine.setParameterExceptionHandler(
        (problem, arguments) -> {
          problem.getCommandLine().getErr().println(problem.getMessage());
          return ExitCode.USAGE;
        });
  }

  /** Exits with 0 once the figures are printed, met or not; 1 if JMH failed; 2 on bad usage. */
  public static void main(String[] arguments) {
    System.exit(new Bench(Suites.all()).commandLine().execute(arguments));
  }

  CommandLine commandLine() {
    return commandLine;
  }

  @Override
  public Integer call() {
    List<Figure> figures = new ArrayList<>();
    int exitCode = ExitCode.OK;
    for (Suite suite : chosenSuites()) {
      try {
        figures.addAll(suite.measure(new Jmh(quick)));
      } catch (RunnerException e) {
        commandLine.getErr().println("JMH could not finish a suite: " + e.getMessage());
        exitCode = ExitCode.SOFTWARE;
      }
    }
    PrintWriter out = commandLine.getOut();
    out.print(json ? Report.json(figures) : Report.table(figures));
    out.flush();
    return exitCode;
  }

  private Collection<Suite> chosenSuites() {
    if (suiteName == null) {
      return suites.values();
    }
    Suite suite = suites.get(suiteName.toLowerCase(Locale.ROOT));
    if (suite == null) {
      throw new ParameterException(
          commandLine, "There is no suite \"" + suiteName + "\". Choose from: " + suiteNames());
    }
    return List.of(suite);
  }

  private String suiteNames() {
    return String.join(", ", suites.keySet());
  }
}
