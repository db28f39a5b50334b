package dev.bustle.entities.view;

/**
 * The base of the views that a world hands to its caller. Most are used once, so they keep no
 * columns, and find the one that is asked for.
 */
public abstract class LeasedView extends RowView {
  @SuppressWarnings("NullAway.Init") // Set before the view is handed out.
  private Lease lease;

  private long structure;

  /** Returns a new view of the same class. */
  public abstract Object openLeasedView(Lease lease, int row);

  protected final Object aimLeasedView(Lease lease, int row) {
    this.lease = lease;
    this.row = row;
    structure = lease.now();
    return this;
  }

  protected final Object leasedColumn(int field) {
    return lease.column(field);
  }

  protected final void beforeViewRead() {
    lease.beforeRead(structure);
  }

  protected final void beforeViewWrite() {
    lease.beforeWrite(structure);
  }
}
