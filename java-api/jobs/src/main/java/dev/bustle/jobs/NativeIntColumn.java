package dev.bustle.jobs;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;

/** A {@link Column} of ints outside the heap. For loops in Java, {@link IntColumn} is faster. */
public final class NativeIntColumn extends AbstractIntColumn {
  private final ByteBuffer bytes;
  private final IntBuffer values;

  private NativeIntColumn(String name, int length) {
    super(name, length, MAX_SIZE / Integer.BYTES);
    bytes = allocateNative(length * Integer.BYTES);
    values = bytes.asIntBuffer();
  }

  /** Returns a column of {@code length} zeros. Error messages call it by this name. */
  public static NativeIntColumn allocate(String name, int length) {
    return new NativeIntColumn(name, length);
  }

  /** Returns the element at an index. */
  public int get(int index) {
    beforeGet(index);
    try {
      return values.get(index);
    } catch (IndexOutOfBoundsException e) {
      throw outOfRange(index, 1);
    }
  }

  /** Sets the element at an index. */
  public void set(int index, int value) {
    beforeSet(index);
    try {
      values.put(index, value);
    } catch (IndexOutOfBoundsException e) {
      throw outOfRange(index, 1);
    }
  }

  @Override
  public void fill(int from, int to, int value) {
    beforeWrite(from, to - from);
    for (int i = from; i < to; i++) {
      values.put(i, value);
    }
  }

  @Override
  public void copyFrom(int[] source, int offset, int index, int count) {
    beforeWrite(index, count);
    checkArray(source.length, offset, count);
    values.put(index, source, offset, count);
  }

  @Override
  public void copyFrom(IntBuffer source, int index, int count) {
    beforeWrite(index, count);
    checkBuffer(source, count);
    values.put(index, source, source.position(), count);
    source.position(source.position() + count);
  }

  @Override
  public void copyTo(int index, int[] target, int offset, int count) {
    beforeRead(index, count);
    checkArray(target.length, offset, count);
    values.get(index, target, offset, count);
  }

  @Override
  public void copyTo(int index, IntBuffer target, int count) {
    beforeRead(index, count);
    checkBuffer(target, count);
    target.put(target.position(), values, index, count);
    target.position(target.position() + count);
  }

  @Override
  ByteBuffer sliceNative(int index, int count) {
    return bytes.slice(index * Integer.BYTES, count * Integer.BYTES);
  }
}
