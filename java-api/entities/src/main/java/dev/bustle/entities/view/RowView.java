package dev.bustle.entities.view;

/** The base of generated views of one row. A subclass keeps its component's columns in fields. */
public abstract class RowView extends Cursor {
  protected int row;

  @Override
  public final Object moveCursor(int row) {
    this.row = row;
    return this;
  }

  @Override
  public final void closeCursor() {
    row = -1;
  }

  public static RuntimeException viewIsClosed(String component) {
    return new IllegalStateException(
        "This view of %s was kept after its query's lambda returned. Keep the Entity, or copy the values."
            .formatted(component));
  }

  /** Returns what a write to a component that was declared as read throws. */
  public static RuntimeException viewIsReadOnly(String component) {
    return new IllegalStateException(
        "This view of %s is read-only. Ask for it with write(...), writeBuffer(...) or writeLookup(...)."
            .formatted(component));
  }
}
