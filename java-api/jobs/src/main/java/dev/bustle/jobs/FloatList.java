package dev.bustle.jobs;

/** A growable list of floats that parallel jobs can add to. {@link Container} has the rules. */
public final class FloatList extends Sequence {
  private FloatList(String name) {
    super(name, float.class);
  }

  /** Returns an empty list. Error messages call it by this name. */
  public static FloatList create(String name) {
    return new FloatList(name);
  }

  /** Adds an element at the end. */
  public void add(float value) {
    Growable tail = tail();
    int slot = tail.append();
    ((float[]) tail.array)[slot] = value;
  }

  /** Adds {@code count} elements from {@code source[offset]} on. */
  public void addAll(float[] source, int offset, int count) {
    appendAll(source, source.length, offset, count);
  }

  /** Returns the element at an index. */
  public float get(int index) {
    return values()[slotToGet(index)];
  }

  /** Sets the element at an index. A batch keeps to its own range, as in a column. */
  public void set(int index, float value) {
    values()[slotToSet(index)] = value;
  }

  /** Removes the last element, and returns it. The list must not be empty. */
  public float removeLast() {
    return values()[takeLast()];
  }

  /** Returns a copy of the elements. */
  public float[] toArray() {
    return (float[]) copy();
  }

  private float[] values() {
    return (float[]) elements.array;
  }
}
