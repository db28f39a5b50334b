package dev.bustle.mazes.carve;

import dev.bustle.mazes.graph.Graph;
import java.util.Arrays;

/** A perfect maze, as each node's next step and distance to the goal. Immutable. */
public final class Routes {
  private final int goal;
  private final int[] next;
  private final int[] distances;

  Routes(int goal, int[] next, int[] distances) {
    this.goal = goal;
    this.next = next;
    this.distances = distances;
  }

  public int goal() {
    return goal;
  }

  public int next(int node) {
    return next[node];
  }

  public int distance(int node) {
    return distances[node];
  }

  /** The other end may be NONE, to which no passage leads. */
  public boolean isOpen(int node, int other) {
    return other != Graph.NONE && (next[node] == other || next[other] == node);
  }

  /** Returns the only path between two nodes, both included. */
  public int[] path(int from, int to) {
    int meeting = from;
    for (int other = to; meeting != other; ) {
      if (distances[meeting] > distances[other]) {
        meeting = next[meeting];
      } else {
        other = next[other];
      }
    }
    int turn = distances[from] - distances[meeting];
    int[] path = new int[turn + distances[to] - distances[meeting] + 1];
    for (int i = 0, node = from; i <= turn; i++, node = next[node]) {
      path[i] = node;
    }
    for (int i = path.length - 1, node = to; i > turn; i--, node = next[node]) {
      path[i] = node;
    }
    return path;
  }

  public int[] distancesFrom(int origin) {
    int[] result = new int[next.length];
    Arrays.fill(result, -1);
    for (int node = origin; node != Graph.NONE; node = next[node]) {
      result[node] = distances[origin] - distances[node];
    }
    // Any other node is one step farther from the origin than its next node is.
    for (int node = 0; node < next.length; node++) {
      int known = node;
      while (result[known] < 0) {
        known = next[known];
      }
      for (int at = node; at != known; at = next[at]) {
        result[at] = result[known] + distances[at] - distances[known];
      }
    }
    return result;
  }
}
