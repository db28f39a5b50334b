package dev.bustle.entities.store;

import java.util.Arrays;

/** A growing list of longs. */
public final class LongList {
  private long[] values = new long[4];
  private int size;

  public int size() {
    return size;
  }

  public long get(int index) {
    return values[index];
  }

  public void set(int index, long value) {
    values[index] = value;
  }

  public void add(long value) {
    reserve(1);
    values[size++] = value;
  }

  public void reserve(int more) {
    if (more > values.length - size) {
      values = Arrays.copyOf(values, Math.max(size + more, size + size / 2));
    }
  }

  public long removeLast() {
    return values[--size];
  }

  public long[] toArray() {
    return Arrays.copyOf(values, size);
  }

  /** Adds values for the caller to set, and returns the array that they end. */
  long[] extend(int more) {
    reserve(more);
    size += more;
    return values;
  }

  void replaceWith(long[] other) {
    values = other.clone();
    size = other.length;
  }
}
