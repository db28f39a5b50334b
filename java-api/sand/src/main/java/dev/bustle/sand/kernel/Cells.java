package dev.bustle.sand.kernel;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.SandFrame;
import dev.bustle.bindings.Words;
import dev.bustle.sand.program.Program;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A grid's planes, program and tick, as kernels see them. {@code sand.h} has the layout. The
 * buffers are shared: use only their absolute methods.
 */
public final class Cells {
  private static final int CODES_AND_FLAGS = 1 << SAND_CODES | 1 << SAND_FLAGS;

  public final int width;
  public final int height;
  public final int stride;
  public final int chunkStride;
  public final ByteBuffer codes;
  public final ByteBuffer flags;
  public final ByteBuffer chunks;

  final SandFrame frame = new SandFrame();
  private final ByteBuffer[] planes = new ByteBuffer[SAND_CHUNKS];

  /** The data planes in use, which move with a cell. */
  ByteBuffer[] carried = {};

  ProgramTables tables;
  private int inUse = CODES_AND_FLAGS;
  private int key;
  private int freshKey;
  private int tick;
  private boolean torus;

  /** Starts with every cell outside the grid, so the caller must fill it. */
  public Cells(int width, int height, Program program) {
    this.width = width;
    this.height = height;
    stride = SandFrame.stride(width);
    chunkStride = stride / SAND_CHUNK;
    frame.set(SAND_WIDTH, width);
    frame.set(SAND_HEIGHT, height);
    Arrays.fill(planes, ByteBuffer.allocateDirect(0));
    codes = allocatePlane(SAND_CODES);
    flags = allocatePlane(SAND_FLAGS);
    chunks = allocate(SAND_CHUNKS, chunkStride * ((height + SAND_CHUNK - 1) / SAND_CHUNK));
    tables = new ProgramTables(program, stride, frame);
  }

  public Program program() {
    return tables.program;
  }

  /** Takes another program. The caller must give the cells its codes. */
  public void use(Program program) {
    if (program != tables.program) {
      tables = new ProgramTables(program, stride, frame);
    }
  }

  /** Chooses the optional planes, with a bit for each table. Those that join are not yet filled. */
  public void usePlanes(int wanted) {
    for (int table = SAND_START; table < SAND_CHUNKS; table++) {
      if ((wanted >> table & 1) != 0 && planes[table].capacity() == 0) {
        allocatePlane(table);
      }
    }
    inUse = wanted | CODES_AND_FLAGS;
    frame.set(SAND_PLANES, inUse);
    carried =
        IntStream.range(SAND_DATA, SAND_CHUNKS)
            .filter(this::has)
            .mapToObj(this::plane)
            .toArray(ByteBuffer[]::new);
  }

  public int planesInUse() {
    return inUse;
  }

  public boolean has(int table) {
    return (inUse >> table & 1) != 0;
  }

  public ByteBuffer plane(int table) {
    return planes[table];
  }

  /** Sets the tick that runs next. */
  public void setTick(int key, long tick, boolean torus) {
    this.key = key;
    this.tick = (int) tick & Integer.MAX_VALUE;
    this.torus = torus;
    freshKey = key(SAND_FRESH_SALT);
    frame.set(SAND_KEY, key);
    frame.set(SAND_TICK, this.tick);
  }

  /** Sets whether the fall leaves the marks that it finds. If not, it clears the last tick's. */
  public void keepMarks(boolean keep) {
    frame.set(SAND_KEPT, keep ? 0xFF : 0xFF & ~SAND_MARKS);
  }

  /** Returns the hash of the seed and the tick. */
  public int key() {
    return key;
  }

  /** Returns this tick's key for one use of random numbers. */
  public int key(int salt) {
    return Dice.hash(key + salt);
  }

  /** Returns the low 31 bits of the tick. */
  public int tick() {
    return tick;
  }

  /** Returns whether the wall of the start plane holds the opposite edge. */
  public boolean isTorus() {
    return torus;
  }

  /** Returns the width, rounded up to where a kernel's rectangle may end. */
  public int alignedWidth() {
    return stride - SAND_ALIGN;
  }

  public int index(int x, int y) {
    return (y + SAND_REACH) * stride + SAND_ALIGN + x;
  }

  public int xOf(int at) {
    return at % stride - SAND_ALIGN;
  }

  public int yOf(int at) {
    return at / stride - SAND_REACH;
  }

