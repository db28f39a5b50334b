package dev.bustle.entities.view;

/** The classes that are generated for a component. */
enum Mode {
  READ(RowView.class),
  WRITE(RowView.class),
  LEASED(LeasedView.class),
  PACKED(PackedView.class);

  final Class<? extends Cursor> base;

  Mode(Class<? extends Cursor> base) {
    this.base = base;
  }
}
