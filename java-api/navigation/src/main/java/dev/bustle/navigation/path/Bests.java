package dev.bustle.navigation.path;

import dev.bustle.navigation.mesh.IntList;
import java.util.Arrays;

/** The least cost found so far for each number. Clearing costs only what was set. */
final class Bests {
  private final IntList known = new IntList();
  private double[] costs = new double[0];

  /** Forgets all, and makes room for the numbers below a count. */
  void clear(int count) {
    while (!known.isEmpty()) {
      costs[known.pop()] = Double.POSITIVE_INFINITY;
    }
    if (count > costs.length) {
      costs = new double[count];
      Arrays.fill(costs, Double.POSITIVE_INFINITY);
    }
  }

  double get(int number) {
    return costs[number];
  }

  void set(int number, double cost) {
    known.add(number);
    costs[number] = cost;
  }
}
