package dev.bustle.sand.engine;

import static dev.bustle.bindings.Core.*;

import dev.bustle.sand.kernel.Cells;
import dev.bustle.sand.kernel.Dice;
import dev.bustle.sand.kernel.Kernels;
import dev.bustle.sand.program.Script;
import java.nio.ByteBuffer;

/**
 * Runs one share of a pass, on the chunks that are awake. How the work is split, and what sleeps,
 * never changes the result.
 */
final class Passes {
  /** Rows of different lockstep groups touch the same cells if they are this near. */
  private static final int SKEW = 2;

  /** A cell's write can be seen this far from it. */
  private static final int INFLUENCE = 2 * SAND_REACH;

  /** The fewest rows in a share, which keeps its two seams apart. */
  static final int FEWEST_ROWS = 64;

  private final Simulation simulation;
  private final Cells cells;
  private final Chunks chunks;

  Passes(Simulation simulation) {
    this.simulation = simulation;
    cells = simulation.cells;
    chunks = simulation.chunks;
  }

  /** Copies the codes of a row of chunks. Those of a sleeping chunk are there already. */
  void copyStart(int row, boolean clearMarks) {
    int top = row * SAND_CHUNK;
    int bottom = Math.min(top + SAND_CHUNK, cells.height);
    ByteBuffer start = cells.plane(SAND_START);
    chunks.forSpans(
        0,
        cells.alignedWidth(),
        top,
        bottom,
        0,
        (left, right) -> {
          for (int y = top; y < bottom; y++) {
            int first = cells.index(left, y);
            start.put(first, cells.codes, first, right - left);
            for (int at = first; clearMarks && at < first + right - left; at += Long.BYTES) {
              cells.flags.putLong(
                  at, cells.flags.getLong(at) & (~SAND_MARKS & 0xFF) * 0x0101010101010101L);
            }
          }
        });
  }

  /** Fills the wall round the start plane, with the opposite edge if the grid is a torus. */
  void fillStartWall() {
    for (int y = -SAND_REACH; y < cells.height + SAND_REACH; y++) {
      boolean inside = y >= 0 && y < cells.height;
      int row = cells.index(0, Math.floorMod(y, cells.height));
      for (int x = -SAND_REACH; x < cells.width + SAND_REACH; x++) {
        if (inside && x == 0) {
          x = cells.width;
        }
        int code = cells.isTorus() ? cells.code(row + Math.floorMod(x, cells.width)) : SAND_OUTSIDE;
        cells.plane(SAND_START).put(cells.index(x, y), (byte) code);
      }
    }
  }

  void scripts(Script.Pass pass, int position, int row) {
    int residue = residue(SAND_KERNELS, Script.ROW_GROUPS, position);
    int top = firstRow(row * SAND_CHUNK, residue, Script.ROW_GROUPS);
    int bottom = Math.min((row + 1) * SAND_CHUNK, cells.height);
    if (top < bottom) {
      // Scripts share fuel along a row, so what sleeps must not split it.
      int[] awake = {cells.alignedWidth(), 0};
      chunks.forSpans(
          0,
          cells.alignedWidth(),
          top,
          bottom,
          0,
          (left, right) -> {
            awake[0] = Math.min(awake[0], left);
            awake[1] = right;
          });
      if (awake[0] < awake[1]) {
        pass.run(awake[0], awake[1], top, bottom);
      }
    }
  }

  /** Columns are independent, so a share is a strip. A chunk that falls wakes the one above. */
  void fall(int share, int shares) {
    int strips = cells.alignedWidth() / SAND_ALIGN;
    int from = strips * share / shares * SAND_ALIGN;
    int to = strips * (share + 1) / shares * SAND_ALIGN;
    for (int row = chunks.rows - 1; row >= 0; row--) {
      int top = row * SAND_CHUNK;
      int bottom = Math.min(top + SAND_CHUNK, cells.height);
      chunks.forSpans(
          from,
          to,
          top,
          bottom + 1,
          0,
          (left, right) -> run(SAND_FALL_KERNEL, left, right, top, bottom));
    }
  }

  /**
   * Runs the three groups of lockstep rules, then the three of moves. Each group follows two rows
   * behind the one before, so the cells are fetched once for all six. Each also stops two rows
   * farther from the share's ends, which leaves a wedge for {@link #lockstepSeam}.
   */
  void lockstep(int share, int shares) {
    int from = border(share, shares);
    int to = border(share + 1, shares);
    for (int front = from; front < to + 6 * SKEW; front += SAND_CHUNK) {
      for (int phase = 0; phase < 6; phase++) {
        int lag = phase * SKEW;
        lockstepPhase(
            phase,
            Math.max(front - lag, share == 0 ? 0 : from + lag),
            Math.min(front - lag + SAND_CHUNK, share == shares - 1 ? to : to - lag));
      }
    }
  }

  /** Finishes the rows round the border above a share. */
  void lockstepSeam(int share, int shares) {
    int border = border(share, shares);
    for (int phase = 1; phase < 6; phase++) {
      lockstepPhase(phase, border - phase * SKEW, border + phase * SKEW);
    }
  }

  void lattice(int position, int row) {
    int period = cells.program().period();
    // Within one group, each class of columns can pass a change on by twice the reach.
    int margin = (INFLUENCE + period * (period - 1) + SAND_CHUNK - 1) / SAND_CHUNK;
    int bottom = Math.min((row + 1) * SAND_CHUNK, cells.height);
    group(SAND_LATTICE_KERNEL, period, position, row * SAND_CHUNK, bottom, margin);
  }

  private void lockstepPhase(int phase, int top, int bottom) {
    if (phase < 3 ? simulation.cast.lockstep : !simulation.cast.moves.isEmpty()) {
      group(phase < 3 ? SAND_LOCKSTEP_KERNEL : SAND_MOVE_KERNEL, 3, phase % 3, top, bottom, 1);
    }
  }

  /** Runs the rows of the group that comes at a position in this tick's order. */
  private void group(int kernel, int period, int position, int from, int bottom, int margin) {
    int top = firstRow(from, residue(kernel, period, position), period);
    if (top < bottom) {
      chunks.forSpans(
          0,
          cells.alignedWidth(),
          top - INFLUENCE,
          bottom + INFLUENCE,
          margin,
          (left, right) -> run(kernel, left, right, top, bottom));
    }
  }

  private int residue(int kernel, int period, int position) {
    return Dice.order(cells.key(SAND_ROWS_SALT + kernel), period, position);
  }

  private static int firstRow(int from, int residue, int period) {
    return from + Math.floorMod(residue - from, period);
  }

  private int border(int share, int shares) {
    return cells.height * share / shares;
  }

  private void run(int kernel, int left, int right, int top, int bottom) {
    Kernels kernels = Kernels.ofThread();
    kernels.run(simulation.isa, kernel, cells, kernels.scratch, left, right, top, bottom);
  }
}
