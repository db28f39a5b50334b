package dev.bustle.jobs;

/** What a list and a queue of ints have in common. */
public abstract sealed class IntSequence extends Sequence permits IntList, IntQueue {
  IntSequence(String name) {
    super(name, int.class);
  }

  /** Adds an element at the end. */
  public final void add(int value) {
    Growable tail = tail();
    int slot = tail.append();
    ((int[]) tail.array)[slot] = value;
  }

  /** Adds {@code count} elements from {@code source[offset]} on. */
  public final void addAll(int[] source, int offset, int count) {
    appendAll(source, source.length, offset, count);
  }

  /** Returns the element at an index, where 0 is the oldest. */
  public final int get(int index) {
    return values()[slotToGet(index)];
  }

  /** Returns a copy of the elements. */
  public final int[] toArray() {
    return (int[]) copy();
  }

  final int[] values() {
    return (int[]) elements.array;
  }
}
