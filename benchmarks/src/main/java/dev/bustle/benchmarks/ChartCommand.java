package dev.bustle.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bustle.support.InputFile;
import dev.bustle.support.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code bustle bench chart} command. */
@Command(name = "chart", description = "Draw saved figures against their targets.")
final class ChartCommand implements Callable<Integer> {
  private static final int MAX_MEGABYTES = 10;

  @Parameters(
      arity = "1..*",
      paramLabel = "SUITE.json",
      description = "What --json printed. A file's name heads its figures.")
  List<Path> results = new ArrayList<>();

  @Option(names = "--out", paramLabel = "FILE.svg", description = "Default: chart.svg.")
  Path out = Path.of("chart.svg");

  @Spec CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() {
    Map<String, List<Figure>> suites = new LinkedHashMap<>();
    for (Path file : results) {
      try {
        List<Figure> figures = Report.fromJson(InputFile.bytes(file, MAX_MEGABYTES));
        suites.put(file.getFileName().toString().replaceFirst("\\.json$", ""), figures);
      } catch (IOException e) {
        throw refusal(file + ": " + e.getMessage());
      }
    }
    try {
      OutputFile.replace(out, Chart.svg(suites).getBytes(UTF_8));
    } catch (IOException e) {
      throw refusal(String.valueOf(e.getMessage()));
    }
    return ExitCode.OK;
  }

  private ParameterException refusal(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}
