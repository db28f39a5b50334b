package dev.bustle.sand.automata;

/**
 * What an RLE file holds: cells that suit their rule and lie inside its grid.
 *
 * @param cells cropped to those that are not 0
 */
public record Rle(Notation rule, Block cells, long generation) {
  private static final int LINE = 70;

  /** Letters A to X are states 1 to 24, and a prefix from p to y adds 24 to 240. */
  static final int LETTERS = 24;

  public Rle {
    if (cells.highestState() >= rule.family().states()) {
      throw new IllegalArgumentException(
          "The pattern uses state %s, but %s has only 0 to %s. Give the rule that it was made for."
              .formatted(cells.highestState(), rule, rule.family().states() - 1));
    }
    if (!fits(cells.left, cells.width, rule.width())
        || !fits(cells.top, cells.height, rule.height())) {
      throw new IllegalArgumentException(
          "The pattern's %s x %s cells at (%s, %s) reach outside the grid of %s. Enlarge the grid."
              .formatted(cells.width, cells.height, cells.left, cells.top, rule));
    }
  }

  /** A bounded grid has the origin at its centre, as in Golly. */
  public static long start(int side) {
    return -(side / 2);
  }

  private static boolean fits(long first, int length, int side) {
    return side == 0 || (first >= start(side) && first + length <= start(side) + side);
  }

  public String text() {
    Lines lines = new Lines();
    lines.text.append("#CXRLE Pos=").append(cells.left).append(',').append(cells.top);
    lines.text.append(generation == 0 ? "" : " Gen=" + generation);
    lines.text.append("\nx = %s, y = %s, rule = %s\n".formatted(cells.width, cells.height, rule));
    int written = 0;
    for (int y = 0; y < cells.height; y++) {
      int end = (y + 1) * cells.width;
      for (int at = y * cells.width, from = at; at < end; from = at) {
        byte state = cells.states[from];
        while (at < end && cells.states[at] == state) {
          at++;
        }
        if (state != 0 || at < end) {
          lines.add(y - written, "$");
          written = y;
          lines.add(at - from, tag(state & 0xFF));
        }
      }
    }
    lines.add(1, "!");
    return lines.text.append('\n').toString();
  }

  private String tag(int state) {
    if (rule.family().states() == 2) {
      return state == 0 ? "b" : "o";
    }
    if (state == 0) {
      return ".";
    }
    String prefix = state > LETTERS ? Character.toString('o' + (state - 1) / LETTERS) : "";
    return prefix + (char) ('A' + (state - 1) % LETTERS);
  }

  private static final class Lines {
    final StringBuilder text = new StringBuilder();
    private int length;

    void add(int count, String tag) {
      String run = count == 0 ? "" : count == 1 ? tag : count + tag;
      if (length + run.length() > LINE) {
        text.append('\n');
        length = 0;
      }
      text.append(run);
      length += run.length();
    }
  }
}
