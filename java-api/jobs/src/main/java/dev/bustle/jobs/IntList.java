package dev.bustle.jobs;

/** A growable list of ints that parallel jobs can add to. {@link Container} has the rules. */
public final class IntList extends IntSequence {
  private IntList(String name) {
    super(name);
  }

  /** Returns an empty list. Error messages call it by this name. */
  public static IntList create(String name) {
    return new IntList(name);
  }

  /** Sets the element at an index. A batch keeps to its own range, as in a column. */
  public void set(int index, int value) {
    values()[slotToSet(index)] = value;
  }

  /** Removes the last element, and returns it. The list must not be empty. */
  public int removeLast() {
    return values()[takeLast()];
  }
}
