package dev.bustle.entities.schema;

import dev.bustle.entities.Entity;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The type of a field. Any value fits in a long, its bits. Files store these names. */
public enum FieldKind {
  BOOLEAN(boolean.class),
  BYTE(byte.class),
  SHORT(short.class),
  CHAR(char.class),
  INT(int.class),
  LONG(long.class),
  FLOAT(float.class),
  DOUBLE(double.class),
  ENUM(int.class),
  ENTITY(long.class);

  /** The element type of a column. */
  public final Class<?> storage;

  FieldKind(Class<?> storage) {
    this.storage = storage;
  }

  static @Nullable FieldKind of(Class<?> type) {
    if (!type.isPrimitive()) {
      return type.isEnum() ? ENUM : type == Entity.class ? ENTITY : null;
    }
    return Stream.of(values()).filter(kind -> kind.storage == type).findFirst().orElse(null);
  }

  public boolean isNumber() {
    return this != BOOLEAN && this != ENUM && this != ENTITY;
  }

  public boolean isFloating() {
    return this == FLOAT || this == DOUBLE;
  }

  public double toNumber(long bits) {
    return this == FLOAT
        ? Float.intBitsToFloat((int) bits)
        : this == DOUBLE ? Double.longBitsToDouble(bits) : (double) bits;
  }

  public long toBits(double number) {
    return this == FLOAT
        ? Float.floatToIntBits((float) number)
        : this == DOUBLE ? Double.doubleToLongBits(number) : narrow((long) number);
  }

  /** Returns the bits as a column of this kind would give them back. */
  public long narrow(long bits) {
    return switch (this) {
      case BOOLEAN -> bits & 1;
      case BYTE -> (byte) bits;
      case SHORT -> (short) bits;
      case CHAR -> (char) bits;
      case INT, ENUM, FLOAT -> (int) bits;
      case LONG, DOUBLE, ENTITY -> bits;
    };
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
