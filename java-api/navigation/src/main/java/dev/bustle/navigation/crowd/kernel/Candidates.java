package dev.bustle.navigation.crowd.kernel;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.navigation.crowd.kernel.Frame.*;

/**
 * The runs of slots whose cells meet a box round one agent. The twin of {@code candidates.h}, which
 * takes wider runs that serve a whole vector. For one thread.
 */
final class Candidates {
  /** Covers rounding in the numbering of cells, in metres. */
  private static final float MARGIN = 0.005f;

  final int[] starts = new int[6];
  final int[] ends = new int[6];
  int size;

  /** The box is given from the agent, and is cut to the cells that the native scan covers. */
  void find(Frame f, float px, float pz, float left, float right, float down, float up) {
    int row = f.rowOf(pz);
    int column = f.columnOf(px);
    int lastRow = Math.min(f.rowOf(pz + up + MARGIN), row + 1);
    int first = Math.max(f.columnOf(px + left - MARGIN), column - CELLS_PER_REACH);
    int span = Math.min(f.columnOf(px + right + MARGIN), column + CELLS_PER_REACH) + 1 - first;
    size = 0;
    for (int r = Math.max(f.rowOf(pz + down - MARGIN), row - 1); r <= lastRow; r++) {
      int start = (r * f.cellRow + first) & f.cellMask;
      int stop = start + span;
      if (stop > f.cellMask + 1) {
        add(f, 0, stop - f.cellMask - 1);
        stop = f.cellMask + 1;
      }
      add(f, start, stop);
    }
  }

  /** How far from an agent's centre another body is pushed, or could be run into. */
  static float touch(Frame f, int i) {
    float radius = f.floats.get(f.radius + i);
    float longest = longestStep(f.pace(radius, f.floats.get(f.topSpeed + i)));
    return radius * (1 + max(2 * longest - OVERLAP_LIMIT, PUSH_GAP));
  }

  static boolean shareFloor(Frame f, int i, int j) {
    return !f.layered
        || Math.abs(f.floats.get(f.seenY + j) - f.floats.get(f.seenY + i))
            < f.floats.get(f.radius + i) + FLOOR_GAP;
  }

  /** The largest radius in the crowd, which the cells were sized for. */
  static float largestRadius(Frame f) {
    return 1 / (f.rowsPerMetre * VISION_REACH);
  }

  private void add(Frame f, int firstCell, int endCell) {
    starts[size] = f.cells.get(firstCell);
    ends[size++] = f.cells.get(endCell);
  }
}
