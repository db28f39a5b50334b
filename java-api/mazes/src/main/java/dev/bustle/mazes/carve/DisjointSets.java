package dev.bustle.mazes.carve;

import java.util.Arrays;

/** Union-find, by size and with path halving. */
public final class DisjointSets {
  /** A root holds its set's size, negated. */
  private final int[] parents;

  public DisjointSets(int size) {
    parents = new int[size];
    Arrays.fill(parents, -1);
  }

  /** Returns false if the two were in one set already. */
  public boolean join(int a, int b) {
    int rootA = root(a);
    int rootB = root(b);
    if (rootA == rootB) {
      return false;
    }
    int larger = parents[rootA] <= parents[rootB] ? rootA : rootB;
    int smaller = rootA ^ rootB ^ larger;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    return true;
  }

  private int root(int member) {
    int at = member;
    while (parents[at] >= 0) {
      int parent = parents[at];
      if (parents[parent] >= 0) {
        parents[at] = parents[parent];
      }
      at = parents[at];
    }
    return at;
  }
}
