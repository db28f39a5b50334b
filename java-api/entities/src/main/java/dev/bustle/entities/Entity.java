package dev.bustle.entities;

/**
 * A handle of an entity. An index is used again after its entity is destroyed, with the next
 * generation, so an old handle stays dead. Compare handles with {@code equals}.
 */
public record Entity(int index, int generation) {
  /** The handle of no entity, which entity fields start as. It is never alive. */
  public static final Entity NONE = new Entity(0, 0);

  /** Returns the handle whose {@link #bits} these are. */
  public static Entity fromBits(long bits) {
    return new Entity((int) bits, (int) (bits >>> 32));
  }

  /** Returns the handle as one long, for a column or a message. */
  public long bits() {
    return (long) generation << 32 | Integer.toUnsignedLong(index);
  }

  /** Tells whether this is {@link #NONE}. */
  public boolean isNone() {
    return bits() == 0;
  }

  @Override
  public String toString() {
    return isNone()
        ? "Entity.NONE"
        : index < 0
            ? "placeholder " + ~index
            : "entity " + index + "v" + Integer.toUnsignedString(generation);
  }
}
