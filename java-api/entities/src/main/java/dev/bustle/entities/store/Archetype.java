package dev.bustle.entities.store;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All the entities of one layout. Every block before the last in use is full. */
public final class Archetype {
  private static final int FIRST_CAPACITY = 4;

  public final Layout layout;
  public final ComponentType[] types;

  /** Whether its entities have a parent or children. */
  public final boolean linked;

  /** By type id, the way to the archetype that differs in that component alone. */
  @Nullable Move[] moves = {};

  private final RowCopier.Adaptive gapFiller;
  private final RowCopier.Adaptive initialiser;
  private final EntityTable table;
  private final int[] slots;
  private final ArrayList<Block> blocks = new ArrayList<>();
  private int size;
  private int capacity;

  Archetype(Layout layout, ComponentType[] types, EntityTable table, boolean linked) {
    this.layout = layout;
    this.types = types;
    this.table = table;
    this.linked = linked;
    int[] columns = IntStream.range(0, layout.initial.length).toArray();
    gapFiller = new RowCopier.Adaptive(layout, columns);
    initialiser = new RowCopier.Adaptive(layout, IntStream.of(columns).map(column -> -1).toArray());
    slots = new int[Stream.of(types).mapToInt(type -> type.id + 1).max().orElse(0)];
    Arrays.fill(slots, -1);
    for (int slot = 0; slot < types.length; slot++) {
      slots[types[slot].id] = slot;
    }
  }

  public int size() {
    return size;
  }

  /** Returns a component's place in the layout, or -1. */
  public int slotOf(ComponentType type) {
    return type.id < slots.length ? slots[type.id] : -1;
  }

  public boolean has(ComponentType type) {
    return slotOf(type) >= 0;
  }

  /** Returns the blocks that have rows, until the next structural change. */
  public List<Block> blocks() {
    return blocks.subList(0, (size + Rows.MAX - 1) >>> Rows.SHIFT);
  }

  /** Makes room for more rows. The first block starts small, so a rare archetype stays small. */
  void reserve(int more) {
    if (more > capacity - size) {
      grow(more);
    }
  }

  private void grow(int more) {
    while (more > capacity - size) {
      int wanted = Math.min(Rows.MAX, Math.max(size + more, 2 * capacity));
      if (capacity > 0 && capacity < Rows.MAX) {
        blocks.get(0).grow(wanted);
        capacity = wanted;
      } else {
        Block block = new Block(this, Math.max(FIRST_CAPACITY, wanted));
        table.register(block);
        blocks.add(block);
        capacity += block.entities.length;
      }
    }
  }

  /** Returns the block that the next row goes into, once that is reserved. */
  Block tail() {
    return blocks.get(size >>> Rows.SHIFT);
  }

  /** Adds rows to the tail, which has room for them, and returns the first. */
  int extend(Block tail, int count, long version) {
    int first = tail.size;
    tail.size += count;
    tail.reshaped = version;
    size += count;
    return first;
  }

  void initialise(Block block, int row) {
    initialiser.copy(block.columns, row, block.columns, row);
  }

  /** Fills the gap with the last row. */
  void removeRow(Block block, int row, long version) {
    Block tail = blocks.get(--size >>> Rows.SHIFT);
    int last = --tail.size;
    if (tail != block || last != row) {
      gapFiller.copy(tail.columns, last, block.columns, row);
      table.place(tail.entities[last], block, row);
    }
    for (int column : layout.referenceColumns) {
      tail.references(column)[last] = null;
    }
    block.reshaped = version;
    if (last == 0 && table.hasMuchRoom()) {
      trim(1);
    }
  }

  /** Forgets every row, and keeps the blocks. */
  void clear() {
    for (Block block : blocks()) {
      for (int column : layout.referenceColumns) {
        Arrays.fill(block.references(column), null);
      }
      block.size = 0;
    }
    size = 0;
  }

  /** Frees empty blocks. A spare one saves work where a size swings about a block's edge. */
  void trim(int spare) {
    for (int keep = blocks().size() + spare; blocks.size() > keep; ) {
      Block block = blocks.remove(blocks.size() - 1);
      table.unregister(block);
      capacity -= block.entities.length;
    }
  }
}
