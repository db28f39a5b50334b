package dev.bustle.jobs;

/** A growable list of longs that parallel jobs can add to. {@link Container} has the rules. */
public final class LongList extends Sequence {
  private LongList(String name) {
    super(name, long.class);
  }

  /** Returns an empty list. Error messages call it by this name. */
  public static LongList create(String name) {
    return new LongList(name);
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

  /** Returns the element at an index. */
  public long get(int index) {
    return values()[slotToGet(index)];
  }

  /** Sets the element at an index. A batch keeps to its own range, as in a column. */
  public void set(int index, long value) {
    values()[slotToSet(index)] = value;
  }

  /** Removes the last element, and returns it. The list must not be empty. */
  public long removeLast() {
    return values()[takeLast()];
  }

  /** Returns a copy of the elements. */
  public long[] toArray() {
    return (long[]) copy();
  }

  private long[] values() {
    return (long[]) elements.array;
  }
}
