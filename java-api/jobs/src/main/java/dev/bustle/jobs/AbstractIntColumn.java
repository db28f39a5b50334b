package dev.bustle.jobs;

import java.nio.IntBuffer;

/** The bulk methods that heap and native columns of ints share. */
abstract sealed class AbstractIntColumn extends Column permits IntColumn, NativeIntColumn {
  AbstractIntColumn(String name, int length, int maxLength) {
    super(name, length, maxLength);
  }

  /** Sets every element. */
  public void fill(int value) {
    fill(0, length(), value);
  }

  /** Sets the elements from {@code from} up to, but not including, {@code to}. */
  public abstract void fill(int from, int to, int value);

  /** Returns a copy of the elements. */
  public int[] toArray() {
    int[] copy = new int[length()];
    copyTo(copy);
    return copy;
  }

  /** Sets every element from an array of the same length. */
  public void copyFrom(int[] source) {
    checkWholeSource(source.length);
    copyFrom(source, 0, 0, length());
  }

  /** Copies {@code count} elements from {@code source[offset]} on, to {@code index} on. */
  public abstract void copyFrom(int[] source, int offset, int index, int count);

  /** Sets every element from a buffer with as many remaining, and advances its position. */
  public void copyFrom(IntBuffer source) {
    checkWholeSource(source.remaining());
    copyFrom(source, 0, length());
  }

  /** Copies a buffer's next {@code count} elements to {@code index} on, and advances it. */
  public abstract void copyFrom(IntBuffer source, int index, int count);

  /** Copies every element to the start of an array. */
  public void copyTo(int[] target) {
    copyTo(0, target, 0, length());
  }

  /** Copies {@code count} elements from {@code index} on, to {@code target[offset]} on. */
  public abstract void copyTo(int index, int[] target, int offset, int count);

  /** Puts every element into a buffer, and advances its position. */
  public void copyTo(IntBuffer target) {
    copyTo(0, target, length());
  }

  /** Puts {@code count} elements from {@code index} on into a buffer, and advances it. */
  public abstract void copyTo(int index, IntBuffer target, int count);
}
