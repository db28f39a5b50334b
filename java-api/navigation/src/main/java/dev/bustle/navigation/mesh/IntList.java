package dev.bustle.navigation.mesh;

import java.util.Arrays;

/** A growing list of ints, which also serves as a stack. For one thread. */
public final class IntList {
  private int[] items = new int[16];
  private int size;

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public int get(int index) {
    return items[index];
  }

  public void set(int index, int value) {
    items[index] = value;
  }

  public void add(int value) {
    if (size == items.length) {
      items = Arrays.copyOf(items, 2 * size);
    }
    items[size++] = value;
  }

  public boolean contains(int value) {
    for (int i = 0; i < size; i++) {
      if (items[i] == value) {
        return true;
      }
    }
    return false;
  }

  public int last() {
    return items[size - 1];
  }

  public void reverse() {
    for (int i = 0, j = size - 1; i < j; i++, j--) {
      int swapped = items[i];
      items[i] = items[j];
      items[j] = swapped;
    }
  }

  public int pop() {
    return items[--size];
  }

  public void clear() {
    size = 0;
  }

  /** Drops every item from {@code newSize} on. */
  public void truncate(int newSize) {
    size = newSize;
  }

  public int[] toArray() {
    return Arrays.copyOf(items, size);
  }
}
