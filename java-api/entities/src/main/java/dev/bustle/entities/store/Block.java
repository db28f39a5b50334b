package dev.bustle.entities.store;

import dev.bustle.entities.view.Lease;
import dev.bustle.entities.view.Versions;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A chunk of a live archetype. */
public final class Block extends Rows {
  public final Archetype archetype;

  /** The location of row 0; see {@link EntityTable}. */
  int location;

  private final @Nullable Lease[] leases;

  Block(Archetype archetype, int capacity) {
    super(
        0,
        new long[capacity],
        archetype.layout.newColumns(padded(capacity)),
        new long[archetype.types.length],
        0);
    this.archetype = archetype;
    leases = new Lease[archetype.types.length];
  }

  public Lease lease(int slot, Versions versions) {
    Lease lease = leases[slot];
    if (lease == null) {
      lease = new Lease(archetype.types[slot], versions, changed, slot);
      leases[slot] = lease;
    }
    return lease;
  }

  /** Returns the first column of a component that the archetype has. */
  public int first(ComponentType type) {
    return archetype.layout.first[archetype.slotOf(type)];
  }

  void grow(int capacity) {
    Object[] grown = new Object[columns.length];
    for (int i = 0; i < grown.length; i++) {
      grown[i] = Columns.copyOf(columns[i], padded(capacity));
    }
    entities = Arrays.copyOf(entities, capacity);
    columns = grown;
  }

  /**
   * With its header, a full column of floats is whole cache lines, so its neighbours align alike.
   */
  private static int padded(int capacity) {
    return capacity == Rows.MAX ? capacity + 12 : capacity;
  }
}
