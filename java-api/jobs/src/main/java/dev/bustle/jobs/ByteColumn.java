package dev.bustle.jobs;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** A {@link Column} of bytes on the heap. A loop over it compiles to a loop over an array. */
public final class ByteColumn extends AbstractByteColumn {
  private final byte[] values;

  private ByteColumn(String name, int length) {
    super(name, length, MAX_SIZE);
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

  @Override
  public void fill(int from, int to, byte value) {
    beforeWrite(from, to - from);
    Arrays.fill(values, from, to, value);
  }

  @Override
  public void copyFrom(byte[] source, int offset, int index, int count) {
    beforeWrite(index, count);
    checkArray(source.length, offset, count);
    System.arraycopy(source, offset, values, index, count);
  }

  @Override
  public void copyFrom(ByteBuffer source, int index, int count) {
    beforeWrite(index, count);
    checkBuffer(source, count);
    source.get(values, index, count);
  }

  @Override
  public void copyTo(int index, byte[] target, int offset, int count) {
    beforeRead(index, count);
    checkArray(target.length, offset, count);
    System.arraycopy(values, index, target, offset, count);
  }

  @Override
  public void copyTo(int index, ByteBuffer target, int count) {
    beforeRead(index, count);
    checkBuffer(target, count);
    target.put(values, index, count);
  }
}
