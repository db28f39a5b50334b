package dev.bustle.jobs;

import dev.bustle.support.Heap;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** A {@link Column} of bytes on the heap. A loop over it compiles to a loop over an array. */
public final class ByteColumn extends Column {
  private final byte[] values;

  private ByteColumn(String name, int length) {
    super(name, length, MAX_SIZE);
    Heap.require(length, Byte.BYTES, "elements of a column");
    values = new byte[length];
  }

  /** Returns a column of {@code length} zeros. Error messages call it by this name. */
  public static ByteColumn allocate(String name, int length) {
    return new ByteColumn(name, length);
  }

  /** Returns the element at an index. */
  public byte get(int index) {
    beforeGet(index);
    return values[index];
  }

  /** Sets the element at an index. */
  public void set(int index, byte value) {
    beforeSet(index);
    values[index] = value;
  }

  /** Sets every element. */
  public void fill(byte value) {
    fill(0, length(), value);
  }

  /** Sets the elements from {@code from} up to, but not including, {@code to}. */
  public void fill(int from, int to, byte value) {
    beforeWrite(from, to - from);
    Arrays.fill(values, from, to, value);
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
    System.arraycopy(source, offset, values, index, count);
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
    source.get(values, index, count);
  }

  /** Copies every element to the start of an array. */
  public void copyTo(byte[] target) {
    copyTo(0, target, 0, length());
  }

  /** Copies {@code count} elements from {@code index} on, to {@code target[offset]} on. */
  public void copyTo(int index, byte[] target, int offset, int count) {
    beforeRead(index, count);
    checkArray(target.length, offset, count);
    System.arraycopy(values, index, target, offset, count);
  }

  /** Puts every element into a buffer, and advances its position. */
  public void copyTo(ByteBuffer target) {
    copyTo(0, target, length());
  }

  /** Puts {@code count} elements from {@code index} on into a buffer, and advances it. */
  public void copyTo(int index, ByteBuffer target, int count) {
    beforeRead(index, count);
    checkBuffer(target, count);
    target.put(values, index, count);
  }
}
