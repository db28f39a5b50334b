package dev.bustle.mazes.carve;

import dev.bustle.mazes.graph.Graph;
import java.util.Arrays;

/**
 * The passages of a maze that is being carved. A node keeps only their number and the XOR of their
 * far ends, which is enough to take a tree apart from its leaves. Threads may carve different
 * layers at once.
 */
public final class Passages {
  /** For each node, its number of passages and then their XOR. */
  private final int[] tallies;

  public Passages(int nodes) {
    tallies = new int[2 * nodes];
  }

  public void open(int a, int b) {
    tally(a, b, 1);
  }

  void close(int a, int b) {
    tally(a, b, -1);
  }

  /** Returns the whole maze, which must be perfect, as routes to one node. */
  public Routes routesTo(int goal) {
    int nodes = tallies.length / 2;
    int[] next = new int[nodes];
    int[] order = peel(0, nodes, goal, next);
    int[] distances = new int[nodes];
    for (int i = order.length - 1; i >= 0; i--) {
      distances[order[i]] = distances[next[order[i]]] + 1;
    }
    return new Routes(goal, next, distances);
  }

  /**
   * Hangs the tree that spans a range of nodes from a root. Fills in each node's parent, and
   * returns all nodes but the root, children first. All of these count from the range's start.
   */
  int[] peel(int first, int end, int root, int[] parents) {
    int[] left = Arrays.copyOfRange(tallies, 2 * first, 2 * end);
    int[] order = new int[end - first - 1];
    int count = 0;
    parents[root] = Graph.NONE;
    for (int node = 0; node < end - first; node++) {
      // A leaf further on waits for the scan, which keeps the work in the cache.
      for (int leaf = node; leaf <= node && leaf != root && left[2 * leaf] == 1; ) {
        int parent = left[2 * leaf + 1] - first;
        left[2 * leaf] = 0;
        left[2 * parent]--;
        left[2 * parent + 1] ^= leaf + first;
        parents[leaf] = parent;
        order[count++] = leaf;
        leaf = parent;
      }
    }
    return order;
  }

  private void tally(int a, int b, int change) {
    tallies[2 * a] += change;
    tallies[2 * a + 1] ^= b;
    tallies[2 * b] += change;
    tallies[2 * b + 1] ^= a;
  }
}
