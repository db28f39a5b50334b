package dev.bustle.jobs;

/**
 * A first-in, first-out queue of ints that parallel jobs can add to. {@link Container} has the
 * rules.
 */
public final class IntQueue extends Sequence {
  private IntQueue(String name) {
    super(name, int.class);
  }

  /** Returns an empty queue. Error messages call it by this name. */
  public static IntQueue create(String name) {
    return new IntQueue(name);
  }

  /** Adds an element at the end. */
  public void add(int value) {
    Growable tail = tail();
    int slot = tail.append();
    ((int[]) tail.array)[slot] = value;
  }

  /** Adds {@code count} elements from {@code source[offset]} on. */
  public void addAll(int[] source, int offset, int count) {
    appendAll(source, source.length, offset, count);
  }

  /** Returns the element at an index, where 0 is the oldest. */
  public int get(int index) {
    return values()[slotToGet(index)];
  }

  /** Removes the oldest element, and returns it. The queue must not be empty. */
  public int removeFirst() {
    return values()[takeFirst()];
  }

  /** Returns a copy of the elements. */
  public int[] toArray() {
    return (int[]) copy();
  }

  private int[] values() {
    return (int[]) elements.array;
  }
}
