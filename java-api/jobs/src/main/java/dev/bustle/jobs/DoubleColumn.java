package dev.bustle.jobs;

import dev.bustle.support.Heap;
import java.nio.DoubleBuffer;
import java.util.Arrays;

/** A {@link Column} of doubles on the heap. A loop over it compiles to a loop over an array. */
public final class DoubleColumn extends Column {
  private final double[] values;

  private DoubleColumn(String name, int length) {
    super(name, length, MAX_SIZE);
    Heap.require(length, Double.BYTES, "elements of a column");
    values = new double[length];
  }

  /** Returns a column of {@code length} zeros. Error messages call it by this name. */
  public static DoubleColumn allocate(String name, int length) {
    return new DoubleColumn(name, length);
  }

  /** Returns the element at an index. */
  public double get(int index) {
    beforeGet(index);
    return values[index];
  }

  /** Sets the element at an index. */
  public void set(int index, double value) {
    beforeSet(index);
    values[index] = value;
  }

  /** Sets every element. */
  public void fill(double value) {
    fill(0, length(), value);
  }

  /** Sets the elements from {@code from} up to, but not including, {@code to}. */
  public void fill(int from, int to, double value) {
    beforeWrite(from, to - from);
    Arrays.fill(values, from, to, value);
  }

  /** Returns a copy of the elements. */
  public double[] toArray() {
    double[] copy = new double[length()];
    copyTo(copy);
    return copy;
  }

  /** Sets every element from an array of the same length. */
  public void copyFrom(double[] source) {
    checkWholeSource(source.length);
    copyFrom(source, 0, 0, length());
  }

  /** Copies {@code count} elements from {@code source[offset]} on, to {@code index} on. */
  public void copyFrom(double[] source, int offset, int index, int count) {
    beforeWrite(index, count);
    checkArray(source.length, offset, count);
    System.arraycopy(source, offset, values, index, count);
  }

  /** Sets every element from a buffer with as many remaining, and advances its position. */
  public void copyFrom(DoubleBuffer source) {
    checkWholeSource(source.remaining());
    copyFrom(source, 0, length());
  }

  /** Copies a buffer's next {@code count} elements to {@code index} on, and advances it. */
  public void copyFrom(DoubleBuffer source, int index, int count) {
    beforeWrite(index, count);
    checkBuffer(source, count);
    source.get(values, index, count);
  }

  /** Copies every element to the start of an array. */
  public void copyTo(double[] target) {
    copyTo(0, target, 0, length());
  }

  /** Copies {@code count} elements from {@code index} on, to {@code target[offset]} on. */
  public void copyTo(int index, double[] target, int offset, int count) {
    beforeRead(index, count);
    checkArray(target.length, offset, count);
    System.arraycopy(values, index, target, offset, count);
  }

  /** Puts every element into a buffer, and advances its position. */
  public void copyTo(DoubleBuffer target) {
    copyTo(0, target, length());
  }

  /** Puts {@code count} elements from {@code index} on into a buffer, and advances it. */
  public void copyTo(int index, DoubleBuffer target, int count) {
    beforeRead(index, count);
    checkBuffer(target, count);
    target.put(values, index, count);
  }
}
