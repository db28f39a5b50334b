package dev.bustle.entities.store;

import dev.bustle.support.Heap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds an entity from its handle. A location is a block's number and a row in one int, and each
 * index has one long: its generation above its location.
 */
public final class EntityTable {
  public static final int MAX_ENTITIES = 100_000_000;
  public static final int MAX_BLOCKS = 1 << (31 - Rows.SHIFT);
  private static final long DEAD = -1;
  private static final long GENERATION = 1L << 32;

  private long[] slots = new long[16];
  private int used;

  /** The handles to give out next, the last first. */
  private final LongList free = new LongList();

  private @Nullable Block[] blocks = new Block[16];
  private int blocksUsed;
  private final LongList freeBlocks = new LongList();

  public int size() {
    return used - free.size();
  }

  /** Returns an entity's location, or a negative number if it is not alive. */
  public int locate(long entity) {
    return locate(slots, used, entity);
  }

  static int locate(long[] slots, int used, long entity) {
    int index = (int) entity;
    if (index < 0 || index >= used) {
      return -1;
    }
    long slot = slots[index];
    return (slot ^ entity) >>> 32 == 0 ? (int) slot : -1;
  }

  @SuppressWarnings("NullAway") // A live entity's block exists.
  public Block block(int location) {
    return blocks[location >>> Rows.SHIFT];
  }

  public static int row(int location) {
    return location & (Rows.MAX - 1);
  }

  public long[] freeHandles() {
    return free.toArray();
  }

  /** Makes room for more entities, or refuses before anything has changed. */
  void reserve(long count) {
    if (count < 0 || count > MAX_ENTITIES - size()) {
      throw new IllegalArgumentException(
          "A world of %s entities cannot get %s more. Ask for 0 to %s."
              .formatted(size(), count, MAX_ENTITIES - size()));
    }
    int needed = size() + (int) count;
    if (needed > slots.length) {
      // Each has a slot here, and its handle in a block.
      Heap.require(needed, 2 * Long.BYTES, "entities");
      slots = Arrays.copyOf(slots, Math.max(needed, slots.length + slots.length / 2));
    }
  }

  long issue() {
    return free.size() > 0 ? free.removeLast() : GENERATION | used++;
  }

  /** It and {@link #used} stay the same until an entity is created, or all are forgotten. */
  long[] slots() {
    return slots;
  }

  int used() {
    return used;
  }

  void place(long entity, Block block, int row) {
    long[] entities = block.entities;
    slots[(int) entity] = slot(entity, block.location + row);
    entities[row] = entity;
  }

  static long slot(long entity, int location) {
    return (entity & -GENERATION) | location;
  }

  void expectReleases(int count) {
    free.reserve(count);
  }

  /** Returns the handles that will be issued next. */
  Issued upcoming(int count) {
    long[] reused = new long[Math.min(count, free.size())];
    for (int i = 0; i < reused.length; i++) {
      reused[i] = free.get(free.size() - 1 - i);
    }
    return new Issued(reused, GENERATION | used, count);
  }

  /** Gives handles to a block's rows from {@code first} on. */
  void issueAll(Block block, int first) {
    int reused = first + Math.min(free.size(), block.size - first);
    for (int row = first; row < reused; row++) {
      place(free.removeLast(), block, row);
    }
    long[] entities = block.entities;
    long[] table = slots;
    int offset = used - reused;
    int location = block.location;
    for (int row = reused, size = block.size; row < size; row++) {
      entities[row] = GENERATION | (offset + row);
      table[offset + row] = GENERATION | (location + row);
    }
    used += block.size - reused;
  }

  /** Notes where the handles in a block's rows from {@code first} on are. */
  void placeAll(Block block, int first) {
    long[] entities = block.entities;
    long[] table = slots;
    int location = block.location;
    for (int row = first, size = block.size; row < size; row++) {
      table[(int) entities[row]] = slot(entities[row], location + row);
    }
  }

  void release(long entity) {
    slots[(int) entity] = DEAD;
    free.add(successor(entity));
  }

  /** Releases a block's handles, the last first. */
  void releaseAll(Block block) {
    long[] entities = block.entities;
    long[] table = slots;
    int last = free.size() + block.size - 1;
    long[] handles = free.extend(block.size);
    for (int row = 0, size = block.size; row < size; row++) {
      table[(int) entities[row]] = DEAD;
      handles[last - row] = successor(entities[row]);
    }
  }

  private static long successor(long entity) {
    long next = entity + GENERATION;
    // Generation 0 belongs to Entity.NONE.
    return next >>> 32 == 0 ? next + GENERATION : next;
  }

  /** Forgets every entity. The caller then places each of the {@code alive}. */
  void reset(int alive, long[] freeHandles) {
    if (alive + freeHandles.length > slots.length) {
      slots = new long[alive + freeHandles.length];
    }
    used = alive + freeHandles.length;
    free.replaceWith(freeHandles);
    for (long handle : freeHandles) {
      slots[(int) handle] = DEAD;
    }
  }

  /** Until it has, empty blocks are kept: entities that left an archetype often come back. */
  boolean hasMuchRoom() {
    return blocksUsed - freeBlocks.size() > 3 * (size() >>> Rows.SHIFT);
  }

  void register(Block block) {
    if (freeBlocks.size() == 0 && blocksUsed == MAX_BLOCKS) {
      throw new IllegalStateException(
          "A world holds at most %s chunks. Use fewer distinct shared values."
              .formatted(MAX_BLOCKS));
    }
    if (blocksUsed == blocks.length) {
      blocks = Arrays.copyOf(blocks, 2 * blocksUsed);
    }
    // So that blocks can be given back when the heap is full.
    freeBlocks.reserve(blocks.length - freeBlocks.size());
    int number = freeBlocks.size() > 0 ? (int) freeBlocks.removeLast() : blocksUsed++;
    blocks[number] = block;
    block.location = number << Rows.SHIFT;
  }

  void unregister(Block block) {
    blocks[block.location >>> Rows.SHIFT] = null;
    freeBlocks.add(block.location >>> Rows.SHIFT);
  }
}
