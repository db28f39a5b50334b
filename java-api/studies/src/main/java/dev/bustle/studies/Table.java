package dev.bustle.studies;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bustle.support.OutputFile;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** The CSV of a sweep, with a row for each run. */
final class Table implements Closeable {
  private static final List<String> FIGURES =
      List.of(
          "ticks",
          "agents",
          "arrived",
          "t50",
          "t95",
          "t100",
          "mean_speed",
          "worst_overlap",
          "hash");
  private static final Pattern FORMULA = Pattern.compile("(?s)(?![+-][0-9._]+$)[=+@-].*");

  private final OutputFile file;
  private final CSVPrinter printer;

  Table(Path path, List<Axis> axes) throws IOException {
    file = new OutputFile(path);
    printer =
        new CSVPrinter(
            new BufferedWriter(new OutputStreamWriter(file, UTF_8)),
            CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get());
    for (Axis axis : axes) {
      printer.print(axis.key());
    }
    printer.print("seed");
    printer.printRecord(FIGURES);
  }

  /** Adds a run, which has no measures if it failed. */
  void add(Setting setting, long seed, @Nullable Measures run) throws IOException {
    for (String value : setting.values().values()) {
      // In these quotes it is text to a spreadsheet, and still the same value to --set.
      printer.print(FORMULA.matcher(value).matches() ? "'" + value + "'" : value);
    }
    printer.print(seed);
    if (run == null) {
      printer.printRecord(new Object[FIGURES.size()]);
      return;
    }
    printer.printRecord(
        run.ticks(),
        run.agents(),
        run.arrived(),
        decimal(run.timeOf(50)),
        decimal(run.timeOf(95)),
        decimal(run.timeOf(100)),
        decimal(run.meanSpeed()),
        decimal(run.worstOverlap()),
        HexFormat.of().toHexDigits(run.hash()));
  }

  /** Rounds the exact value, since JDKs differ in the digits that they print for a double. */
  private static @Nullable String decimal(double value) {
    return Double.isNaN(value)
        ? null
        : new BigDecimal(value).setScale(4, RoundingMode.HALF_EVEN).toPlainString();
  }

  void save() throws IOException {
    printer.flush();
    file.save();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
