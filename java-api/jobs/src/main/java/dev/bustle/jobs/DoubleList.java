package dev.bustle.jobs;

/** A growable list of doubles that parallel jobs can add to. {@link Container} has the rules. */
public final class DoubleList extends Sequence {
  private DoubleList(String name) {
    super(name, double.class);
  }

  /** Returns an empty list. Error messages call it by this name. */
  public static DoubleList create(String name) {
    return new DoubleList(name);
  }

  /** Adds an element at the end. */
  public void add(double value) {
    Growable tail = tail();
    int slot = tail.append();
    ((double[]) tail.array)[slot] = value;
  }

  /** Adds {@code count} elements from {@code source[offset]} on. */
  public void addAll(double[] source, int offset, int count) {
    appendAll(source, source.length, offset, count);
  }

  /** Returns the element at an index. */
  public double get(int index) {
    return values()[slotToGet(index)];
  }

  /** Sets the element at an index. A batch keeps to its own range, as in a column. */
  public void set(int index, double value) {
    values()[slotToSet(index)] = value;
  }

  /** Removes the last element, and returns it. The list must not be empty. */
  public double removeLast() {
    return values()[takeLast()];
  }

  /** Returns a copy of the elements. */
  public double[] toArray() {
    return (double[]) copy();
  }

  private double[] values() {
    return (double[]) elements.array;
  }
}
