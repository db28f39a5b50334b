package dev.bustle.jobs;

/** A growable list of longs that parallel jobs can add to. {@link Container} has the rules. */
public final class LongList extends LongSequence {
  private LongList(String name) {
    super(name);
  }

  /** Returns an empty list. Error messages call it by this name. */
  public static LongList create(String name) {
    return new LongList(name);
  }

  /** Sets the element at an index. A batch keeps to its own range, as in a column. */
  public void set(int index, long value) {
    values()[slotToSet(index)] = value;
  }

  /** Removes the last element, and returns it. The list must not be empty. */
  public long removeLast() {
    return values()[takeLast()];
  }
}
