package dev.bustle.sand.automata;

import dev.bustle.sand.SandGrid;

/**
 * The part of one axis that a grid covers. No rule reaches past the next cell, so the edge of an
 * unbounded axis cannot matter until the gap to it has been crossed at a cell a generation.
 */
public record Room(long start, int length, boolean bounded) {
  private static final int LEAST_GAP = 16;

  /** Returns the room for some cells, on an axis of a length that is 0 if it is unbounded. */
  public static Room around(long first, int length, int side) {
    if (side > 0) {
      return new Room(Rle.start(side), side, true);
    }
    // Margins grow with the pattern, so the time spent on copying stays a constant share.
    int margin = Math.min(4 * LEAST_GAP + length / 4, (SandGrid.MAX_SIDE - length) / 2);
    return new Room(first - Math.max(0, margin), length + 2 * Math.max(0, margin), false);
  }

  /** Returns for how many generations these cells certainly stay inside. */
  public long gap(long first, int length) {
    return bounded ? Long.MAX_VALUE : Math.min(first - start, start + this.length - first - length);
  }

  public boolean isTight(long first, int length) {
    return gap(first, length) < LEAST_GAP + length / 16;
  }

  public boolean holds(long at) {
    return at >= start && at < start + length;
  }
}
