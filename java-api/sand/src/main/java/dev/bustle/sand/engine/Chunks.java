package dev.bustle.sand.engine;

import static dev.bustle.bindings.Core.*;

import dev.bustle.sand.kernel.Cells;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Which chunks are awake, and when each last changed.
 *
 * <p>A kernel marks only the chunk of the cell that acts, though its write may land next door. So a
 * chunk counts as changed, and stays awake, if any of the nine around it has acted.
 */
public final class Chunks {
  final int columns;
  final int rows;

  private final Cells cells;
  private final ByteBuffer states;
  private final byte[] next;
  private final long[] changedAt;
  private final long[] rowChangedAt;

  /** Chunks that the probe has found able to change. That holds until a cell near them does. */
  private final boolean[] restless;

  private final boolean[] rowAwake;
  private long clock;
  private boolean anyAwake;

  /** Takes the columns of a span of awake chunks. */
  interface Spans {
    void accept(int left, int right);
  }

  Chunks(Cells cells) {
    this.cells = cells;
    states = cells.chunks;
    columns = (cells.width + SAND_CHUNK - 1) / SAND_CHUNK;
    rows = (cells.height + SAND_CHUNK - 1) / SAND_CHUNK;
    next = new byte[rows * cells.chunkStride];
    changedAt = new long[next.length];
    restless = new boolean[next.length];
    rowChangedAt = new long[rows];
    rowAwake = new boolean[rows];
  }

  /** Returns a count that grows with each tick and edit. */
  public long clock() {
    return clock;
  }

  void advance() {
    clock++;
  }

  boolean anyAwake() {
    return anyAwake;
  }

  /** Notes an edit of columns {@code [left, right)} of a row. */
  void touch(int left, int right, int y) {
    int row = (y >> SAND_CHUNK_SHIFT) * cells.chunkStride;
    for (int column = left >> SAND_CHUNK_SHIFT; column << SAND_CHUNK_SHIFT < right; column++) {
      states.put(row + column, (byte) SAND_ACTED);
      changedAt[row + column] = clock;
    }
    anyAwake = true;
  }

  void touchAll() {
    for (int y = 0; y < cells.height; y += SAND_CHUNK) {
      touch(0, cells.width, y);
    }
  }

  void wakeAll() {
    for (int chunk = 0; chunk < next.length; chunk++) {
      states.put(chunk, (byte) (states.get(chunk) | SAND_AWAKE));
    }
    anyAwake = true;
  }

  /**
   * Finds, within columns {@code [left, right)}, the aligned spans that come within a margin of a
   * chunk that is awake in rows {@code [top, bottom)}. It reads the chunks afresh.
   *
   * @param margin in chunks
   */
  void forSpans(int left, int right, int top, int bottom, int margin, Spans spans) {
    int first = Math.max(top, 0) >> SAND_CHUNK_SHIFT;
    int last = (Math.min(bottom, cells.height) - 1) >> SAND_CHUNK_SHIFT;
    int start = 0;
    int end = 0;
    for (int x = left; x < right; x += SAND_ALIGN) {
      int pair = 0;
      for (int row = first; row <= last; row++) {
        pair |= states.getShort(row * cells.chunkStride + (x >> SAND_CHUNK_SHIFT));
      }
      if (pair == 0) {
        continue;
      }
      int from = x + ((pair & 0xFF) != 0 ? 0 : SAND_CHUNK) - margin * SAND_CHUNK;
      int to = x + (pair >> 8 != 0 ? SAND_ALIGN : SAND_CHUNK) + margin * SAND_CHUNK;
      from = Math.max(left, from & -SAND_ALIGN);
      if (from > end) {
        if (end > start) {
          spans.accept(start, end);
        }
        start = from;
      }
      end = Math.min(right, (to + SAND_ALIGN - 1) & -SAND_ALIGN);
    }
    if (end > start) {
      spans.accept(start, end);
    }
  }

