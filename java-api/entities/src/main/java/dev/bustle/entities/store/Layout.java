package dev.bustle.entities.store;

import dev.bustle.entities.schema.Kind;
import dev.bustle.entities.schema.Schema;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The components and shared values of an archetype, and its columns. A component's place in the
 * list is its slot. Layouts are ordered by content, so iteration order does not depend on history.
 */
public final class Layout implements Comparable<Layout> {
  public static final long[] NOT_SHARED = {};

  /** For the types that do not take four. */
  private static final Map<Class<?>, Integer> BYTES =
      Map.of(
          boolean.class,
          1,
          byte.class,
          1,
          short.class,
          2,
          char.class,
          2,
          long.class,
          8,
          double.class,
          8);

  /** Ordered by name. */
  public final List<Schema> schemas;

  /** By slot. Never written. */
  public final long[][] shared;

  /** The first column of each slot, and then the number of columns. */
  public final int[] first;

  final long[] initial;
  final int[] referenceColumns;
  final Class<?>[] storage;

  public Layout(List<Schema> schemas, long[][] shared) {
    this.schemas = List.copyOf(schemas);
    this.shared = shared;
    first = new int[schemas.size() + 1];
    for (int slot = 0; slot < schemas.size(); slot++) {
      first[slot + 1] = first[slot] + schemas.get(slot).columns();
    }
    initial = new long[first[schemas.size()]];
    storage = new Class<?>[initial.length];
    Arrays.fill(storage, Object.class);
    for (int slot = 0; slot < schemas.size(); slot++) {
      Schema schema = schemas.get(slot);
      for (int i = 0; schema.kind() == Kind.VALUE && i < schema.columns(); i++) {
        initial[first[slot] + i] = schema.fields().get(i).initial();
        storage[first[slot] + i] = schema.fields().get(i).kind().storage;
      }
    }
    referenceColumns =
        IntStream.range(0, storage.length).filter(i -> storage[i] == Object.class).toArray();
  }

  public Object[] newColumns(int rows) {
    Object[] columns = new Object[storage.length];
    for (int i = 0; i < columns.length; i++) {
      columns[i] = Array.newInstance(storage[i], rows);
    }
    return columns;
  }

  /** Returns the least that an entity takes in a block: its handle, and its values. */
  long bytesPerRow() {
    long bytes = Long.BYTES;
    for (Class<?> type : storage) {
      bytes += BYTES.getOrDefault(type, Integer.BYTES);
    }
    return bytes;
  }

  public List<String> names() {
    return schemas.stream().map(Schema::name).toList();
  }

  @Override
  public int compareTo(Layout other) {
    int order = 0;
    for (int i = 0; order == 0 && i < Math.min(shared.length, other.shared.length); i++) {
      order = schemas.get(i).name().compareTo(other.schemas.get(i).name());
      if (order == 0) {
        order = Arrays.compare(shared[i], other.shared[i]);
      }
    }
    return order != 0 ? order : shared.length - other.shared.length;
  }
}
