package dev.bustle.plugins;

import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;

/**
 * The rows that a {@link KernelTwin} works on. A column's buffer starts at the batch's first row,
 * is read-only unless the kernel writes it, and lasts until the twin returns.
 */
public interface KernelBatch {
  /** Returns the index of row 0 in the whole job. */
  int first();

  /** Returns the number of rows. */
  int count();

  /** Returns a column or table of floats. */
  FloatBuffer floats(String column);

  /** Returns a column or table of ints. */
  IntBuffer ints(String column);

  /** Returns a column or table of bytes. */
  ByteBuffer bytes(String column);

  /** Returns a column of longs. */
  LongBuffer longs(String column);

  /** Returns a column of doubles. */
  DoubleBuffer doubles(String column);

  /** Returns a float or double parameter. */
  double real(String parameter);

  /** Returns a byte, int or long parameter. */
  long integer(String parameter);
}
