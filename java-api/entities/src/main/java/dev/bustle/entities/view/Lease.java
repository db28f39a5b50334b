package dev.bustle.entities.view;

/** The caller's right to one component of one entity, until the next structural change. */
public final class Lease {
  private final Owner owner;
  private final Versions versions;
  private final long structure;
  private final long[] changed;
  private final int slot;
  private long scheduled;

  /** The component that is leased. */
  public interface Owner {
    String name();

    /** Completes the jobs that use the component. */
    void awaitJobs();
  }

  public Lease(Owner owner, Versions versions, long[] changed, int slot) {
    this.owner = owner;
    this.versions = versions;
    this.changed = changed;
    this.slot = slot;
    structure = versions.structure;
    scheduled = versions.scheduled;
  }

  public void beforeRead() {
    if (structure != versions.structure || scheduled != versions.scheduled) {
      renew();
    }
  }

  public void beforeWrite() {
    beforeRead();
    changed[slot] = versions.change;
  }

  private void renew() {
    if (structure != versions.structure) {
      throw new IllegalStateException(
          "This view of %s is from before a structural change, such as create, destroy, add, remove or restore. Get it from the world again."
              .formatted(owner.name()));
    }
    owner.awaitJobs();
    scheduled = versions.scheduled;
  }
}
