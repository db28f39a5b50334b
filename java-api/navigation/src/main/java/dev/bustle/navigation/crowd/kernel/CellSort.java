package dev.bustle.navigation.crowd.kernel;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.navigation.crowd.kernel.Frame.*;

import java.nio.IntBuffer;

/**
 * A stable counting sort of all agent state by cell. The twin of {@code cell_sort.cpp}. For one
 * thread.
 */
final class CellSort {
  private final int[] order = new int[CROWD_BATCH];
  private final int[] words = new int[CROWD_BATCH];

  static void cellKeys(Frame f, int from, int to) {
    int keys = AGENT_KEY * f.stride;
    for (int i = from; i < to; i++) {
      int cell = f.rowOf(f.floats.get(f.z + i)) * f.cellRow + f.columnOf(f.floats.get(f.x + i));
      boolean gone = (f.ints.get(f.state + i) & MODE_MASK) == MODE_GONE;
      f.ints.put(keys + i, gone ? f.cellMask + 1 : cell & f.cellMask);
    }
  }

  static void cellSort(Frame f, int from, int to) {
    IntBuffer ints = f.ints;
    IntBuffer cells = f.cells;
    int keys = AGENT_KEY * f.stride;
    int order = AGENT_ORDER * f.stride;
    int held = f.source.integer(FRAME_HELD);

    for (int cell = from; cell < to; cell++) {
      cells.put(cell + 1, 0);
    }
    int start = 0;
    for (int slot = 0; slot < held; slot++) {
      int key = ints.get(keys + slot);
      if (key < from) {
        start++;
      } else if (key < to) {
        cells.put(key + 1, cells.get(key + 1) + 1);
      }
    }
    for (int cell = from; cell < to; cell++) {
      int size = cells.get(cell + 1);
      cells.put(cell + 1, start);
      start += size;
    }
    for (int slot = 0; slot < held; slot++) {
      int key = ints.get(keys + slot);
      if (key >= from && key < to) {
        int place = cells.get(key + 1);
        cells.put(key + 1, place + 1);
        ints.put(order + place, slot);
      }
    }
  }

  void reorder(Frame f, int from, int to) {
    f.ints.get(AGENT_ORDER * f.stride + from, order, 0, to - from);
    permute(f, f.x, f.seenX, from, to);
    permute(f, f.z, f.seenZ, from, to);
    if (f.sloped) {
      permute(f, f.y, f.seenY, from, to);
    }
    int bank = f.source.integer(FRAME_BANK);
    for (int column = 0; column < BANK_COLUMNS; column++) {
      permute(f, f.bank(bank ^ 1, column), f.bank(bank, column), from, to);
    }
  }

  private void permute(Frame f, int source, int target, int from, int to) {
    IntBuffer ints = f.ints;
    for (int k = 0; k < to - from; k++) {
      words[k] = ints.get(source + order[k]);
    }
    f.ints.put(target + from, words, 0, to - from);
  }
}
