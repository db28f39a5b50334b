package dev.bustle.bindings;

import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * The tables and parameters of a sand grid, laid out as in {@code sand.h}, and the checked way to
 * run a native kernel on them. Many threads may run kernels at once, but none may change the frame
 * meanwhile.
 */
public final class SandFrame {
  private static final int ALWAYS_IN_USE = 1 << Core.SAND_CODES | 1 << Core.SAND_FLAGS;

  private final Words frame = new Words(2L * Core.SAND_FRAME_WORDS);
  private final Words[] tables = new Words[Core.SAND_TABLES];
  private volatile boolean checked;

  public SandFrame() {
    Arrays.fill(tables, new Words(0));
  }

  /** Returns the distance between the rows of a plane. */
  public static int stride(int width) {
    return (width + 2 * Core.SAND_ALIGN - 1) & -Core.SAND_ALIGN;
  }

  /** Returns the length of a plane in bytes. */
  public static int planeLength(int width, int height) {
    return (height + 2 * Core.SAND_REACH) * stride(width) + 2 * Core.SAND_ALIGN;
  }

  /** Returns words as bytes. The view is shared: use only its absolute methods. */
  public static ByteBuffer bytesOf(Words words) {
    return words.bytes();
  }

  public void setTable(int table, Words words) {
    tables[table] = words;
    checked = false;
  }

  public int get(int parameter) {
    return (int) frame.bytes().getLong(parameter * Long.BYTES);
  }

  public void set(int parameter, int value) {
    put(parameter, value);
    checked = false;
  }

  /** Runs a {@code SAND_*_KERNEL} natively on a rectangle. */
  public void run(Isa isa, int kernel, Words output, int left, int right, int top, int bottom) {
    if (!checked) {
      checkTables();
    }
    int width = get(Core.SAND_WIDTH);
    int height = get(Core.SAND_HEIGHT);
    require((left | right) % Core.SAND_ALIGN == 0, "the columns are not aligned");
    require(left >= 0 && left <= right && right < stride(width), "the columns are outside");
    require(top >= 0 && top <= bottom && bottom <= height, "the rows are outside");
    long needed =
        switch (kernel) {
          case Core.SAND_COLOUR_KERNEL, Core.SAND_GLOW_KERNEL -> 4L * width * height;
          case Core.SAND_SURVEY_KERNEL ->
              (long) (right - left) * (bottom - top) * Core.SAND_SURVEY_WORDS / Byte.SIZE;
          default -> Core.SAND_SCRATCH_BYTES;
        };
    require(output.bytes().capacity() >= needed, "the output is too short");
    try {
      int result =
          Core.bustle_sand_run(
              isa.number, kernel, frame.address(), output.address(), left, right, top, bottom);
      require(result >= 0, "the kernel is unknown, or this processor cannot run it");
    } finally {
      Reference.reachabilityFence(this);
      Reference.reachabilityFence(output);
    }
  }

  private synchronized void checkTables() {
    if (checked) {
      return;
    }
    int width = get(Core.SAND_WIDTH);
    int height = get(Core.SAND_HEIGHT);
    require(
        Math.min(width, height) > 0 && Math.max(width, height) <= Core.SAND_MAX_SIDE,
        "the size is out of range");
    int planes = get(Core.SAND_PLANES) | ALWAYS_IN_USE;
    for (int table = 0; table < Core.SAND_CHUNKS; table++) {
      require(
          (planes >> table & 1) == 0 || length(table) >= planeLength(width, height),
          "a plane is too short");
    }
    int chunkRows = (height + Core.SAND_CHUNK - 1) / Core.SAND_CHUNK;
    require(
        length(Core.SAND_CHUNKS) >= stride(width) / Core.SAND_CHUNK * chunkRows,
        "the chunks are too short");
    require(
        length(Core.SAND_LOOKUP) >= Core.SAND_LOOKUP_WORDS * Integer.BYTES,
        "the lookup is too short");
    require(length(Core.SAND_NODES) >= Core.SAND_NODE_WORDS * Integer.BYTES, "there is no node");
    require(length(Core.SAND_SETS) >= Core.SAND_SET_BYTES, "there is no set");
    for (int table = 0; table < tables.length; table++) {
      put(2 * table, tables[table].address());
      put(2 * table + 1, length(table));
    }
    checked = true;
  }

  private int length(int table) {
    return tables[table].bytes().capacity();
  }

  private void put(int word, long value) {
    frame.bytes().putLong(word * Long.BYTES, value);
  }

  private static void require(boolean holds, String fault) {
    if (!holds) {
      throw new IllegalArgumentException("A sand kernel was refused: " + fault + ".");
    }
  }
}