  /** Tells whether a row of chunks, or a neighbour, has changed at or after a time. */
  boolean changedNear(int row, long time) {
    for (int near = Math.max(0, row - 1); near <= Math.min(rows - 1, row + 1); near++) {
      if (rowChangedAt[near] >= time || acted(near)) {
        return true;
      }
    }
    return false;
  }

  /** Decides which chunks of a row are awake for the next tick. Rows may be settled at once. */
  void settle(int row, Probe probe) {
    boolean[] near = actedNear(row);
    boolean awake = false;
    for (int column = 0; column < columns; column++) {
      int chunk = row * cells.chunkStride + column;
      if (near[column]) {
        changedAt[chunk] = clock;
        rowChangedAt[row] = clock;
        restless[chunk] = false;
      } else if (states.get(chunk) != SAND_ASLEEP && !restless[chunk]) {
        restless[chunk] = probe.canChange(column * SAND_CHUNK, row * SAND_CHUNK);
      }
      boolean wakes = near[column] || restless[chunk];
      next[chunk] = (byte) (wakes ? SAND_AWAKE : SAND_ASLEEP);
      awake |= wakes;
    }
    rowAwake[row] = awake;
  }

  /** Ends a tick whose rows have all been settled, and tells whether anything changed in it. */
  boolean finishTick() {
    states.put(0, next);
    anyAwake = false;
    boolean changed = false;
    for (int row = 0; row < rows; row++) {
      anyAwake |= rowAwake[row];
      changed |= rowChangedAt[row] == clock;
    }
    return changed;
  }

  /** Lists the awake chunks one by one. */
  public void listAwake(Rectangles out) {
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        if (states.get(row * cells.chunkStride + column) != SAND_ASLEEP) {
          list(out, column, column + 1, row, row + 1);
        }
      }
    }
  }

  /** Lists what has changed after a time. Neighbours in a row are joined, and so are equal rows. */
  public void listChanged(long time, Rectangles out) {
    boolean[] held = new boolean[columns + 1];
    boolean[] changed = new boolean[columns + 1];
    int heldSince = 0;
    for (int row = 0; row <= rows; row++) {
      for (int column = 0; column < columns; column++) {
        changed[column] = row < rows && changedAt[row * cells.chunkStride + column] > time;
      }
      if (!Arrays.equals(held, changed)) {
        for (int start = 0, column = 0; column <= columns; column++) {
          if (!held[column]) {
            if (column > start) {
              list(out, start, column, heldSince, row);
            }
            start = column + 1;
          }
        }
        System.arraycopy(changed, 0, held, 0, columns);
        heldSince = row;
      }
    }
  }

  private void list(Rectangles out, int left, int right, int top, int bottom) {
    int x = left * SAND_CHUNK;
    int y = top * SAND_CHUNK;
    out.accept(
        x,
        y,
        Math.min(right * SAND_CHUNK, cells.width) - x,
        Math.min(bottom * SAND_CHUNK, cells.height) - y);
  }

  private boolean acted(int row) {
    for (int column = 0; column < columns; column++) {
      if (states.get(row * cells.chunkStride + column) == SAND_ACTED) {
        return true;
      }
    }
    return false;
  }

  /** On a torus it looks two chunks away, since the last chunk may be narrower than a reach. */
  private boolean[] actedNear(int row) {
    boolean torus = cells.isTorus();
    int radius = torus ? 2 : 1;
    boolean[] inColumn = new boolean[columns];
    for (int other = row - radius; other <= row + radius; other++) {
      if (torus || (other >= 0 && other < rows)) {
        int first = Math.floorMod(other, rows) * cells.chunkStride;
        for (int column = 0; column < columns; column++) {
          inColumn[column] |= states.get(first + column) == SAND_ACTED;
        }
      }
    }
    boolean[] near = new boolean[columns];
    for (int column = 0; column < columns; column++) {
      for (int other = column - radius; inColumn[column] && other <= column + radius; other++) {
        if (other >= 0 && other < columns) {
          near[other] = true;
        } else if (torus) {
          near[Math.floorMod(other, columns)] = true;
        }
      }
    }
    return near;
  }
}
