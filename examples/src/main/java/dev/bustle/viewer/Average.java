package dev.bustle.viewer;

import java.util.Arrays;

/** A figure that is steady enough to read: the median of its latest values. */
final class Average {
  private final double[] values = new double[31];
  private int count;
  private int next;

  void add(double value) {
    values[next] = value;
    next = (next + 1) % values.length;
    count = Math.min(values.length, count + 1);
  }

  void reset() {
    count = 0;
    next = 0;
  }

  double value() {
    double[] sorted = Arrays.copyOf(values, count);
    Arrays.sort(sorted);
    return count == 0 ? 0 : sorted[count / 2];
  }
}
