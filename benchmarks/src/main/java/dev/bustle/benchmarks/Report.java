package dev.bustle.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes figures as a table for people, or as JSON for programs. */
final class Report {
  private Report() {}

  static String table(List<Figure> figures) {
    int nameWidth = figures.stream().mapToInt(figure -> figure.name().length()).max().orElse(1);
    String row = "%-" + nameWidth + "s  %9s  %-11s %-8s %s";
    StringBuilder table = new StringBuilder();
    appendRow(table, row.formatted("Figure", "Value", "Error", "Unit", "Target"));
    for (Figure figure : figures) {
      Estimate estimate = figure.estimate();
      String error = Double.isFinite(estimate.error()) ? "+/- " + round(estimate.error(), 2) : "";
      appendRow(
          table,
          row.formatted(
              figure.name(), round(estimate.value(), 3), error, estimate.unit(), verdict(figure)));
    }
    return table.toString();
  }

  /** An unknown error, and the target and verdict of a figure that has none, are null. */
  static String json(List<Figure> figures) {
    ObjectNode report = JsonNodeFactory.instance.objectNode();
    ArrayNode results = report.putArray("results");
    for (Figure figure : figures) {
      results
          .addObject()
          .put("name", figure.name())
          .put("value", finiteOrNull(figure.estimate().value()))
          .put("error", finiteOrNull(figure.estimate().error()))
          .put("unit", figure.estimate().unit())
          .put("better", figure.better().name().toLowerCase(Locale.ROOT))
          .put("target", figure.target())
          .put("met", figure.met());
    }
    return report.toPrettyString() + System.lineSeparator();
  }

  /** Reads what {@link #json} wrote. */
  static List<Figure> fromJson(byte[] json) throws IOException {
    List<Figure> figures = new ArrayList<>();
    try {
      for (JsonNode row : new ObjectMapper().readTree(json).required("results")) {
        figures.add(
            new Figure(
                row.required("name").asText(),
                new Estimate(
                    row.required("value").asDouble(Double.NaN),
                    row.required("error").asDouble(Double.NaN),
                    row.required("unit").asText()),
                Figure.Better.valueOf(row.required("better").asText().toUpperCase(Locale.ROOT)),
                row.required("target").isNull() ? null : row.required("target").asDouble()));
      }
    } catch (IOException | IllegalArgumentException e) {
      throw new IOException("these are not results. Save them with bench SUITE --json.", e);
    }
    return figures;
  }

  private static void appendRow(StringBuilder table, String row) {
    table.append(row.stripTrailing()).append(System.lineSeparator());
  }

  private static String verdict(Figure figure) {
    Double target = figure.target();
    if (target == null) {
      return "";
    }
    return (figure.better() == Figure.Better.HIGHER ? "at least " : "at most ")
        + round(target, 6)
        + (Boolean.TRUE.equals(figure.met()) ? ": met" : ": MISSED");
  }

  static String round(double value, int digits) {
    if (!Double.isFinite(value)) {
      return String.valueOf(value);
    }
    return BigDecimal.valueOf(value)
        .round(new MathContext(digits))
        .stripTrailingZeros()
        .toPlainString();
  }

  private static @Nullable Double finiteOrNull(double value) {
    return Double.isFinite(value) ? value : null;
  }
}
