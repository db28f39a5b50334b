package dev.bustle.bindings;

import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The tables and parameters of a crowd, laid out as in {@code crowd_layout.h}, and the checked way
 * to run a native kernel on them. Many threads may run kernels at once, but none may change the
 * frame meanwhile.
 */
public final class CrowdFrame {
  /** The length of the scratch that each running kernel needs to itself. */
  public static final int SCRATCH_WORDS = Core.SCRATCH_COLUMNS * Core.CROWD_BATCH;

  private Words frame = new Words(2L * (Core.FRAME_WORDS + 2));
  private final Words[] tables = new Words[Core.TABLE_COUNT];
  private final List<Words> shelves = new ArrayList<>();
  private int shelvesInFrame;
  private volatile boolean checked;

  /** Starts with empty tables, each as long as the largest record. */
  public CrowdFrame() {
    Arrays.fill(tables, new Words(Core.ROUTE_WORDS));
    shelves.add(tables[0]);
  }

  public Words table(int table) {
    return tables[table];
  }

  public void setTable(int table, Words words) {
    tables[table] = words;
    checked = false;
  }

  public Words shelf(int number) {
    return shelves.get(number);
  }

  /** Replaces a shelf, or adds the next. */
  public void setShelf(int number, Words words) {
    if (number == shelves.size()) {
      shelves.add(words);
    } else {
      shelves.set(number, words);
    }
    if (frame.length() < 2 * (Core.FRAME_WORDS + 2 * shelves.size())) {
      Words grown = new Words(2L * frame.length());
      grown.ints().put(0, frame.ints(), 0, frame.length());
      frame = grown;
    }
    shelvesInFrame = Math.min(shelvesInFrame, number);
    checked = false;
  }

  public int integer(int parameter) {
    return (int) frame.bytes().getLong(parameter * Long.BYTES);
  }

  public float real(int parameter) {
    return Float.intBitsToFloat(integer(parameter));
  }

  public void setInteger(int parameter, int value) {
    require(parameter >= Core.FRAME_STRIDE && parameter < Core.FRAME_WORDS, "no such parameter");
    put(parameter, value);
    checked = false;
  }

  public void setReal(int parameter, float value) {
    setInteger(parameter, Float.floatToRawIntBits(value));
  }

  /** Runs a {@code CROWD_*} kernel natively over a range, and returns its result. */
  public int run(Isa isa, int kernel, Words scratch, int from, int to) {
    if (!checked) {
      checkTables();
    }
    checkRange(kernel, from, to);
    require(scratch.length() >= SCRATCH_WORDS, "the scratch is too short");
    try {
      int result =
          Core.bustle_crowd_run(isa.number, kernel, frame.address(), scratch.address(), from, to);
      require(result >= 0, "the kernel is unknown, or this processor cannot run it");
      return result;
    } finally {
      Reference.reachabilityFence(this);
      Reference.reachabilityFence(scratch);
    }
  }

  private synchronized void checkTables() {
    if (checked) {
      return;
    }
    long stride = integer(Core.FRAME_STRIDE);
    long cells = integer(Core.FRAME_CELL_MASK) + 1L;
    int held = integer(Core.FRAME_HELD);
    require(
        stride > Core.CROWD_ALIGN && stride % Core.CROWD_ALIGN == 0,
        "the stride is not whole vectors");
    require(held >= 0 && held <= stride, "more agents are held than there are slots");
    require(cells > 0 && Long.bitCount(cells) == 1, "the cells are not a power of two");
    require(length(Core.TABLE_AGENTS) >= stride * Core.AGENT_COLUMNS, "the agents are too short");
    require(length(Core.TABLE_CELLS) > cells, "the cells are too short");
    for (int table = 0; table < tables.length; table++) {
      put(2 * table, tables[table].address());
      put(2 * table + 1, length(table));
    }
    for (; shelvesInFrame < shelves.size(); shelvesInFrame++) {
      put(Core.FRAME_WORDS + 2 * shelvesInFrame, shelf(shelvesInFrame).address());
      put(Core.FRAME_WORDS + 2 * shelvesInFrame + 1, shelf(shelvesInFrame).length());
    }
    put(Core.FRAME_SHELVES, shelves.size());
    checked = true;
  }

  private void checkRange(int kernel, int from, int to) {
    boolean ofCells = kernel == Core.CROWD_CELL_SORT;
    int end = ofCells ? integer(Core.FRAME_CELL_MASK) + 1 : integer(Core.FRAME_STRIDE);
    require(from >= 0 && from <= to && to <= end, "the range is outside the table");
    require(ofCells || from % Core.CROWD_ALIGN == 0, "the range is not aligned");
    require(kernel < Core.CROWD_REORDER || to - from <= Core.CROWD_BATCH, "the range is too long");
  }

  private int length(int table) {
    return tables[table].length();
  }

  private void put(int word, long value) {
    frame.bytes().putLong(word * Long.BYTES, value);
  }

  private static void require(boolean holds, String fault) {
    if (!holds) {
      throw new IllegalArgumentException("A crowd kernel was refused: " + fault + ".");
    }
  }
}
