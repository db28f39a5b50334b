package dev.bustle.entities.view;

import static java.util.Objects.requireNonNull;

import dev.bustle.entities.Entity;
import org.jspecify.annotations.Nullable;

/**
 * Gives a query's lambda one of its arguments, row by row. The method names keep clear of those
 * that a component might declare.
 */
public abstract class Cursor {
  /** Returns a cursor over a chunk's columns, from the first of its component. */
  public Cursor openCursor(Object[] columns, int first) {
    return this;
  }

  public abstract @Nullable Object moveCursor(int row);

  public void closeCursor() {}

  @SuppressWarnings("EnumOrdinal") // Files and hashes turn it back into the name.
  protected static int ordinalOf(Enum<?> value) {
    return requireNonNull(value, "An enum field cannot be null. Add a constant for none.")
        .ordinal();
  }

  protected static long bitsOf(Entity value) {
    return requireNonNull(value, "An entity field cannot be null. Use Entity.NONE.").bits();
  }

  protected static long storable(long entity) {
    return Cells.requireCreated(entity);
  }
}
