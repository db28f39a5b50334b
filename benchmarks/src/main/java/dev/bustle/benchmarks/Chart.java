package dev.bustle.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Draws each figure against its target, as SVG. On its scale, right is better for every row. */
final class Chart {
  private static final int WIDTH = 980;
  private static final int ROW = 19;
  private static final int TOP = 48;
  private static final int TARGET_X = 640;
  private static final int POINTS_PER_DOUBLING = 70;
  private static final int FEWEST_DOUBLINGS = -1;
  private static final int MOST_DOUBLINGS = 3;

  private final StringBuilder rows = new StringBuilder();
  private int y = TOP;

  private Chart() {}

  /** Draws those figures of each suite that have a target. */
  static String svg(Map<String, List<Figure>> suites) {
    Chart chart = new Chart();
    suites.forEach(
        (name, figures) -> {
          List<Figure> aimed = figures.stream().filter(figure -> figure.target() != null).toList();
          if (!aimed.isEmpty()) {
            chart.y += ROW + 6;
            chart.add("<text x='12' y='%d' font-weight='bold'>%s</text>", chart.y, text(name));
            chart.y -= ROW;
            aimed.forEach(chart::row);
          }
        });
    return chart.document();
  }

  private void row(Figure figure) {
    y += ROW;
    Estimate estimate = figure.estimate();
    double error = Double.isFinite(estimate.error()) ? estimate.error() : 0;
    String colour = Boolean.TRUE.equals(figure.met()) ? "#1b6ca8" : "#c8401e";
    add(
        "<text x='%d' y='%d' text-anchor='end'>%s</text>",
        x(FEWEST_DOUBLINGS) - 12, y, text(figure.name()));
    add(
        "<path d='M%d %dH%d' stroke='%s' stroke-width='2'/>",
        x(figure, estimate.value() - error), y - 4, x(figure, estimate.value() + error), colour);
    add("<circle cx='%d' cy='%d' r='4' fill='%s'/>", x(figure, estimate.value()), y - 4, colour);
    add(
        "<text x='%d' y='%d' fill='%s'>%s %s</text>",
        x(MOST_DOUBLINGS) + 14,
        y,
        colour,
        Report.round(estimate.value(), 3),
        text(estimate.unit()));
  }

  private String document() {
    Chart frame = new Chart();
    frame.add(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' font-family='sans-serif'"
            + " font-size='12' fill='#222'>",
        WIDTH, y + ROW);
    frame.add("<rect width='100%%' height='100%%' fill='white'/>");
    frame.add("<text x='%d' y='20'>Times better than the target</text>", TARGET_X - 8);
    for (int doublings = FEWEST_DOUBLINGS; doublings <= MOST_DOUBLINGS; doublings++) {
      String label =
          Report.round(Math.pow(2, doublings), 2) + (doublings == MOST_DOUBLINGS ? "+" : "");
      frame.add("<text x='%d' y='%d' text-anchor='middle'>%s</text>", x(doublings), TOP - 4, label);
      frame.add(
          "<path d='M%d %dV%d' stroke='%s'/>",
          x(doublings), TOP + 4, y + 6, doublings == 0 ? "#222" : "#ddd");
    }
    return frame.rows.append(rows).append("</svg>\n").toString();
  }

  private static int x(Figure figure, double value) {
    double ratio = Math.max(0, value) / requireNonNull(figure.target());
    double doublings = Math.log(ratio) / Math.log(2);
    return x(figure.better() == Figure.Better.HIGHER ? doublings : -doublings);
  }

  private static int x(double doublings) {
    double shown = Math.max(FEWEST_DOUBLINGS, Math.min(MOST_DOUBLINGS, doublings));
    return TARGET_X + (int) Math.round(shown * POINTS_PER_DOUBLING);
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would need a dependency.
  private void add(String format, Object... values) {
    rows.append(String.format(Locale.ROOT, format, values)).append('\n');
  }

  private static String text(String raw) {
    return raw.replace("&", "&amp;").replace("<", "&lt;");
  }
}
