package dev.bustle.jobs;

/**
 * A first-in, first-out queue of longs that parallel jobs can add to. {@link Container} has the
 * rules.
 */
public final class LongQueue extends Sequence {
  private LongQueue(String name) {
    super(name, long.class);
  }

  /** Returns an empty queue. Error messages call it by this name. */
  public static LongQueue create(String name) {
    return new LongQueue(name);
  }

  /** Adds an element at the end. */
  public void add(long value) {
    Growable tail = tail();
    int slot = tail.append();
    ((long[]) tail.array)[slot] = value;
  }

  /** Adds {@code count} elements from {@code source[offset]} on. */
  public void addAll(long[] source, int offset, int count) {
    appendAll(source, source.length, offset, count);
  }

  /** Returns the element at an index, where 0 is the oldest. */
  public long get(int index) {
    return values()[slotToGet(index)];
  }

  /** Removes the oldest element, and returns it. The queue must not be empty. */
  public long removeFirst() {
    return values()[takeFirst()];
  }

  /** Returns a copy of the elements. */
  public long[] toArray() {
    return (long[]) copy();
  }

  private long[] values() {
    return (long[]) elements.array;
  }
}
