package dev.bustle.sand.engine;

import static dev.bustle.bindings.Core.*;

import dev.bustle.sand.kernel.Cells;
import dev.bustle.sand.kernel.Dice;
import java.util.Arrays;

/**
 * Levels one body of liquid, by swapping its highest sources with its lowest holes. Each swap
 * lowers the denser cell, so it comes to an end.
 */
final class Flow {
  /**
   * These rows of a body are sources even if covered, so its top can sink as fast as things fall.
   */
  static final int TOP_ROWS = 4;

  /**
   * With this much room past its end, a run also spreads along the floor, or its front is a wedge.
   */
  private static final int CLEAR_AHEAD = 16;

  private static final int SPREAD = 8;

  private final Cells cells;
  private final Chunks chunks;
  private final Sites sources = new Sites();
  private final Sites holes = new Sites();
  private int liquid;
  private int top;
  private int lowestHole;
  private int key;

  /** Cells that sort by a rank of 15 bits, then by a hash, then by their column. */
  private final class Sites {
    long[] items = new long[16];
    int size;

    void add(int rank, int x, int y) {
      if (size == items.length) {
        items = Arrays.copyOf(items, 2 * size);
      }
      long draw = Integer.toUnsignedLong(Dice.hash(key + cells.index(x, y)));
      items[size++] = (long) rank << 48 | draw << 16 | x;
    }
  }

  Flow(Cells cells, Chunks chunks) {
    this.cells = cells;
    this.chunks = chunks;
  }

  void begin(int liquid, int top, int lowestHole) {
    this.liquid = liquid;
    this.top = top;
    this.lowestHole = lowestHole;
    key = cells.key(SAND_LEVEL_SALT);
    sources.size = 0;
    holes.size = 0;
  }

  void add(long run) {
    int y = Runs.y(run);
    boolean high = y < top + TOP_ROWS;
    for (int x = Runs.left(run); (high || (run & Runs.EXPOSED) != 0) && x < Runs.right(run); x++) {
      boolean exposed = isLighterFluid(cells.index(x, y - 1));
      if ((high || exposed) && y < lowestHole) {
        sources.add(y, x, y);
      }
      if (exposed && y - 1 > top) {
        addHole(x, y - 1);
      }
    }
    if (y > top) {
      addSide(Runs.left(run) - 1, -1, y);
      addSide(Runs.right(run), 1, y);
    }
  }

  /** Sites are checked again, since a hole may be listed twice, or taken by another body. */
  void pour() {
    Arrays.sort(sources.items, 0, sources.size);
    Arrays.sort(holes.items, 0, holes.size);
    double viscosity = cells.program().material(liquid).definition().viscosity();
    for (int source = 0, hole = 0; source < sources.size && hole < holes.size; ) {
      int fromX = (int) sources.items[source] & 0xFFFF;
      int fromY = (int) (sources.items[source] >>> 48);
      int toX = (int) holes.items[hole] & 0xFFFF;
      int toY = SAND_MAX_SIDE - (int) (holes.items[hole] >>> 48);
      int from = cells.index(fromX, fromY);
      int to = cells.index(toX, toY);
      if (fromY >= toY) {
        break;
      } else if (cells.code(from) != liquid) {
        source++;
      } else if (!Runs.isHole(cells, to, liquid)) {
        hole++;
      } else {
        source++;
        // A thick liquid leaves the hole for a later source, so it still fills the lowest first.
        if (Dice.below(Dice.hash(~key + from), 1 << 16) >= viscosity * (1 << 16)) {
          cells.swap(from, to, SAND_MOVED);
          chunks.touch(fromX, fromX + 1, fromY);
          chunks.touch(toX, toX + 1, toY);
          hole++;
        }
      }
    }
  }

  private void addSide(int x, int step, int y) {
    int at = cells.index(x, y);
    int clear = 0;
    while (clear < CLEAR_AHEAD && Runs.isHole(cells, at + clear * step, liquid)) {
      clear++;
    }
    int most = clear == CLEAR_AHEAD ? SPREAD : Math.min(clear, 1);
    for (int ahead = 0; ahead < most; ahead++) {
      addHole(x + ahead * step, y);
      int floor = at + ahead * step + cells.stride;
      if (isLighterFluid(floor) || cells.code(floor) == liquid) {
        break;
      }
    }
  }

  private void addHole(int x, int y) {
    holes.add(SAND_MAX_SIDE - y, x, y);
  }

  private boolean isLighterFluid(int at) {
    return (cells.flags(at) & SAND_FLUID) != 0 && cells.code(at) < liquid;
  }
}
