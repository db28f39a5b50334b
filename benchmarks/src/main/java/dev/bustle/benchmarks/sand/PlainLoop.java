package dev.bustle.benchmarks.sand;

import dev.bustle.sand.SandGrid;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * The baseline: a conventional loop with its materials hard-coded, on the engine's own cells. It
 * has one walled array of bytes, goes bottom up in alternating directions, and draws a random
 * number only when a cell needs one. Sand alone has a loop of its own, with no marks.
 */
public final class PlainLoop {
  // In rising order of density.
  private static final int AIR = 0;
  private static final int GAS = 1;
  private static final int WATER = 2;
  private static final int SAND = 3;
  private static final int WALL = 4;
  private static final int KIND = 7;

  /** Flips with each tick in which the cell has had its turn. */
  private static final int CLOCK = 8;

  private final boolean sandAlone;
  private final int side;
  private final int stride;
  private final byte[] start;
  private final byte[] cells;
  private final int[] drifts;
  private int random = 1;
  private int tick;

  public PlainLoop(SandGrid grid) {
    sandAlone = grid.count("water") + grid.count("gas") == 0;
    side = grid.width();
    stride = side + 2;
    drifts = new int[] {-stride, -stride, -1, 1};
    start = new byte[stride * stride];
    Arrays.fill(start, (byte) WALL);
    ByteBuffer indices = ByteBuffer.allocate(side * side);
    grid.copyCellsTo(indices);
    List<String> kinds = List.of("air", "gas", "water", "sand");
    int[] kindOf =
        grid.materials().list().stream().mapToInt(m -> kinds.indexOf(m.name())).toArray();
    for (int at = 0; at < side * side; at++) {
      start[(at / side + 1) * stride + at % side + 1] = (byte) kindOf[indices.get(at)];
    }
    cells = start.clone();
  }

  public void rewind() {
    System.arraycopy(start, 0, cells, 0, cells.length);
    tick = 0;
  }

  public void step() {
    for (int y = side; y >= 1; y--) {
      int step = ((y + tick) & 1) == 0 ? 1 : -1;
      int first = y * stride + (step > 0 ? 1 : side);
      if (sandAlone) {
        sandRow(first, step);
      } else {
        mixedRow(first, step, tick % 2 == 0 ? CLOCK : 0);
      }
    }
    tick++;
  }

  private void sandRow(int first, int step) {
    byte[] grid = cells;
    for (int at = first, end = first + side * step; at != end; at += step) {
      if (grid[at] == SAND) {
        int to = at + stride;
        if (grid[to] == AIR || grid[to += step] == AIR || grid[to -= 2 * step] == AIR) {
          grid[to] = SAND;
          grid[at] = AIR;
        }
      }
    }
  }

  private void mixedRow(int first, int step, int clock) {
    byte[] grid = cells;
    for (int at = first, end = first + side * step; at != end; at += step) {
      int kind = grid[at] & KIND;
      if (kind != AIR && (grid[at] & CLOCK) != clock) {
        int to = kind == GAS ? drift(grid, at) : sink(grid, at, kind, step);
        grid[at] = grid[to];
        grid[to] = (byte) (kind | clock);
      }
    }
  }

  private int drift(byte[] grid, int at) {
    random = random * 1664525 + 1013904223;
    int to = at + drifts[random >>> 30];
    return grid[to] == AIR ? to : at;
  }

  private int sink(byte[] grid, int at, int kind, int step) {
    int under = at + stride;
    if ((grid[under] & KIND) < kind) {
      return under;
    } else if ((grid[under + step] & KIND) < kind) {
      return under + step;
    } else if ((grid[under - step] & KIND) < kind) {
      return under - step;
    } else if (kind == WATER && (grid[at + step] & KIND) < kind) {
      return at + step;
    }
    return kind == WATER && (grid[at - step] & KIND) < kind ? at - step : at;
  }
}
