package dev.bustle.sand.kernel;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.sand.kernel.Eights.*;

import java.nio.ByteBuffer;

/** The twin of {@code fall.cpp}: cells drop by one, lowest first, so a block stays solid. */
final class Fall {
  private Fall() {}

  static void run(Cells cells, int left, int right, int top, int bottom) {
    long kept = each(cells.frame.get(SAND_KEPT));
    long air = each(cells.program().air());
    for (int y = bottom - 1; y >= top; y--) {
      row(cells, y, left, right, kept, air);
    }
  }

  private static void row(Cells cells, int y, int left, int right, long kept, long air) {
    ByteBuffer codes = cells.codes;
    ByteBuffer flags = cells.flags;
    int row = cells.index(0, y);
    for (int x = left; x < right; x += LANES) {
      int at = row + x;
      int under = at + cells.stride;
      long upperFlags = flags.getLong(at) & kept;
      long lowerFlags = flags.getLong(under);
      long upper = codes.getLong(at);
      long lower = codes.getLong(under);
      long free = ~has(upperFlags | lowerFlags, SAND_MOVED);
      long hoisted = fallingByRule(cells, at, has(upperFlags, SAND_HOISTED) & free);
      long sinks =
          has(upperFlags, SAND_FALLS)
              & has(upperFlags | lowerFlags, SAND_FLUID)
              & below(lower, upper);
      long falls = (sinks & free) | hoisted;
      if (falls == 0) {
        flags.putLong(at, upperFlags);
        continue;
      }
      // Air is left unmarked, so the next cell up may fall into it.
      long risen = lowerFlags | pick(equal(lower, air), 0, each(SAND_MOVED));
      long fallen = upperFlags | pick(hoisted, each(SAND_MARKS), each(SAND_MOVED));
      flags.putLong(at, pick(falls, risen, upperFlags));
      flags.putLong(under, pick(falls, fallen, lowerFlags));
      codes.putLong(at, pick(falls, lower, upper));
      codes.putLong(under, pick(falls, upper, lower));
      for (ByteBuffer plane : cells.carried) {
        long above = plane.getLong(at);
        long beneath = plane.getLong(under);
        plane.putLong(at, pick(falls, beneath, above));
        plane.putLong(under, pick(falls, above, beneath));
      }
      cells.acted(x, y);
    }
  }

  private static long fallingByRule(Cells cells, int at, long candidates) {
    long falls = 0;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      int cell = at + firstLane(rest);
      int under = cells.code(cell + cells.stride);
      int set = cells.tables.lookup[SAND_FALL_SET_OF + cells.code(cell)];
      if (under != SAND_OUTSIDE && cells.tables.sets[set][under] != 0) {
        falls |= Long.lowestOneBit(rest);
      }
    }
    return falls;
  }
}
