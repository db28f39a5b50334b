package dev.bustle.jobs;

import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.function.LongConsumer;
import java.util.function.Supplier;

/**
 * A {@link Container} that hashes long keys to any number of long values each, without boxing. A
 * key's values keep the order in which they were added, and so do the keys until one is removed.
 */
public final class LongMultiMap extends Container {
  private final Supplier<Pairs> newStage = Pairs::new;
  private final ChainTable table;
  private int removals;

  private final class Pairs extends Stage {
    final Growable keysAndValues = new Growable(name(), long.class);

    void add(long key, long value) {
      keysAndValues.reserve(2);
      long[] pairs = (long[]) keysAndValues.array;
      pairs[keysAndValues.end++] = key;
      pairs[keysAndValues.end++] = value;
    }

    @Override
    void merge() {
      long[] pairs = (long[]) keysAndValues.array;
      for (int i = 0; i < keysAndValues.end; i += 2) {
        table.add(pairs[i], pairs[i + 1]);
      }
    }
  }

  private LongMultiMap(String name) {
    super(name);
    table = new ChainTable(name);
  }

  /** Returns an empty map. Error messages call it by this name. */
  public static LongMultiMap create(String name) {
    return new LongMultiMap(name);
  }

  /** Adds a value after those that the key has, even if it is among them. */
  public void add(long key, long value) {
    Pairs stage = stage(newStage);
    if (stage == null) {
      table.add(key, value);
    } else {
      stage.add(key, value);
    }
  }

  /** Returns the number of values under all keys. */
  public int size() {
    beforeRead();
    return table.size;
  }

  /** Returns the number of values under a key, which is 0 if it is absent. */
  public int count(long key) {
    int number = find(key);
    return number == ChainTable.NONE ? 0 : table.counts[number];
  }

  /** Returns a copy of a key's values, which is empty if it is absent. */
  public long[] get(long key) {
    int number = find(key);
    if (number == ChainTable.NONE) {
      return new long[0];
    }
    long[] values = new long[table.counts[number]];
    for (int i = 0, entry = table.heads[number]; i < values.length; i++) {
      values[i] = table.values[entry];
      entry = table.nexts[entry];
    }
    return values;
  }

  /** Passes on each value that a key has now. The action may add to the map, but not remove. */
  public void forEach(long key, LongConsumer action) {
    int number = find(key);
    if (number == ChainTable.NONE) {
      return;
    }
    int removalsBefore = removals;
    for (int left = table.counts[number], entry = table.heads[number]; left > 0; left--) {
      action.accept(table.values[entry]);
      if (removals != removalsBefore) {
        throw new ConcurrentModificationException(
            this + " lost keys during forEach. Loop over get(key), which is a copy.");
      }
      entry = table.nexts[entry];
    }
  }

  /** Returns a copy of the keys. */
  public long[] keys() {
    beforeRead();
    return Arrays.copyOf(table.keys, table.keyCount);
  }

  /** Removes a key, and returns how many values it had. The last key takes its place in order. */
  public int remove(long key) {
    beforeSerialWrite("remove");
    removals++;
    return table.remove(key);
  }

  /** Removes every key, and keeps the memory for reuse. */
  public void clear() {
    beforeSerialWrite("clear");
    removals++;
    table.clear();
  }

  private int find(long key) {
    beforeRead();
    return table.find(key);
  }
}
