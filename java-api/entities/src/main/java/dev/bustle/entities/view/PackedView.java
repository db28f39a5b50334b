package dev.bustle.entities.view;

/** The base of generated views of {@link Cells}. */
public abstract class PackedView extends Cursor {
  @SuppressWarnings("NullAway.Init") // Set before the view is handed out.
  Cells cells;

  int first;

  @Override
  public final Object moveCursor(int row) {
    return this;
  }

  protected final long readCell(int field) {
    return cells.read(first + field);
  }

  protected final void writeCell(int field, long bits) {
    cells.write(first + field, bits);
  }

  protected final void writeEntityCell(int field, long bits) {
    cells.writeEntity(first + field, bits);
  }
}
