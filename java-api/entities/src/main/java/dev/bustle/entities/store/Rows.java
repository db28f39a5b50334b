package dev.bustle.entities.store;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Up to {@link #MAX} entities of one layout, and their columns. */
public class Rows {
  /** Each chunk restarts a vector loop and the prefetcher: 1,024 rows cost a quarter more time. */
  static final int SHIFT = 12;

  public static final int MAX = 1 << SHIFT;

  public int size;
  public long[] entities;
  public final Object[] columns;

  /** By slot, the change version of the last write. */
  public final long[] changed;

  /** The change version at which a row last came or went. */
  public long reshaped;

  public Rows(int size, long[] entities, Object[] columns, long[] changed, long reshaped) {
    this.size = size;
    this.entities = entities;
    this.columns = columns;
    this.changed = changed;
    this.reshaped = reshaped;
  }

  public final @Nullable Object[] references(int column) {
    return (@Nullable Object[]) columns[column];
  }

  /** Returns a copy that shares only what the columns of references point to. */
  public final Rows copy() {
    Object[] copies = new Object[columns.length];
    for (int i = 0; i < copies.length; i++) {
      copies[i] = Columns.copyOf(columns[i], size);
    }
    return new Rows(size, Arrays.copyOf(entities, size), copies, changed.clone(), reshaped);
  }
}
