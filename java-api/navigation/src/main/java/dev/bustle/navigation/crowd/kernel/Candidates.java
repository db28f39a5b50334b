package dev.bustle.navigation.crowd.kernel;

import static dev.bustle.bindings.Core.*;

import java.util.Arrays;

/**
 * The slots whose cells meet a box round one agent. The twin of {@code candidates.h}, which takes
 * wider runs that serve a whole vector. For one thread.
 */
final class Candidates {
  /** Slots are written this many at a time, which spares a branch that cannot be predicted. */
  private static final int BURST = 8;

  int[] slots = new int[256];
  int size;

  /** Finds the slots that hold the contacts and the vision box of a batch's agent. */
  void find(Frame f, Lookers lookers, int k) {
    int row = f.rowOf(lookers.z[k]);
    int column = f.columnOf(lookers.x[k]);
    int lastRow = Math.min(f.rowOf(lookers.maxZ[k]), row + 1);
    int first = Math.max(f.columnOf(lookers.minX[k]), column - CELLS_PER_REACH);
    int span = Math.min(f.columnOf(lookers.maxX[k]), column + CELLS_PER_REACH) + 1 - first;
    size = 0;
    for (int r = Math.max(f.rowOf(lookers.minZ[k]), row - 1); r <= lastRow; r++) {
      int start = (r * f.cellRow + first) & f.cellMask;
      int stop = start + span;
      if (stop > f.cellMask + 1) {
        add(f, 0, stop - f.cellMask - 1);
        stop = f.cellMask + 1;
      }
      add(f, start, stop);
    }
  }

  static boolean shareFloor(Frame f, int i, int j) {
    return !f.layered
        || Math.abs(f.floats.get(f.seenY + j) - f.floats.get(f.seenY + i))
            < f.floats.get(f.radius + i) + FLOOR_GAP;
  }

  private void add(Frame f, int firstCell, int endCell) {
    int start = f.cells.get(firstCell);
    int count = f.cells.get(endCell) - start;
    if (size + count + BURST > slots.length) {
      slots = Arrays.copyOf(slots, 2 * (size + count + BURST));
    }
    for (int k = 0; k < BURST; k++) {
      slots[size + k] = start + k;
    }
    for (int k = BURST; k < count; k++) {
      slots[size + k] = start + k;
    }
    size += count;
  }
}
