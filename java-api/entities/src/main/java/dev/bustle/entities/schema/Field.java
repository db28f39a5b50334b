package dev.bustle.entities.schema;

import dev.bustle.entities.Entity;
import java.util.List;

/**
 * One field of a component.
 *
 * @param initial the bits that it starts with
 * @param constants an enum's names, by ordinal
 */
public record Field(String name, FieldKind kind, long initial, List<String> constants) {
  /** Returns a value as an inspector shows it: boxed, and an enum as its name. */
  public Object box(long bits) {
    return switch (kind) {
      case BOOLEAN -> bits != 0;
      case BYTE -> (byte) bits;
      case SHORT -> (short) bits;
      case CHAR -> (char) bits;
      case INT -> (int) bits;
      case LONG -> bits;
      case FLOAT -> Float.intBitsToFloat((int) bits);
      case DOUBLE -> Double.longBitsToDouble(bits);
      case ENUM -> constants.get((int) bits);
      case ENTITY -> Entity.fromBits(bits);
    };
  }
}