  public int code(int at) {
    return codes.get(at) & 0xFF;
  }

  public int flags(int at) {
    return flags.get(at) & 0xFF;
  }

  /** Returns a copy of the lookup table, less its gates. */
  public int[] lookup() {
    return tables.lookup.clone();
  }

  public int traitsOf(int code) {
    return tables.lookup[SAND_TRAITS_OF + code];
  }

  /** Returns a code's number, which is {@code SAND_OUTSIDE} for the wall. */
  public int numberOf(int code) {
    return tables.lookup[SAND_NUMBER_OF + code];
  }

  /** Returns how far away a place is in a plane, under a turn, or at a choice of anywhere. */
  public int offset(int place, int turnOrChoice) {
    return tables.lookup[SAND_OFFSETS + place * SAND_TURNS + turnOrChoice];
  }

  /** Notes that the cell at a place has written something. */
  public void acted(int x, int y) {
    chunks.put((y >> SAND_CHUNK_SHIFT) * chunkStride + (x >> SAND_CHUNK_SHIFT), (byte) SAND_ACTED);
  }

  /** Notes that the cell at an index has been written. */
  void acted(int at) {
    int row = at / stride;
    int y = row - SAND_REACH;
    acted(at - row * stride - SAND_ALIGN, y);
  }

  /** Counts the four or eight neighbours of a cell whose codes are in a set. */
  int count(ByteBuffer plane, int at, byte[] set, boolean corners) {
    int above = plane.getInt(at - stride - 1);
    int level = plane.getInt(at - 1);
    int below = plane.getInt(at + stride - 1);
    int sides =
        set[above >> 8 & 0xFF]
            + set[level & 0xFF]
            + set[level >> 16 & 0xFF]
            + set[below >> 8 & 0xFF];
    return corners
        ? sides
            + set[above & 0xFF]
            + set[above >> 16 & 0xFF]
            + set[below & 0xFF]
            + set[below >> 16 & 0xFF]
        : sides;
  }

  /** Tells whether a cell shares a side with anything that it reacts with. */
  public boolean touchesPartner(int at) {
    return count(codes, at, tables.sets[tables.lookup[SAND_PARTNERS_OF + code(at)]], false) > 0;
  }

  /** Copies a cell over another, and adds marks to the copy. */
  void copy(int from, int to, int marks) {
    codes.put(to, codes.get(from));
    flags.put(to, (byte) (flags.get(from) | marks));
    for (ByteBuffer plane : carried) {
      plane.put(to, plane.get(from));
    }
  }

  /** Exchanges two cells of the grid, and adds marks to both. */
  public void swap(int a, int b, int marks) {
    exchange(codes, a, b, 0);
    exchange(flags, a, b, marks);
    for (ByteBuffer plane : carried) {
      exchange(plane, a, b, 0);
    }
  }

  /** Puts a fresh cell in the grid. */
  public void create(int at, int code, int marks) {
    codes.put(at, (byte) code);
    flags.put(at, (byte) (traitsOf(code) | marks));
    for (int property = 0; carried.length > 0 && property < SAND_PROPERTIES; property++) {
      if (has(SAND_DATA + property)) {
        planes[SAND_DATA + property].put(at, (byte) fresh(property, at));
      }
    }
  }

  /** Returns a property of a cell that is made in this tick. */
  public int fresh(int property, int at) {
    return switch (property) {
      case SAND_OPACITY -> SAND_FULL;
      case SAND_FADE -> Dice.fade(freshKey, at);
      default -> 0;
    };
  }

  private static void exchange(ByteBuffer plane, int a, int b, int added) {
    byte first = plane.get(a);
    plane.put(a, (byte) (plane.get(b) | added));
    plane.put(b, (byte) (first | added));
  }

  private ByteBuffer allocatePlane(int table) {
    ByteBuffer plane = allocate(table, SandFrame.planeLength(width, height));
    if (table == SAND_CODES || table == SAND_START) {
      for (int at = 0; at < plane.capacity(); at += Long.BYTES) {
        plane.putLong(at, Eights.each(SAND_OUTSIDE));
      }
    }
    planes[table] = plane;
    return plane;
  }

  private ByteBuffer allocate(int table, int bytes) {
    Words words = new Words((bytes + Integer.BYTES - 1) / Integer.BYTES);
    frame.setTable(table, words);
    return SandFrame.bytesOf(words).duplicate().order(ByteOrder.LITTLE_ENDIAN);
  }
}
