package dev.bustle.jobs;

import dev.bustle.support.Hashes;
import java.util.Arrays;

/**
 * A hash table from long keys to chains of long values. Keys are numbered from 0 as they arrive,
 * and entries of removed keys are reused.
 */
final class ChainTable {
  static final int NONE = -1;

  private static final int FIRST_CAPACITY = 8;
  private static final int MAX_SIZE = 1 << 29;

  int keyCount;
  int size;

  // By key number.
  long[] keys = new long[FIRST_CAPACITY];
  int[] counts = new int[FIRST_CAPACITY];
  int[] heads = new int[FIRST_CAPACITY];
  private int[] tails = new int[FIRST_CAPACITY];

  // By entry.
  long[] values = new long[FIRST_CAPACITY];
  int[] nexts = new int[FIRST_CAPACITY];
  private int firstFree = NONE;

  /** Key numbers, by linear probing, at most half full. */
  private int[] slots = emptySlots(2 * FIRST_CAPACITY);

  private final String name;

  ChainTable(String name) {
    this.name = name;
  }

  /** Returns a key's number, or {@link #NONE}. */
  int find(long key) {
    return slots[slotOf(key)];
  }

  void add(long key, long value) {
    if (size == values.length) {
      growEntries();
    }
    int number = find(key);
    if (number == NONE) {
      number = addKey(key);
    }
    int entry = size++;
    if (firstFree != NONE) {
      entry = firstFree;
      firstFree = nexts[entry];
    }
    values[entry] = value;
    if (counts[number]++ == 0) {
      heads[number] = entry;
    } else {
      nexts[tails[number]] = entry;
    }
    tails[number] = entry;
  }

  /** Removes a key, gives its number to the last key, and returns how many values it had. */
  int remove(long key) {
    int number = find(key);
    if (number == NONE) {
      return 0;
    }
    int count = counts[number];
    nexts[tails[number]] = firstFree;
    firstFree = heads[number];
    size -= count;
    vacate(slotOf(key));
    int last = --keyCount;
    if (number != last) {
      slots[slotOf(keys[last])] = number;
      keys[number] = keys[last];
      counts[number] = counts[last];
      heads[number] = heads[last];
      tails[number] = tails[last];
    }
    return count;
  }

  void clear() {
    // A table that was once large should not cost its whole capacity on every tick.
    if (keyCount < slots.length / 64) {
      while (keyCount > 0) {
        vacate(slotOf(keys[--keyCount]));
      }
    } else {
      Arrays.fill(slots, NONE);
    }
    keyCount = 0;
    size = 0;
    firstFree = NONE;
  }

  private int addKey(long key) {
    if (keyCount == keys.length) {
      growKeys();
    }
    slots[slotOf(key)] = keyCount;
    keys[keyCount] = key;
    counts[keyCount] = 0;
    return keyCount++;
  }

  private int slotOf(long key) {
    int slot = home(key);
    while (slots[slot] != NONE && keys[slots[slot]] != key) {
      slot = wrap(slot + 1);
    }
    return slot;
  }

  /** Empties a slot, and moves back each later key that a probe would no longer reach. */
  private void vacate(int slot) {
    int gap = slot;
    for (int at = wrap(slot + 1); slots[at] != NONE; at = wrap(at + 1)) {
      if (wrap(at - home(keys[slots[at]])) >= wrap(at - gap)) {
        slots[gap] = slots[at];
        gap = at;
      }
    }
    slots[gap] = NONE;
  }

  private int home(long key) {
    return wrap((int) Hashes.mix(0, key));
  }

  private int wrap(int slot) {
    return slot & (slots.length - 1);
  }

  // Both grow the array that add() measures last, so that a full heap leaves the table whole.
  private void growEntries() {
    if (size == MAX_SIZE) {
      throw new IllegalStateException(
          "\"%s\" cannot hold more than %s values. Split it into several."
              .formatted(name, MAX_SIZE));
    }
    nexts = Arrays.copyOf(nexts, 2 * size);
    values = Arrays.copyOf(values, 2 * size);
  }

  private void growKeys() {
    int capacity = 2 * keyCount;
    int[] grownSlots = emptySlots(2 * capacity);
    counts = Arrays.copyOf(counts, capacity);
    heads = Arrays.copyOf(heads, capacity);
    tails = Arrays.copyOf(tails, capacity);
    keys = Arrays.copyOf(keys, capacity);
    slots = grownSlots;
    for (int number = 0; number < keyCount; number++) {
      slots[slotOf(keys[number])] = number;
    }
  }

  private static int[] emptySlots(int length) {
    int[] empty = new int[length];
    Arrays.fill(empty, NONE);
    return empty;
  }
}
