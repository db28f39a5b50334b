package dev.bustle.jobs;

import java.nio.FloatBuffer;
import java.util.Arrays;

/** A {@link Column} of floats on the heap. A loop over it compiles to a loop over an array. */
public final class FloatColumn extends AbstractFloatColumn {
  private final float[] values;

  private FloatColumn(String name, int length) {
    super(name, length, MAX_SIZE);
    values = new float[length];
  }

  /** Returns a column of {@code length} zeros. Error messages call it by this name. */
  public static FloatColumn allocate(String name, int length) {
    return new FloatColumn(name, length);
  }

  /** Returns the element at an index. */
  public float get(int index) {
    beforeGet(index);
    return values[index];
  }

  /** Sets the element at an index. */
  public void set(int index, float value) {
    beforeSet(index);
    values[index] = value;
  }

  @Override
  public void fill(int from, int to, float value) {
    beforeWrite(from, to - from);
    Arrays.fill(values, from, to, value);
  }

  @Override
  public void copyFrom(float[] source, int offset, int index, int count) {
    beforeWrite(index, count);
    checkArray(source.length, offset, count);
    System.arraycopy(source, offset, values, index, count);
  }

  @Override
  public void copyFrom(FloatBuffer source, int index, int count) {
    beforeWrite(index, count);
    checkBuffer(source, count);
    source.get(values, index, count);
  }

  @Override
  public void copyTo(int index, float[] target, int offset, int count) {
    beforeRead(index, count);
    checkArray(target.length, offset, count);
    System.arraycopy(values, index, target, offset, count);
  }

  @Override
  public void copyTo(int index, FloatBuffer target, int count) {
    beforeRead(index, count);
    checkBuffer(target, count);
    target.put(values, index, count);
  }
}
