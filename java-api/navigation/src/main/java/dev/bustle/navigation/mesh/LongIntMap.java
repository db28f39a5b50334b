package dev.bustle.navigation.mesh;

/** A hash map from longs to non-negative ints, without boxing. For one thread. */
final class LongIntMap {
  static final int ABSENT = -1;

  private static final int NEAR_SLOTS = 4;

  private long[] keys;

  /** Each value plus one, so that a fresh array is empty. */
  private int[] values;

  private int size;

  LongIntMap(int expected) {
    int capacity = Integer.highestOneBit(Math.max(expected, 8)) * 4;
    keys = new long[capacity];
    values = new int[capacity];
  }

  static long pair(int high, int low) {
    return ((long) high << 32) | Integer.toUnsignedLong(low);
  }

  int get(long key) {
    return values[slot(key)] - 1;
  }

  /** Returns the value that the key had before, or {@link #ABSENT}. */
  int put(long key, int value) {
    int slot = slot(key);
    int previous = values[slot] - 1;
    keys[slot] = key;
    values[slot] = value + 1;
    if (previous == ABSENT && ++size > keys.length / 2) {
      grow();
    }
    return previous;
  }

  private int slot(long key) {
    int mask = keys.length - 1;
    // Pairs of near vertices first try near slots, which keeps a large mesh in the cache.
    int near = ((int) (key >>> 32) * NEAR_SLOTS) & mask;
    for (int slot = near; slot < near + NEAR_SLOTS; slot++) {
      if (values[slot] == 0 || keys[slot] == key) {
        return slot;
      }
    }
    int slot = (int) (((key ^ (key >>> 29)) * 0x9E3779B97F4A7C15L) >>> 36) & mask;
    while (values[slot] != 0 && keys[slot] != key) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    long[] oldKeys = keys;
    int[] oldValues = values;
    keys = new long[2 * oldKeys.length];
    values = new int[keys.length];
    for (int i = 0; i < oldKeys.length; i++) {
      if (oldValues[i] != 0) {
        int slot = slot(oldKeys[i]);
        keys[slot] = oldKeys[i];
        values[slot] = oldValues[i];
      }
    }
  }
}
