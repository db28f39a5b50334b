package dev.bustle.entities.store;

import dev.bustle.entities.view.Lease;
import dev.bustle.entities.view.Versions;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A chunk of a live archetype. */
public final class Block extends Rows {
  private static final Lease[] NO_LEASES = {};

  public final Archetype archetype;

  // The columns of the common types once more, which generated copiers reach with no cast.
  final float[][] floats;
  final int[][] ints;
  final long[][] longs;

  /** The location of row 0; see {@link EntityTable}. */
  int location;

  /** By type id, so that a view is found without a visit to the archetype. */
  private @Nullable Lease[] leases = NO_LEASES;

  Block(Archetype archetype, int capacity) {
    super(
        0,
        new long[capacity],
        archetype.layout.newColumns(padded(capacity)),
        new long[archetype.types.length],
        0);
    this.archetype = archetype;
    floats = new float[columns.length][];
    ints = new int[columns.length][];
    longs = new long[columns.length][];
    sortColumns();
  }

  /** Returns a component's lease, if one has been asked for before. */
  public @Nullable Lease knownLease(ComponentType type) {
    return type.id < leases.length ? leases[type.id] : null;
  }

  public Lease lease(int slot, Versions versions) {
    ComponentType type = archetype.types[slot];
    Lease lease = knownLease(type);
    if (lease == null) {
      lease = new Lease(type, versions, columns, archetype.layout.first[slot], changed, slot);
      leases = Arrays.copyOf(leases, Math.max(leases.length, type.id + 1));
      leases[type.id] = lease;
    }
    return lease;
  }

  /** Returns the first column of a component that the archetype has. */
  public int first(ComponentType type) {
    return archetype.layout.first[archetype.slotOf(type)];
  }

  /** The array of columns stays the same, as leases keep it. */
  void grow(int capacity) {
    Object[] grown = new Object[columns.length];
    for (int i = 0; i < grown.length; i++) {
      grown[i] = Columns.copyOf(columns[i], padded(capacity));
    }
    entities = Arrays.copyOf(entities, capacity);
    System.arraycopy(grown, 0, columns, 0, grown.length);
    sortColumns();
  }

  private void sortColumns() {
    for (int i = 0; i < columns.length; i++) {
      if (columns[i] instanceof float[] column) {
        floats[i] = column;
      } else if (columns[i] instanceof int[] column) {
        ints[i] = column;
      } else if (columns[i] instanceof long[] column) {
        longs[i] = column;
      }
    }
  }

  /**
   * With its header, a full column of floats is whole cache lines, so its neighbours align alike.
   * They lie eleven lines apart in a page, or a store to one would stall loads from the next.
   */
  private static int padded(int capacity) {
    return capacity == Rows.MAX ? capacity + 172 : capacity;
  }
}
