package dev.bustle.entities.store;

import java.lang.reflect.Array;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Operations on a column, which is an array of any type. */
public final class Columns {
  private Columns() {}

  /** Returns a value's bits. Every NaN has the same, since processors differ in which they make. */
  public static long get(Object column, int row) {
    if (column instanceof float[] values) {
      return Float.floatToIntBits(values[row]);
    } else if (column instanceof int[] values) {
      return values[row];
    } else if (column instanceof long[] values) {
      return values[row];
    } else if (column instanceof boolean[] values) {
      return values[row] ? 1 : 0;
    } else if (column instanceof double[] values) {
      return Double.doubleToLongBits(values[row]);
    }
    return Array.getLong(column, row);
  }

  /** Sets a value from its bits. A column of references gets null. */
  public static void set(Object column, int row, long bits) {
    if (column instanceof float[] values) {
      values[row] = Float.intBitsToFloat((int) bits);
    } else if (column instanceof int[] values) {
      values[row] = (int) bits;
    } else if (column instanceof long[] values) {
      values[row] = bits;
    } else if (column instanceof boolean[] values) {
      values[row] = bits != 0;
    } else if (column instanceof double[] values) {
      values[row] = Double.longBitsToDouble(bits);
    } else if (column instanceof byte[] values) {
      values[row] = (byte) bits;
    } else if (column instanceof short[] values) {
      values[row] = (short) bits;
    } else if (column instanceof char[] values) {
      values[row] = (char) bits;
    } else {
      ((@Nullable Object[]) column)[row] = null;
    }
  }

  static void copy(Object source, int from, Object target, int to) {
    if (source instanceof float[] values) {
      ((float[]) target)[to] = values[from];
    } else if (source instanceof int[] values) {
      ((int[]) target)[to] = values[from];
    } else if (source instanceof long[] values) {
      ((long[]) target)[to] = values[from];
    } else {
      System.arraycopy(source, from, target, to, 1);
    }
  }

  /** Tells whether a value is what a new array holds. */
  static boolean isZero(Object column, int row) {
    return column instanceof Object[] references ? references[row] == null : get(column, row) == 0;
  }

  /** Repeats the value at {@code from} up to {@code to}. */
  static void repeat(Object column, int from, int to) {
    for (int done = 1; done < to - from; done *= 2) {
      System.arraycopy(column, from, column, from + done, Math.min(done, to - from - done));
    }
  }

  /** The common types have a branch each because HotSpot then skips zeroing the new array. */
  static Object copyOf(Object column, int length) {
    if (column instanceof float[] values) {
      return Arrays.copyOf(values, length);
    } else if (column instanceof int[] values) {
      return Arrays.copyOf(values, length);
    } else if (column instanceof long[] values) {
      return Arrays.copyOf(values, length);
    }
    Object copy = Array.newInstance(column.getClass().getComponentType(), length);
    System.arraycopy(column, 0, copy, 0, Math.min(length, Array.getLength(column)));
    return copy;
  }

  /** Returns a buffer that shares nothing with the given one. */
  public static long @Nullable [] copyOfBuffer(@Nullable Object buffer, int fields) {
    return buffer instanceof long[] words && words[0] > 0
        ? Arrays.copyOf(words, 1 + (int) words[0] * fields)
        : null;
  }
}
