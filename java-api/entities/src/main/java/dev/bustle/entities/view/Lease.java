package dev.bustle.entities.view;

/** Guards the caller's views of one component in one chunk. Each knows when it was made. */
public final class Lease {
  private final Owner owner;
  private final Versions versions;

  private final Object[] columns;
  private final int firstColumn;
  private final long[] changed;
  private final int slot;
  private long scheduled;

  /** The component that is leased. */
  public interface Owner {
    String name();

    /** Completes the jobs that use the component. */
    void awaitJobs();
  }

  public Lease(
      Owner owner, Versions versions, Object[] columns, int firstColumn, long[] changed, int slot) {
    this.columns = columns;
    this.firstColumn = firstColumn;
    this.owner = owner;
    this.versions = versions;
    this.changed = changed;
    this.slot = slot;
  }

  /** Returns the structural version that a view made now is good for. */
  public long now() {
    return versions.structure;
  }

  public void beforeRead(long structure) {
    if (structure != versions.structure || scheduled != versions.scheduled) {
      renew(structure);
    }
  }

  public void beforeWrite(long structure) {
    beforeRead(structure);
    changed[slot] = versions.change;
  }

  Object column(int field) {
    return columns[firstColumn + field];
  }

  private void renew(long structure) {
    if (structure != versions.structure) {
      throw new IllegalStateException(
          "This view of %s is from before a structural change, such as create, destroy, add, remove or restore. Get it from the world again."
              .formatted(owner.name()));
    }
    owner.awaitJobs();
    scheduled = versions.scheduled;
  }
}
