package dev.bustle.sand.automata;

import dev.bustle.sand.SandFileException;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.files.Inputs;
import dev.bustle.support.Heap;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the cells of an RLE file: once for their extent, which headers get wrong, then for good.
 */
final class Runs {
  private final String file;
  private final List<String> lines;
  private final int first;
  private final Notation rule;

  /** Whether it is rows of dots and marks, as in a {@code .cells} file, rather than runs. */
  private final boolean drawn;

  private @Nullable Block block;
  private int width;
  private int height;
  private int line;
  private long x;
  private long y;
  private long count;

  Runs(String file, List<String> lines, int first, Notation rule) {
    this.file = file;
    this.lines = lines;
    this.first = first;
    this.rule = rule;
    List<String> rows = lines.subList(first, lines.size());
    drawn =
        rule.family().states() == 2
            && rows.stream().allMatch(row -> row.matches("[.oO*]*+"))
            && rows.stream().anyMatch(row -> row.contains("."));
  }

  Block read() {
    scan();
    Heap.require((long) width * height, 1, "cells of a pattern's box");
    Block cells = new Block(0, 0, width, height);
    block = cells;
    scan();
    return cells;
  }

  private void scan() {
    x = 0;
    y = 0;
    count = 0;
    for (line = first; line < lines.size(); line++) {
      String text = lines.get(line);
      if (drawn) {
        text.chars().forEach(mark -> put(mark == '.' ? 0 : 1));
        nextRow();
      } else if (!text.startsWith("#") && !scanRuns(text)) {
        return;
      }
    }
  }

  /** Returns false at the pattern's end. A count may go on from the line before. */
  private boolean scanRuns(String text) {
    for (int at = 0; at < text.length(); at++) {
      char tag = text.charAt(at);
      char next = at + 1 < text.length() ? text.charAt(at + 1) : ' ';
      if (tag == '!') {
        return false;
      } else if (tag >= '0' && tag <= '9') {
        count = Math.min(10 * count + tag - '0', Integer.MAX_VALUE);
      } else if (tag == '$') {
        nextRow();
      } else if (tag == 'b' || tag == '.') {
        put(0);
      } else if (isLetter(tag)) {
        put(tag - 'A' + 1);
      } else if (tag >= 'p' && tag <= 'y' && isLetter(next)) {
        put(Rle.LETTERS * (tag - 'o') + next - 'A' + 1);
        at++;
      } else if (tag >= 'o' && tag <= 'y') {
        put(1);
      } else if (!Character.isWhitespace(tag)) {
        throw fault(
            "%s, in column %s, is not part of RLE. Write b for dead, o for alive and $ to end a row."
                .formatted(Inputs.quote(String.valueOf(tag)), at + 1));
      } else if (count > 0) {
        throw fault("a space follows the count in column " + at + ". Remove the space.");
      }
    }
    return true;
  }

  private static boolean isLetter(char tag) {
    return tag >= 'A' && tag <= 'X';
  }

  private void nextRow() {
    y += takeCount();
    x = 0;
  }

  private void put(int state) {
    long from = x;
    x += takeCount();
    if (state == 0) {
      return;
    }
    if (state >= rule.family().states()) {
      throw fault(
          "it has state %s, but %s has only 0 to %s. Check the rule, and that b and o are lower case."
              .formatted(state, rule, rule.family().states() - 1));
    }
    if (Math.max(x, y + 1) > SandGrid.MAX_SIDE) {
      throw fault("a pattern may be " + SandGrid.MAX_SIDE + " cells each way at most. Crop it.");
    }
    if (block == null) {
      width = Math.max(width, (int) x);
      height = (int) y + 1;
    } else {
      Arrays.fill(block.states, (int) (y * width + from), (int) (y * width + x), (byte) state);
    }
  }

  private long takeCount() {
    long taken = Math.max(1, count);
    count = 0;
    return taken;
  }

  private SandFileException fault(String problem) {
    return new SandFileException(file, line + 1, problem);
  }
}
