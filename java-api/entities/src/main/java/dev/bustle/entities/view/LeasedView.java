package dev.bustle.entities.view;

/** The base of the views that a world hands to its caller. */
public abstract class LeasedView extends RowView {
  @SuppressWarnings("NullAway.Init") // Set before the view is handed out.
  Lease lease;

  long structure;

  protected final void beforeViewRead() {
    lease.beforeRead(structure);
  }

  protected final void beforeViewWrite() {
    lease.beforeWrite(structure);
  }
}
