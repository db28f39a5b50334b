package dev.bustle.ai.fuzzy;

import dev.bustle.ai.Membership;

/** A membership of straight pieces. Where two points share a value, the higher degree counts. */
public final class Polyline implements Membership {
  private final double[] pairs;

  public Polyline(double[] valuesAndDegrees) {
    pairs = valuesAndDegrees.clone();
    if (pairs.length == 0 || pairs.length % 2 != 0) {
      throw new IllegalArgumentException(
          "The shape has " + pairs.length + " numbers. Give pairs of a value and a degree.");
    }
    for (int i = 0; i < pairs.length; i += 2) {
      if (!Double.isFinite(pairs[i]) || (i > 0 && pairs[i] < pairs[i - 2])) {
        throw new IllegalArgumentException(
            "The point at " + pairs[i] + " is out of order. Give finite values, lowest first.");
      }
      if (!(pairs[i + 1] >= 0 && pairs[i + 1] <= 1)) {
        throw new IllegalArgumentException(
            "The point at %s has the degree %s. Give 0 to 1.".formatted(pairs[i], pairs[i + 1]));
      }
    }
  }

  @Override
  public double at(double value) {
    int low = 0;
    int high = pairs.length / 2;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (pairs[2 * middle] < value) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    int next = 2 * low;
    if (next == pairs.length) {
      return pairs[next - 1];
    }
    if (pairs[next] == value && next + 2 < pairs.length && pairs[next + 2] == value) {
      return Math.max(pairs[next + 1], pairs[next + 3]);
    }
    if (next == 0) {
      return pairs[1];
    }
    double share = (value - pairs[next - 2]) / (pairs[next] - pairs[next - 2]);
    return pairs[next - 1] + share * (pairs[next + 1] - pairs[next - 1]);
  }
}
