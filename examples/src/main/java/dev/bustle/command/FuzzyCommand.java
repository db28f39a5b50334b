package dev.bustle.command;

import dev.bustle.ai.AiFileException;
import dev.bustle.ai.FuzzyRules;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "fuzzy",
    description = "Print the outputs of fuzzy rules for each row of a table.",
    sortOptions = false)
final class FuzzyCommand implements Runnable {
  @Parameters(paramLabel = "RULES.fcl", description = "As jFuzzyLogic or fuzzylite writes it.")
  Path file = Path.of("");

  @Option(
      names = "--table",
      required = true,
      paramLabel = "FILE",
      description =
          "Rows under a header that names every input, parted by spaces, tabs, commas or semicolons.")
  Path table = Path.of("");

  @Option(
      names = "--block",
      paramLabel = "NAME",
      description = "The function block, where the file has several.")
  @Nullable String block;

  @Spec CommandSpec spec = CommandSpec.create();

  @Override
  public void run() {
    FuzzyRules rules = load();
    double[] outputs = new double[rules.outputs().size()];
    Arrays.fill(outputs, Double.NaN);
    PrintWriter out = spec.commandLine().getOut();
    for (double[] row : new NumberTable(table, rules.inputs()).rows()) {
      rules.evaluate(row, outputs);
      out.append(
          Arrays.stream(outputs).mapToObj(FuzzyCommand::text).collect(Collectors.joining(" ")));
      out.append(System.lineSeparator());
    }
    out.flush();
  }

  private FuzzyRules load() {
    try {
      return block == null ? FuzzyRules.load(file) : FuzzyRules.load(file, block);
    } catch (AiFileException e) {
      throw new Refusal(String.valueOf(e.getMessage()));
    }
  }

  /** As in fuzzylite's tables. */
  private static String text(double value) {
    return String.format(Locale.ROOT, "%.9f", value)
        .replace("NaN", "nan")
        .replace("Infinity", "inf");
  }
}
