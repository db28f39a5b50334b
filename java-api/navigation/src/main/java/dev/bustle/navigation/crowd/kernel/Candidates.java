package dev.bustle.navigation.crowd.kernel;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.navigation.crowd.kernel.Frame.*;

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

  // The agent last looked from: its heading and eye, and how far from the eye it can touch.
  float hx;
  float hz;
  float eyeX;
  float eyeZ;
  float touch;
  float sight;

  /** Finds the slots that hold an agent's contacts and, if it {@code looks}, its vision box. */
  void find(Frame f, int i, boolean looks) {
    float px = f.floats.get(f.seenX + i);
    float pz = f.floats.get(f.seenZ + i);
    float radius = f.floats.get(f.radius + i);
    hz = f.floats.get(f.headingZ + i);
    hx = f.floats.get(f.headingX + i);
    hx = hx == 0 && hz == 0 ? 1 : hx;
    eyeX = px + hx * (radius * EYE_AHEAD);
    eyeZ = pz + hz * (radius * EYE_AHEAD);
    float longest = longestStep(f.pace(radius, f.floats.get(f.topSpeed + i)));
    touch = radius * (max(2 * longest - OVERLAP_LIMIT, PUSH_GAP) + TOUCH_MARGIN);
    sight = radius * f.visionLength + f.largestRadius;

    float body = touch + f.largestRadius;
    float far = looks ? sight : 0;
    float sideX = Math.abs(hz) * (radius + f.largestRadius);
    float sideZ = Math.abs(hx) * (radius + f.largestRadius);
    float left = eyeX + Math.min(hx * far - sideX, -body);
    float right = eyeX + Math.max(hx * far + sideX, body);
    float down = eyeZ + Math.min(hz * far - sideZ, -body);
    float up = eyeZ + Math.max(hz * far + sideZ, body);
    int row = f.rowOf(pz);
    int column = f.columnOf(px);
    int lastRow = Math.min(f.rowOf(up + CELL_MARGIN), row + 1);
    int first = Math.max(f.columnOf(left - CELL_MARGIN), column - CELLS_PER_REACH);
    int span = Math.min(f.columnOf(right + CELL_MARGIN), column + CELLS_PER_REACH) + 1 - first;
    size = 0;
    for (int r = Math.max(f.rowOf(down - CELL_MARGIN), row - 1); r <= lastRow; r++) {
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
