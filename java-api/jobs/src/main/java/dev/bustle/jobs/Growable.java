package dev.bustle.jobs;

import java.lang.reflect.Array;

/** A growing array of any primitive type. Its elements lie from {@code first} up to {@code end}. */
final class Growable {
  private static final int MIN_CAPACITY = 16;

  Object array;
  int first;
  int end;

  private final String name;
  private final Class<?> type;
  private int capacity;

  Growable(String name, Class<?> type) {
    this.name = name;
    this.type = type;
    array = Array.newInstance(type, 0);
  }

  /** Returns an empty one of the same type. */
  Growable sibling() {
    return new Growable(name, type);
  }

  int size() {
    return end - first;
  }

  /** Returns the index of a new last element. Read {@code array} only afterwards. */
  int append() {
    if (end == capacity) {
      reserve(1);
    }
    return end++;
  }

  void appendAll(Object source, int offset, int count) {
    reserve(count);
    System.arraycopy(source, offset, array, end, count);
    end += count;
  }

  Object toArray() {
    Object copy = Array.newInstance(type, size());
    System.arraycopy(array, first, copy, 0, size());
    return copy;
  }

  /** Makes room for {@code count} more elements after the end. */
  void reserve(int count) {
    if (count <= capacity - end) {
      return;
    }
    int size = size();
    if (count > Column.MAX_SIZE - size) {
      throw new IllegalStateException(
          "\"%s\" cannot hold more than %s elements. Split it into several."
              .formatted(name, Column.MAX_SIZE));
    }
    // A queue slides back only if that frees half the array, or each add could copy all of it.
    long wanted = Math.max(Math.max(2L * size, MIN_CAPACITY), size + count);
    int newCapacity = (int) Math.max(capacity, Math.min(wanted, Column.MAX_SIZE));
    Object target = newCapacity == capacity ? array : Array.newInstance(type, newCapacity);
    System.arraycopy(array, first, target, 0, size);
    array = target;
    capacity = newCapacity;
    first = 0;
    end = size;
  }
}
