package dev.bustle.jobs;

import java.nio.IntBuffer;
import java.util.Arrays;

/** A {@link Column} of ints on the heap. A loop over it compiles to a loop over an array. */
public final class IntColumn extends AbstractIntColumn {
  private final int[] values;

  private IntColumn(String name, int length) {
    super(name, length, MAX_SIZE);
    values = new int[length];
  }

  /** Returns a column of {@code length} zeros. Error messages call it by this name. */
  public static IntColumn allocate(String name, int length) {
    return new IntColumn(name, length);
  }

  /** Returns the element at an index. */
  public int get(int index) {
    beforeGet(index);
    return values[index];
  }

  /** Sets the element at an index. */
  public void set(int index, int value) {
    beforeSet(index);
    values[index] = value;
  }

  @Override
  public void fill(int from, int to, int value) {
    beforeWrite(from, to - from);
    Arrays.fill(values, from, to, value);
  }

  @Override
  public void copyFrom(int[] source, int offset, int index, int count) {
    beforeWrite(index, count);
    checkArray(source.length, offset, count);
    System.arraycopy(source, offset, values, index, count);
  }

  @Override
  public void copyFrom(IntBuffer source, int index, int count) {
    beforeWrite(index, count);
    checkBuffer(source, count);
    source.get(values, index, count);
  }

  @Override
  public void copyTo(int index, int[] target, int offset, int count) {
    beforeRead(index, count);
    checkArray(target.length, offset, count);
    System.arraycopy(values, index, target, offset, count);
  }

  @Override
  public void copyTo(int index, IntBuffer target, int count) {
    beforeRead(index, count);
    checkBuffer(target, count);
    target.put(values, index, count);
  }
}
