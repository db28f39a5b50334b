package dev.bustle.jobs;

/** What a list and a queue of longs have in common. */
public abstract sealed class LongSequence extends Sequence permits LongList, LongQueue {
  LongSequence(String name) {
    super(name, long.class);
  }

  /** Adds an element at the end. */
  public final void add(long value) {
    Growable tail = tail();
    int slot = tail.append();
    ((long[]) tail.array)[slot] = value;
  }

  /** Adds {@code count} elements from {@code source[offset]} on. */
  public final void addAll(long[] source, int offset, int count) {
    appendAll(source, source.length, offset, count);
  }

  /** Returns the element at an index, where 0 is the oldest. */
  public final long get(int index) {
    return values()[slotToGet(index)];
  }

  /** Returns a copy of the elements. */
  public final long[] toArray() {
    return (long[]) copy();
  }

  final long[] values() {
    return (long[]) elements.array;
  }
}
