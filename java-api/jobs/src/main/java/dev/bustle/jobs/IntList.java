package dev.bustle.jobs;

/** A growable list of ints that parallel jobs can add to. {@link Container} has the rules. */
public final class IntList extends Sequence {
  private IntList(String name) {
    super(name, int.class);
  }

  /** Returns an empty list. Error messages call it by this name. */
  public static IntList create(String name) {
    return new IntList(name);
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

  /** Returns the element at an index. */
  public int get(int index) {
    return values()[slotToGet(index)];
  }

  /** Sets the element at an index. A batch keeps to its own range, as in a column. */
  public void set(int index, int value) {
    values()[slotToSet(index)] = value;
  }

  /** Removes the last element, and returns it. The list must not be empty. */
  public int removeLast() {
    return values()[takeLast()];
  }

  /** Returns a copy of the elements. */
  public int[] toArray() {
    return (int[]) copy();
  }

  private int[] values() {
    return (int[]) elements.array;
  }
}
