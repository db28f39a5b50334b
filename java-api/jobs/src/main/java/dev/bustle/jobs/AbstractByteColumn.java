package dev.bustle.jobs;

import java.nio.ByteBuffer;

/** The bulk methods that heap and native columns of bytes share. */
abstract sealed class AbstractByteColumn extends Column permits ByteColumn, NativeByteColumn {
  AbstractByteColumn(String name, int length, int maxLength) {
    super(name, length, maxLength);
  }

  /** Sets every element. */
  public void fill(byte value) {
    fill(0, length(), value);
  }

  /** Sets the elements from {@code from} up to, but not including, {@code to}. */
  public abstract void fill(int from, int to, byte value);

  /** Returns a copy of the elements. */
  public byte[] toArray() {
    byte[] copy = new byte[length()];
    copyTo(copy);
    return copy;
  }

  /** Sets every element from an array of the same length. */
  public void copyFrom(byte[] source) {
    checkWholeSource(source.length);
    copyFrom(source, 0, 0, length());
  }

  /** Copies {@code count} elements from {@code source[offset]} on, to {@code index} on. */
  public abstract void copyFrom(byte[] source, int offset, int index, int count);

  /** Sets every element from a buffer with as many remaining, and advances its position. */
  public void copyFrom(ByteBuffer source) {
    checkWholeSource(source.remaining());
    copyFrom(source, 0, length());
  }

  /** Copies a buffer's next {@code count} elements to {@code index} on, and advances it. */
  public abstract void copyFrom(ByteBuffer source, int index, int count);

  /** Copies every element to the start of an array. */
  public void copyTo(byte[] target) {
    copyTo(0, target, 0, length());
  }

  /** Copies {@code count} elements from {@code index} on, to {@code target[offset]} on. */
  public abstract void copyTo(int index, byte[] target, int offset, int count);

  /** Puts every element into a buffer, and advances its position. */
  public void copyTo(ByteBuffer target) {
    copyTo(0, target, length());
  }

  /** Puts {@code count} elements from {@code index} on into a buffer, and advances it. */
  public abstract void copyTo(int index, ByteBuffer target, int count);
}
