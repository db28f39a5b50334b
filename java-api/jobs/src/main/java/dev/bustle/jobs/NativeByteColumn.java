package dev.bustle.jobs;

import java.nio.ByteBuffer;

/** A {@link Column} of bytes outside the heap. For loops in Java, {@link ByteColumn} is faster. */
public final class NativeByteColumn extends Column {
  private final ByteBuffer values;

  private NativeByteColumn(String name, int length) {
    super(name, length, MAX_SIZE);
    values = allocateNative(length);
  }

  /** Returns a column of {@code length} zeros. Error messages call it by this name. */
  public static NativeByteColumn allocate(String name, int length) {
    return new NativeByteColumn(name, length);
  }

  /** Returns the element at an index. */
  public byte get(int index) {
    beforeGet(index);
    try {
      return values.get(index);
    } catch (IndexOutOfBoundsException e) {
      throw outOfRange(index, 1);
    }
  }

  /** Sets the element at an index. */
  public void set(int index, byte value) {
    beforeSet(index);
    try {
      values.put(index, value);
    } catch (IndexOutOfBoundsException e) {
      throw outOfRange(index, 1);
    }
  }

  /** Sets every element. */
  public void fill(byte value) {
    fill(0, length(), value);
  }

  /** Sets the elements from {@code from} up to, but not including, {@code to}. */
  public void fill(int from, int to, byte value) {
    beforeWrite(from, to - from);
    for (int i = from; i < to; i++) {
      values.put(i, value);
    }
  }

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
  public void copyFrom(byte[] source, int offset, int index, int count) {
    beforeWrite(index, count);
    checkArray(source.length, offset, count);
    values.put(index, source, offset, count);
  }

  /** Sets every element from a buffer with as many remaining, and advances its position. */
  public void copyFrom(ByteBuffer source) {
    checkWholeSource(source.remaining());
    copyFrom(source, 0, length());
  }

  /** Copies a buffer's next {@code count} elements to {@code index} on, and advances it. */
  public void copyFrom(ByteBuffer source, int index, int count) {
    beforeWrite(index, count);
    checkBuffer(source, count);
    values.put(index, source, source.position(), count);
    source.position(source.position() + count);
  }

  /** Copies every element to the start of an array. */
  public void copyTo(byte[] target) {
    copyTo(0, target, 0, length());
  }

  /** Copies {@code count} elements from {@code index} on, to {@code target[offset]} on. */
  public void copyTo(int index, byte[] target, int offset, int count) {
    beforeRead(index, count);
    checkArray(target.length, offset, count);
    values.get(index, target, offset, count);
  }

  /** Puts every element into a buffer, and advances its position. */
  public void copyTo(ByteBuffer target) {
    copyTo(0, target, length());
  }

  /** Puts {@code count} elements from {@code index} on into a buffer, and advances it. */
  public void copyTo(int index, ByteBuffer target, int count) {
    beforeRead(index, count);
    checkBuffer(target, count);
    target.put(target.position(), values, index, count);
    target.position(target.position() + count);
  }

  @Override
  ByteBuffer sliceNative(int index, int count) {
    return values.slice(index, count);
  }
}
