package dev.bustle.studies;

import dev.bustle.support.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What a {@link Sweep} found. Immutable. */
public final class SweepReport {
  private final List<SettingSummary> settings;
  private final int runs;
  private final int resumed;
  private final int failed;
  private final List<String> failures;

  SweepReport(List<SettingSummary> settings, int runs, Tally tally) {
    this.settings = List.copyOf(settings);
    this.runs = runs;
    resumed = tally.resumed();
    failed = tally.failed();
    failures = tally.failures();
  }

  /** Returns the means for each combination of values, in the order of the table. */
  public List<SettingSummary> settings() {
    return settings;
  }

  /** Returns the number of runs, those that failed included. */
  public int runs() {
    return runs;
  }

  /** Returns how many of the runs an earlier, unfinished sweep had already done. */
  public int resumed() {
    return resumed;
  }

  /** Returns how many of the runs failed. */
  public int failed() {
    return failed;
  }

  /** Returns the setting, seed and cause of the first 20 runs that failed. */
  public List<String> failures() {
    return failures;
  }

  /** Draws arrivals over time as a PNG, with a curve and its interval for each setting. */
  public void saveChart(Path png) throws IOException {
    OutputFile.replace(png, ArrivalsChart.png(settings));
  }

  /** Returns the means and their intervals as a table for people. */
  @Override
  public String toString() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of(
            "means +- 95%", "arrived", "t50 (s)", "t95 (s)", "t100 (s)", "speed (m/s)", "overlap"));
    int seeds = runs / settings.size();
    for (SettingSummary setting : settings) {
      rows.add(
          List.of(
              Setting.label(setting.values()),
              cell(setting.arrived(), "%.1f", seeds),
              cell(setting.timeOf(50), "%.1f", seeds),
              cell(setting.timeOf(95), "%.1f", seeds),
              cell(setting.timeOf(100), "%.1f", seeds),
              cell(setting.meanSpeed(), "%.3f", seeds),
              cell(setting.worstOverlap(), "%.3f", seeds)));
    }
    return align(rows);
  }

  private static String cell(Mean mean, String digits, int seeds) {
    if (mean.runs() == 0) {
      return "-";
    }
    String form = mean.runs() == 1 ? digits : digits + " +- " + digits;
    return String.format(Locale.ROOT, form, mean.value(), mean.margin())
        + (mean.runs() < seeds ? " (" + mean.runs() + " of " + seeds + ")" : "");
  }

  private static String align(List<List<String>> rows) {
    int[] widths = new int[rows.get(0).size()];
    for (List<String> row : rows) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], row.get(i).length());
      }
    }
    List<String> lines = new ArrayList<>();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder(String.format("%-" + widths[0] + "s", row.get(0)));
      for (int i = 1; i < widths.length; i++) {
        line.append(" ".repeat(3 + widths[i] - row.get(i).length())).append(row.get(i));
      }
      lines.add(line.toString());
    }
    return String.join(System.lineSeparator(), lines);
  }
}
