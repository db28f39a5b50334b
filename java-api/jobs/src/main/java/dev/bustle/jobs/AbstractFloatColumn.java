package dev.bustle.jobs;

import java.nio.FloatBuffer;

/** The bulk methods that heap and native columns of floats share. */
abstract sealed class AbstractFloatColumn extends Column permits FloatColumn, NativeFloatColumn {
  AbstractFloatColumn(String name, int length, int maxLength) {
    super(name, length, maxLength);
  }

  /** Sets every element. */
  public void fill(float value) {
    fill(0, length(), value);
  }

  /** Sets the elements from {@code from} up to, but not including, {@code to}. */
  public abstract void fill(int from, int to, float value);

  /** Returns a copy of the elements. */
  public float[] toArray() {
    float[] copy = new float[length()];
    copyTo(copy);
    return copy;
  }

  /** Sets every element from an array of the same length. */
  public void copyFrom(float[] source) {
    checkWholeSource(source.length);
    copyFrom(source, 0, 0, length());
  }

  /** Copies {@code count} elements from {@code source[offset]} on, to {@code index} on. */
  public abstract void copyFrom(float[] source, int offset, int index, int count);

  /** Sets every element from a buffer with as many remaining, and advances its position. */
  public void copyFrom(FloatBuffer source) {
    checkWholeSource(source.remaining());
    copyFrom(source, 0, length());
  }

  /** Copies a buffer's next {@code count} elements to {@code index} on, and advances it. */
  public abstract void copyFrom(FloatBuffer source, int index, int count);

  /** Copies every element to the start of an array. */
  public void copyTo(float[] target) {
    copyTo(0, target, 0, length());
  }

  /** Copies {@code count} elements from {@code index} on, to {@code target[offset]} on. */
  public abstract void copyTo(int index, float[] target, int offset, int count);

  /** Puts every element into a buffer, and advances its position. */
  public void copyTo(FloatBuffer target) {
    copyTo(0, target, length());
  }

  /** Puts {@code count} elements from {@code index} on into a buffer, and advances it. */
  public abstract void copyTo(int index, FloatBuffer target, int count);
}
