package dev.bustle.benchmarks.blocks;

import dev.bustle.sand.Property;
import dev.bustle.sand.SandGrid;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * The baseline's grid. Tests read one walled array of bytes, and the four properties in use share
 * an int, so a swap touches two arrays.
 */
abstract class PlainCells {
  // Where each property is in a cell's int.
  static final int EXTRA = 0;
  static final int OPACITY = 8;
  static final int FADE = 16;
  static final int HUE = 24;

  /** A shift of an int ignores this bit, so a set of kinds can be tested without a mask. */
  static final int DONE = 32;

  static final int WALL = 31;

  final int side;
  final int stride;
  final byte[] kinds;

  /** The eight neighbours clockwise from the top, twice, so that a turn needs no mask. */
  final int[] around;

  private final int[] data;
  private final byte[] startKinds;
  private final int[] startData;
  private int random = 1;

  PlainCells(SandGrid grid) {
    side = grid.width();
    stride = side + 2;
    int[] ring = {-stride, 1 - stride, 1, stride + 1, stride, stride - 1, -1, -stride - 1};
    around = new int[2 * ring.length];
    Arrays.setAll(around, turn -> ring[turn % ring.length]);
    kinds = new byte[stride * stride];
    data = new int[kinds.length];
    Arrays.fill(kinds, (byte) WALL);
    ByteBuffer plane = ByteBuffer.allocate(side * side);
    grid.copyCellsTo(plane);
    for (int y = 0; y < side; y++) {
      plane.get(y * side, kinds, index(0, y), side);
    }
    List<Property> packed =
        List.of(Property.EXTRA, Property.OPACITY, Property.COLOR_FADE, Property.HUE_SHIFT);
    for (int which = 0; which < packed.size(); which++) {
      grid.copyPropertyTo(packed.get(which), plane.clear());
      for (int at = 0; at < side * side; at++) {
        data[index(at % side, at / side)] |= plane.get(at) << (Byte.SIZE * which);
      }
    }
    startKinds = kinds.clone();
    startData = data.clone();
  }

  void rewind() {
    System.arraycopy(startKinds, 0, kinds, 0, kinds.length);
    System.arraycopy(startData, 0, data, 0, data.length);
  }

  final int index(int x, int y) {
    return (y + 1) * stride + x + 1;
  }

  final int kind(int at) {
    return kinds[at] & WALL;
  }

  final boolean is(int at, int set) {
    return (set >>> kinds[at] & 1) != 0;
  }

  /** Returns the kinds of the eight neighbours as a set, with no branch. */
  final int touched(int at) {
    int above = at - stride;
    int below = at + stride;
    return 1 << kinds[above - 1]
        | 1 << kinds[above]
        | 1 << kinds[above + 1]
        | 1 << kinds[at - 1]
        | 1 << kinds[at + 1]
        | 1 << kinds[below - 1]
        | 1 << kinds[below]
        | 1 << kinds[below + 1];
  }

  final int below(int bound) {
    random = random * 1664525 + 1013904223;
    return ((random >>> 16) * bound) >>> 16;
  }

  final int get(int at, int property) {
    return data[at] >>> property & 0xFF;
  }

  final void set(int at, int property, int value) {
    data[at] = (data[at] & ~(0xFF << property)) | Math.max(0, Math.min(value, 100)) << property;
  }

  final void add(int at, int property, int amount) {
    set(at, property, get(at, property) + amount);
  }

  final void make(int at, int kind) {
    if (kinds[at] != WALL) {
      kinds[at] = (byte) (kind | DONE);
      data[at] = 100 << OPACITY | below(101) << FADE;
    }
  }

  final void copy(int from, int to) {
    if (kinds[to] != WALL) {
      kinds[to] = (byte) (kinds[from] | DONE);
      data[to] = data[from];
    }
  }

  /** Swaps if the target is in a set, and returns where the cell then is. */
  final int swapInto(int from, int to, int set) {
    if (!is(to, set)) {
      return from;
    }
    int kind = kinds[from];
    int own = data[from];
    kinds[from] = (byte) (kinds[to] | DONE);
    data[from] = data[to];
    kinds[to] = (byte) (kind | DONE);
    data[to] = own;
    return to;
  }
}
