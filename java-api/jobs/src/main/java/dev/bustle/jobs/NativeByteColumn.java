package dev.bustle.jobs;

import java.nio.ByteBuffer;

/** A {@link Column} of bytes outside the heap. For loops in Java, {@link ByteColumn} is faster. */
public final class NativeByteColumn extends AbstractByteColumn {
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

  @Override
  public void fill(int from, int to, byte value) {
    beforeWrite(from, to - from);
    for (int i = from; i < to; i++) {
      values.put(i, value);
    }
  }

  @Override
  public void copyFrom(byte[] source, int offset, int index, int count) {
    beforeWrite(index, count);
    checkArray(source.length, offset, count);
    values.put(index, source, offset, count);
  }

  @Override
  public void copyFrom(ByteBuffer source, int index, int count) {
    beforeWrite(index, count);
    checkBuffer(source, count);
    values.put(index, source, source.position(), count);
    source.position(source.position() + count);
  }

  @Override
  public void copyTo(int index, byte[] target, int offset, int count) {
    beforeRead(index, count);
    checkArray(target.length, offset, count);
    values.get(index, target, offset, count);
  }

  @Override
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
