package dev.bustle.entities.spatial;

import java.util.Arrays;

/** Sorts points along a Z-order curve, so that neighbours in the list are neighbours in space. */
final class CurveOrder {
  private static final int BITS = 10;
  private static final int CELLS = 1 << BITS;

  /** Each point's code above its number. */
  private long[] keys = {};

  private long[] spare = {};

  /** Sorts points of three floats each, for {@link #point}. */
  void sort(float[] points, int count) {
    if (keys.length < count) {
      keys = new long[points.length / 3];
      spare = new long[keys.length];
    }
    for (int i = 0; i < count; i++) {
      keys[i] = i;
    }
    sort(points, 0, count);
  }

  int point(int rank) {
    return (int) keys[rank];
  }

  /** Points that share a cell are sorted again on a finer grid, so one far point does no harm. */
  private void sort(float[] points, int from, int to) {
    if (to - from <= PointTree.LEAF || !encode(points, from, to)) {
      return;
    }
    if (to - from < CELLS) {
      Arrays.sort(keys, from, to);
    } else {
      radixSort(from, to);
    }
    for (int start = from, end; start < to; start = end) {
      end = start + 1;
      while (end < to && (keys[end] ^ keys[start]) >>> 32 == 0) {
        end++;
      }
      sort(points, start, end);
    }
  }

  /** Returns false where all the points are on one spot. */
  private boolean encode(float[] points, int from, int to) {
    double[] low = new double[3];
    double extent = 0;
    for (int axis = 0; axis < 3; axis++) {
      float min = Float.MAX_VALUE;
      float max = -Float.MAX_VALUE;
      for (int i = from; i < to; i++) {
        float value = points[3 * point(i) + axis];
        min = value < min ? value : min;
        max = value > max ? value : max;
      }
      low[axis] = min;
      extent = Math.max(extent, (double) max - min);
    }
    double scale = (CELLS - 0.5) / extent;
    for (int i = from; extent > 0 && i < to; i++) {
      long code = 0;
      for (int axis = 0; axis < 3; axis++) {
        code = code << 1 | spread((int) ((points[3 * point(i) + axis] - low[axis]) * scale));
      }
      keys[i] = code << 32 | point(i);
    }
    return extent > 0;
  }

  private void radixSort(int from, int to) {
    for (int shift = 32; shift < 32 + 3 * BITS; shift += BITS) {
      int[] starts = new int[CELLS + 1];
      for (int i = from; i < to; i++) {
        starts[((int) (keys[i] >>> shift) & (CELLS - 1)) + 1]++;
      }
      for (int digit = 1; digit < CELLS; digit++) {
        starts[digit] += starts[digit - 1];
      }
      for (int i = from; i < to; i++) {
        spare[starts[(int) (keys[i] >>> shift) & (CELLS - 1)]++] = keys[i];
      }
      System.arraycopy(spare, 0, keys, from, to - from);
    }
  }

  /** Puts two zeros after each of ten bits. */
  private static int spread(int cell) {
    int bits = (cell | cell << 16) & 0x030000FF;
    bits = (bits | bits << 8) & 0x0300F00F;
    bits = (bits | bits << 4) & 0x030C30C3;
    return (bits | bits << 2) & 0x09249249;
  }
}
