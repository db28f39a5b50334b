package dev.bustle.entities.store;

import dev.bustle.support.Heap;
import java.util.Arrays;
import java.util.List;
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
  private Block[] blocks = {};
  private int blockCount;
  private int size;
  private int capacity;

  Archetype(Layout layout, ComponentType[] types, EntityTable table, boolean linked) {
    this.layout = layout;
    this.types = types;
    this.table = table;
    this.linked = linked;
    gapFiller = new RowCopier.Adaptive(Step.closingGap(layout));
    initialiser = new RowCopier.Adaptive(Step.initialising(layout));
    slots = new int[Stream.of(types).mapToInt(type -> type.id + 1).max().orElse(0)];
    Arrays.fill(slots, -1);
    for (int slot = 0; slot < types.length; slot++) {
      slots[types[slot].id] = slot;
    }
  }

  public int size() {
    return size;
  }

  int capacity() {
    return capacity;
  }

  /** Returns a component's place in the layout, or -1. */
  public int slotOf(ComponentType type) {
    return type.id < slots.length ? slots[type.id] : -1;
  }

  public boolean has(ComponentType type) {
    return slotOf(type) >= 0;
  }

  @Nullable Move knownMove(ComponentType type) {
    return type.id < moves.length ? moves[type.id] : null;
  }

  /** Returns the blocks that have rows, until the next structural change. */
  public List<Block> blocks() {
    return Arrays.asList(blocks).subList(0, blocksInUse());
  }

  private int blocksInUse() {
    return (size + Rows.MAX - 1) >>> Rows.SHIFT;
  }

  /** Makes room for more rows. The first block starts small, so a rare archetype stays small. */
  void reserve(int more) {
    if (more > capacity - size) {
      grow(more);
    }
  }

  private void grow(int more) {
    Heap.require((long) size + more, layout.bytesPerRow(), "entities");
    try {
      addBlocks(more);
    } catch (OutOfMemoryError full) {
      trim(0);
      throw full;
    }
  }

  private void addBlocks(int more) {
    while (more > capacity - size) {
      int wanted = Math.min(Rows.MAX, Math.max(size + more, 2 * capacity));
      if (capacity > 0 && capacity < Rows.MAX) {
        blocks[0].grow(wanted);
        capacity = wanted;
      } else {
        Block block = new Block(this, Math.max(FIRST_CAPACITY, wanted));
        if (blockCount == blocks.length) {
          blocks = Arrays.copyOf(blocks, 2 * blockCount + 1);
        }
        table.register(block);
        blocks[blockCount++] = block;
        capacity += block.entities.length;
      }
    }
  }

  /** Returns the block that the next row goes into, once that is reserved. */
  Block tail() {
    return blocks[size >>> Rows.SHIFT];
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
    initialiser.copy(block, row, block, row, block, row);
  }

  Block lastBlock() {
    return blocks[(size - 1) >>> Rows.SHIFT];
  }

  /** Fills the gap with the last row. */
  void removeRow(Block block, int row, long version) {
    leave(block, row, gapFiller, block, row, version);
  }

  /** The same, with a copier that also fills the row that the entity takes. */
  void leave(
      Block block, int row, RowCopier.Adaptive copier, Block taken, int takenRow, long version) {
    Block tail = lastBlock();
    int last = shorten(tail);
    block.reshaped = version;
    if (tail != block || last != row) {
      table.place(tail.entities[last], block, row);
    }
    copier.copy(block, row, taken, takenRow, tail, last);
    if (last == 0 && table.hasMuchRoom()) {
      trim(1);
    }
  }

  /** Takes the last row off the last block, and returns it. */
  int shorten(Block tail) {
    size--;
    return --tail.size;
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
    for (int keep = blocksInUse() + spare; blockCount > keep; ) {
      Block block = blocks[--blockCount];
      blocks[blockCount] = null;
      table.unregister(block);
      capacity -= block.entities.length;
    }
  }
}
