package dev.bustle.ai.flock;

import java.util.Arrays;

/**
 * Finds which candidates of a cell a bird may reach. It may pass a few more, so it need not round
 * as {@code sieve.h} does, and works in the integers that HotSpot vectorises.
 *
 * <p>A <i>spot</i> is a position in 256ths of a cell, with ten bits for each axis. Those wrap every
 * four cells, and a candidate is never two away.
 */
final class Sieve {
  private static final int STEPS_PER_CELL = 256;

  /** In steps. Rounding moves each axis by under one. */
  private static final int REACH = (int) (STEPS_PER_CELL / Parameters.CELL_MARGIN) + 3;

  /** An axis is subtracted in the top bits of an int, where it wraps. */
  private static final int TOP = Integer.SIZE - 10;

  private final int[] spots;
  private final int[] names;
  private final int[] bits;
  private final int[] marks;
  private final long[] passed;
  private int size;

  Sieve(int capacity) {
    spots = new int[capacity];
    names = new int[capacity];
    bits = new int[capacity];
    Arrays.setAll(bits, i -> 1 << i);
    marks = new int[capacity + Integer.SIZE];
    passed = new long[capacity / Long.SIZE + 1];
  }

  /** A cell is {@link Parameters#CELL_MARGIN} times as wide as the reach. */
  static int spot(float a, float b, float c, float cellsPerMetre) {
    double scale = (double) cellsPerMetre * STEPS_PER_CELL;
    return steps(a * scale) | steps(b * scale) << 10 | steps(c * scale) << 20;
  }

  void clear() {
    Arrays.fill(marks, 0, size, 0);
    size = 0;
  }

  /** Lists a range of candidates. */
  void add(int[] allSpots, int[] allNames, int from, int to) {
    System.arraycopy(allSpots, from, spots, size, to - from);
    System.arraycopy(allNames, from, names, size, to - from);
    size += to - from;
  }

  /** Tests the list against a bird, and returns into how many words it has put the answers. */
  int sift(int spot) {
    mark(spot << TOP, (spot >> 10) << TOP, (spot >> 20) << TOP);
    int words = (size + Long.SIZE - 1) / Long.SIZE;
    for (int word = 0; word != words; word++) {
      passed[word] = markedWord(word * Long.SIZE);
    }
    return words;
  }

  /** Returns a bit for each of 64 candidates, the first lowest. */
  long passed(int word) {
    return passed[word];
  }

  /** Returns the name of the candidate that has a word's lowest bit. */
  int first(int word, long remaining) {
    return names[word * Long.SIZE + Long.numberOfTrailingZeros(remaining)];
  }

  /**
   * One axis is in half steps: HotSpot 17 may not vectorise a sum of three terms that look alike.
   */
  private void mark(int a, int b, int c) {
    for (int i = 0; i < size; i++) {
      int spot = spots[i];
      int da = ((spot << TOP) - a) >> (TOP - 1);
      int db = ((spot << (TOP - 10)) - b) >> TOP;
      int dc = ((spot << (TOP - 20)) - c) >> TOP;
      marks[i] = ((((da * da) >> 2) + db * db + dc * dc - REACH * REACH) >> 31) & bits[i];
    }
  }

  private long markedWord(int first) {
    long word = 0;
    for (int half = 0; half != Long.SIZE && first + half < size; half += Integer.SIZE) {
      int at = first + half;
      int[] m = marks;
      int marked = eight(m, at) | eight(m, at + 8) | eight(m, at + 16) | eight(m, at + 24);
      word |= Integer.toUnsignedLong(marked) << half;
    }
    return word;
  }

  /** Written out, as HotSpot would give a loop so short a slow start and end. */
  private static int eight(int[] m, int at) {
    return m[at + 7] | m[at] | m[at + 1] | m[at + 2] | m[at + 3] | m[at + 4] | m[at + 5]
        | m[at + 6];
  }

  private static int steps(double scaled) {
    return (int) (long) Math.floor(scaled) & 1023;
  }
}
