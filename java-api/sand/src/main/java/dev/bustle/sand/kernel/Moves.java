package dev.bustle.sand.kernel;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.sand.kernel.Eights.*;

import dev.bustle.sand.program.Move;
import java.nio.ByteBuffer;

/** The twin of {@code moves.cpp}: all the cells of a row try each {@link Move} together. */
final class Moves {
  /** Who wants the move, with an empty word at either end. */
  private final long[] wanted = new long[SAND_MAX_SIDE / LANES + 2];

  void run(Cells cells, int left, int right, int top, int bottom) {
    for (int y = top; y < bottom; y += 3) {
      int mirror = (Dice.hash(cells.key(SAND_MIRROR_SALT) + y) & 1) == 0 ? 1 : -1;
      for (Move move : cells.moves) {
        int dx = move.dx() * mirror;
        if (decide(cells, move, dx, cells.index(left, y), (right - left) / LANES)) {
          commit(cells, dx, move.dy(), y, left, right);
        }
      }
    }
  }

  private boolean decide(Cells cells, Move move, int dx, int first, int words) {
    ByteBuffer codes = cells.codes;
    ByteBuffer flags = cells.flags;
    int offset = move.dy() * cells.stride + dx;
    int key = cells.key(SAND_DRIFT_SALT);
    boolean diagonal = dx != 0 && move.dy() != 0;
    long any = 0;
    for (int word = 0; word < words; word++) {
      int at = first + word * LANES;
      long mover = flags.getLong(at);
      long wants = fits(mover, move.moverMask(), move.moverFlags());
      if (wants != 0) {
        long target = flags.getLong(at + offset);
        wants &= fits(target, move.targetMask(), move.targetFlags());
        wants &= has(mover | target, SAND_FLUID);
        if (diagonal) {
          wants &= has(flags.getLong(at + dx), SAND_FALLS | SAND_FLUID);
        }
        wants &= willing(move, codes.getLong(at), codes.getLong(at + offset), key, at);
      }
      wanted[word + 1] = wants;
      any |= wants;
    }
    wanted[words + 1] = 0;
    return any != 0;
  }

  private static long willing(Move move, long mover, long target, int key, int at) {
    if (move.oddsIfHeavier() == Move.CERTAIN) {
      return below(target, mover);
    }
    long roll = minus(Dice.rolls(key, at), each(move.from()));
    return (below(target, mover) & below(roll, each(move.oddsIfHeavier())))
        | (below(mover, target) & below(roll, each(move.oddsIfLighter())));
  }

  private void commit(Cells cells, int dx, int dy, int y, int left, int right) {
    int offset = dy * cells.stride + dx;
    for (int x = left, word = 1; x < right; x += LANES, word++) {
      long goes = wanted[word];
      if (dy == 0) {
        // A mover whose target also wants to move gives way.
        goes &=
            ~(dx > 0 ? goes >>> 8 | wanted[word + 1] << 56 : goes << 8 | wanted[word - 1] >>> 56);
      }
      if (goes != 0) {
        int at = cells.index(x, y);
        exchange(cells.codes, at, at + offset, goes, 0);
        exchange(cells.flags, at, at + offset, goes, each(SAND_MOVED));
        for (ByteBuffer plane : cells.carried) {
          exchange(plane, at, at + offset, goes, 0);
        }
        cells.acted(x, y);
      }
    }
  }

  /** The two words may overlap, as long as no chosen cell is another's target. */
  static void exchange(ByteBuffer plane, int a, int b, long mask, long added) {
    long first = plane.getLong(a);
    plane.putLong(a, pick(mask, plane.getLong(b) | added, first));
    plane.putLong(b, pick(mask, first | added, plane.getLong(b)));
  }
}
