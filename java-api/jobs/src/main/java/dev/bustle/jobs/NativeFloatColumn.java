package dev.bustle.jobs;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;

/**
 * A {@link Column} of floats outside the heap. For loops in Java, {@link FloatColumn} is faster.
 */
public final class NativeFloatColumn extends AbstractFloatColumn {
  private final ByteBuffer bytes;
  private final FloatBuffer values;

  private NativeFloatColumn(String name, int length) {
    super(name, length, MAX_SIZE / Float.BYTES);
    bytes = allocateNative(length * Float.BYTES);
    values = bytes.asFloatBuffer();
  }

  /** Returns a column of {@code length} zeros. Error messages call it by this name. */
  public static NativeFloatColumn allocate(String name, int length) {
    return new NativeFloatColumn(name, length);
  }

  /** Returns the element at an index. */
  public float get(int index) {
    beforeGet(index);
    try {
      return values.get(index);
    } catch (IndexOutOfBoundsException e) {
      throw outOfRange(index, 1);
    }
  }

  /** Sets the element at an index. */
  public void set(int index, float value) {
    beforeSet(index);
    try {
      values.put(index, value);
    } catch (IndexOutOfBoundsException e) {
      throw outOfRange(index, 1);
    }
  }

  @Override
  public void fill(int from, int to, float value) {
    beforeWrite(from, to - from);
    for (int i = from; i < to; i++) {
      values.put(i, value);
    }
  }

  @Override
  public void copyFrom(float[] source, int offset, int index, int count) {
    beforeWrite(index, count);
    checkArray(source.length, offset, count);
    values.put(index, source, offset, count);
  }

  @Override
  public void copyFrom(FloatBuffer source, int index, int count) {
    beforeWrite(index, count);
    checkBuffer(source, count);
    values.put(index, source, source.position(), count);
    source.position(source.position() + count);
  }

  @Override
  public void copyTo(int index, float[] target, int offset, int count) {
    beforeRead(index, count);
    checkArray(target.length, offset, count);
    values.get(index, target, offset, count);
  }

  @Override
  public void copyTo(int index, FloatBuffer target, int count) {
    beforeRead(index, count);
    checkBuffer(target, count);
    target.put(target.position(), values, index, count);
    target.position(target.position() + count);
  }

  @Override
  ByteBuffer sliceNative(int index, int count) {
    return bytes.slice(index * Float.BYTES, count * Float.BYTES);
  }
}
