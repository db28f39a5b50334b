package dev.bustle.navigation.path;

import java.util.Arrays;

/** A priority queue of node numbers by cost. Of equal costs, the latest node comes first. */
public final class MinHeap {
  /** Costs are never negative, so their bits sort as they do. */
  private long[] keys = new long[64];

  private int size;

  public void clear() {
    size = 0;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public void add(float cost, int node) {
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, 2 * size);
    }
    siftUp(size++, key(cost, node));
  }

  public int remove() {
    long first = keys[0];
    size--;
    siftDown(keys[size]);
    return ~(int) first;
  }

  /** Adds a node and removes the cheapest, which costs nothing when that is the same one. */
  int addAndRemove(float cost, int node) {
    long key = key(cost, node);
    if (size == 0 || key < keys[0]) {
      return node;
    }
    long first = keys[0];
    siftDown(key);
    return ~(int) first;
  }

  private static long key(float cost, int node) {
    return ((long) Float.floatToRawIntBits(cost) << 32) | Integer.toUnsignedLong(~node);
  }

  private void siftUp(int start, long key) {
    int at = start;
    while (at > 0 && keys[(at - 1) >> 1] > key) {
      keys[at] = keys[(at - 1) >> 1];
      at = (at - 1) >> 1;
    }
    keys[at] = key;
  }

  /** Sinks the hole to the bottom without a branch to mispredict, then lifts the key into place. */
  private void siftDown(long key) {
    int at = 0;
    for (int child = 1; child + 1 < size; child = 2 * at + 1) {
      child += (int) ((keys[child + 1] - keys[child]) >>> 63);
      keys[at] = keys[child];
      at = child;
    }
    if (2 * at + 2 == size) {
      keys[at] = keys[size - 1];
      at = size - 1;
    }
    siftUp(at, key);
  }
}
