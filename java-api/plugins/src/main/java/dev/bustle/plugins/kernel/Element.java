package dev.bustle.plugins.kernel;

import dev.bustle.jobs.ByteColumn;
import dev.bustle.jobs.Column;
import dev.bustle.jobs.DoubleColumn;
import dev.bustle.jobs.FloatColumn;
import dev.bustle.jobs.IntColumn;
import dev.bustle.jobs.LongColumn;
import dev.bustle.jobs.NativeByteColumn;
import dev.bustle.jobs.NativeFloatColumn;
import dev.bustle.jobs.NativeIntColumn;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * The type of a column or parameter, in the order of {@code plugin.h}. Buffers are in native order.
 */
public enum Element {
  FLOAT(float.class, Float.BYTES),
  INT(int.class, Integer.BYTES),
  BYTE(byte.class, Byte.BYTES),
  LONG(long.class, Long.BYTES),
  DOUBLE(double.class, Double.BYTES);

  private static final List<Element> ALL = List.of(values());

  public final Class<?> type;
  public final int bytes;

  Element(Class<?> type, int bytes) {
    this.type = type;
    this.bytes = bytes;
  }

  public static Element of(Class<?> type) {
    for (Element element : ALL) {
      if (element.type == type) {
        return element;
      }
    }
    throw new IllegalArgumentException(
        "A kernel cannot take " + type + ". Use float, int, byte, long or double.");
  }

  static Element of(Column column) {
    if (column instanceof FloatColumn || column instanceof NativeFloatColumn) {
      return FLOAT;
    }
    if (column instanceof IntColumn || column instanceof NativeIntColumn) {
      return INT;
    }
    return column instanceof LongColumn ? LONG : column instanceof DoubleColumn ? DOUBLE : BYTE;
  }

  static Element numbered(int number) {
    if (number < 0 || number >= ALL.size()) {
      throw new IllegalArgumentException(number + " is no type. Use BUSTLE_FLOAT or its like.");
    }
    return ALL.get(number);
  }

  static boolean isNative(Column column) {
    return column instanceof NativeFloatColumn
        || column instanceof NativeIntColumn
        || column instanceof NativeByteColumn;
  }

  boolean isReal() {
    return this == FLOAT || this == DOUBLE;
  }

  public Number get(ByteBuffer from, int row) {
    return switch (this) {
      case FLOAT -> from.getFloat(row * bytes);
      case INT -> from.getInt(row * bytes);
      case BYTE -> from.get(row);
      case LONG -> from.getLong(row * bytes);
      case DOUBLE -> from.getDouble(row * bytes);
    };
  }

  public void put(ByteBuffer to, int row, double value) {
    switch (this) {
      case FLOAT -> to.putFloat(row * bytes, (float) value);
      case INT -> to.putInt(row * bytes, (int) value);
      case BYTE -> to.put(row, (byte) value);
      case LONG -> to.putLong(row * bytes, (long) value);
      case DOUBLE -> to.putDouble(row * bytes, value);
    }
  }

  /** Copies a heap column's rows to the start of a buffer. */
  void copyIn(Column column, int from, int count, ByteBuffer to) {
    switch (this) {
      case FLOAT -> ((FloatColumn) column).copyTo(from, to.asFloatBuffer(), count);
      case INT -> ((IntColumn) column).copyTo(from, to.asIntBuffer(), count);
      case BYTE -> ((ByteColumn) column).copyTo(from, to.duplicate(), count);
      case LONG -> ((LongColumn) column).copyTo(from, to.asLongBuffer(), count);
      case DOUBLE -> ((DoubleColumn) column).copyTo(from, to.asDoubleBuffer(), count);
    }
  }

  void copyBack(Column column, int from, int count, ByteBuffer source) {
    switch (this) {
      case FLOAT -> ((FloatColumn) column).copyFrom(source.asFloatBuffer(), from, count);
      case INT -> ((IntColumn) column).copyFrom(source.asIntBuffer(), from, count);
      case BYTE -> ((ByteColumn) column).copyFrom(source.duplicate(), from, count);
      case LONG -> ((LongColumn) column).copyFrom(source.asLongBuffer(), from, count);
      case DOUBLE -> ((DoubleColumn) column).copyFrom(source.asDoubleBuffer(), from, count);
    }
  }

  void copyArrayIn(Object array, int from, int count, ByteBuffer to, int at) {
    switch (this) {
      case FLOAT -> to.asFloatBuffer().put(at, (float[]) array, from, count);
      case INT -> to.asIntBuffer().put(at, (int[]) array, from, count);
      case BYTE -> to.put(at, (byte[]) array, from, count);
      case LONG -> to.asLongBuffer().put(at, (long[]) array, from, count);
      case DOUBLE -> to.asDoubleBuffer().put(at, (double[]) array, from, count);
    }
  }

  void copyArrayBack(Object array, int from, int count, ByteBuffer source, int at) {
    switch (this) {
      case FLOAT -> source.asFloatBuffer().get(at, (float[]) array, from, count);
      case INT -> source.asIntBuffer().get(at, (int[]) array, from, count);
      case BYTE -> source.get(at, (byte[]) array, from, count);
      case LONG -> source.asLongBuffer().get(at, (long[]) array, from, count);
      case DOUBLE -> source.asDoubleBuffer().get(at, (double[]) array, from, count);
    }
  }
}
