package dev.bustle.sand.engine;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.Isa;
import dev.bustle.bindings.SandFrame;
import dev.bustle.sand.kernel.Cells;
import dev.bustle.sand.kernel.Kernels;
import java.nio.LongBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The runs of resting liquid in one row of chunks, in reading order. A run that touches none above
 * or below is left out, since nothing in it is higher than anything else.
 */
final class Runs {
  static final int EXPOSED = 1;
  static final int HAS_SIDE_HOLE = 2;

  private static final long[] NONE = {};

  private final Cells cells;
  private final int top;
  private final int bottom;

  /** From the top: y, left and right in 16 bits each, then the code and the notes in 8 each. */
  private long[] runs = NONE;

  int size;
  long foundAt = -1;

  Runs(Cells cells, int row) {
    this.cells = cells;
    top = row * SAND_CHUNK;
    bottom = Math.min(top + SAND_CHUNK, cells.height);
  }

  long get(int index) {
    return runs[index];
  }

  static int y(long run) {
    return (int) (run >>> 48);
  }

  static int left(long run) {
    return (int) (run >>> 32) & 0xFFFF;
  }

  static int right(long run) {
    return (int) run >>> 16;
  }

  static int code(long run) {
    return (int) run >>> 8 & 0xFF;
  }

  /** Tells whether a liquid may flow into a cell. A bubble that is rising is left to rise. */
  static boolean isHole(Cells cells, int at, int liquid) {
    return (cells.flags(at) & (SAND_FLUID | SAND_MOVED)) == SAND_FLUID && cells.code(at) < liquid;
  }

  void find(@Nullable Isa isa) {
    Kernels kernels = Kernels.ofThread();
    int first = Math.max(0, top - 1);
    int end = Math.min(cells.height, bottom + 1);
    kernels.run(
        isa, SAND_SURVEY_KERNEL, cells, kernels.scratch, 0, cells.alignedWidth(), first, end);
    LongBuffer survey = SandFrame.bytesOf(kernels.scratch).asLongBuffer();
    int pitch = cells.alignedWidth() / Long.SIZE * SAND_SURVEY_WORDS;
    size = 0;
    for (int y = top; y < bottom; y++) {
      findInRow(survey, (y - first) * pitch, pitch, y);
    }
    if (size == 0) {
      runs = NONE;
    }
  }

  private void findInRow(LongBuffer survey, int row, int pitch, int y) {
    int done = 0;
    for (int word = row, x = 0; word < row + pitch; word += SAND_SURVEY_WORDS, x += Long.SIZE) {
      long resting = survey.get(word + SAND_RESTING);
      if (resting == 0 || done >= x + Long.SIZE) {
        continue;
      }
      long linked = y == 0 ? 0 : resting & survey.get(word - pitch + SAND_LIKE_BELOW);
      if (y + 1 < cells.height) {
        linked |= survey.get(word + SAND_LIKE_BELOW) & survey.get(word + pitch + SAND_RESTING);
      }
      while (done < x + Long.SIZE && (linked &= -1L << Math.max(0, done - x)) != 0) {
        done = add(survey, row, pitch, x + Long.numberOfTrailingZeros(linked), y);
      }
    }
  }

  /** Adds the run through a cell, and returns where it ends. */
  private int add(LongBuffer survey, int row, int pitch, int x, int y) {
    int word = x >> 6;
    long starts = ~joined(survey, row, word) & -1L >>> (63 - (x & 63));
    while (starts == 0) {
      starts = ~joined(survey, row, --word);
    }
    int left = word * Long.SIZE + 63 - Long.numberOfLeadingZeros(starts);

    long exposed = 0;
    long inRun = -1L << left;
    long stops = ~joined(survey, row, word) & inRun << 1;
    while (stops == 0) {
      exposed |= survey.get(row + word * SAND_SURVEY_WORDS + SAND_EXPOSED) & inRun;
      inRun = -1;
      stops = ++word * SAND_SURVEY_WORDS < pitch ? ~joined(survey, row, word) : 1;
    }
    inRun &= Long.lowestOneBit(stops) - 1;
    if (inRun != 0) {
      exposed |= survey.get(row + word * SAND_SURVEY_WORDS + SAND_EXPOSED) & inRun;
    }
    int right = word * Long.SIZE + Long.numberOfTrailingZeros(stops);

    int code = cells.code(cells.index(x, y));
    boolean sideHole =
        isHole(cells, cells.index(left - 1, y), code) || isHole(cells, cells.index(right, y), code);
    int notes = (exposed == 0 ? 0 : EXPOSED) | (sideHole ? HAS_SIDE_HOLE : 0);
    if (size == runs.length) {
      runs = Arrays.copyOf(runs, Math.max(SAND_CHUNK, size + size / 2));
    }
    runs[size++] = (long) y << 48 | (long) left << 32 | (long) right << 16 | code << 8 | notes;
    return right;
  }

  /** Returns the cells of a word that are in the same run as the one to their left. */
  private static long joined(LongBuffer survey, int row, int word) {
    int at = row + word * SAND_SURVEY_WORDS;
    long carry = word == 0 ? 0 : survey.get(at - SAND_SURVEY_WORDS + SAND_RESTING) >>> 63;
    return survey.get(at + SAND_LIKE_LEFT) & (survey.get(at + SAND_RESTING) << 1 | carry);
  }
}
