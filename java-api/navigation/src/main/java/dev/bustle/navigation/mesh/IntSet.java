package dev.bustle.navigation.mesh;

import java.util.Arrays;

/** Numbers from 0 up, in the order added. Clearing costs only what was added. For one thread. */
public final class IntSet {
  private final IntList members = new IntList();
  private boolean[] held = new boolean[64];

  /** Returns whether the number is new. */
  public boolean add(int number) {
    if (number >= held.length) {
      held = Arrays.copyOf(held, 2 * number);
    }
    if (held[number]) {
      return false;
    }
    held[number] = true;
    members.add(number);
    return true;
  }

  public boolean contains(int number) {
    return number < held.length && held[number];
  }

  public int size() {
    return members.size();
  }

  public int get(int index) {
    return members.get(index);
  }

  public void clear() {
    while (!members.isEmpty()) {
      held[members.pop()] = false;
    }
  }

  /** Empties the set, and returns what it held in rising order. */
  int[] take() {
    int[] taken = members.toArray();
    Arrays.sort(taken);
    clear();
    return taken;
  }
}
