package dev.bustle.sand.kernel;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.sand.kernel.Eights.*;

import java.nio.ByteBuffer;

/**
 * The twin of {@code wishes.h}: which cells of a row wish for which move. Each array has a bit for
 * each cell, from word {@link #MARGIN} on. "Ahead" is the side that the row tries first.
 */
final class Wishes {
  /** Moves reach one word past either end of a row, and settling reads one more. */
  static final int MARGIN = 2;

  static final int WORDS = SAND_MAX_SIDE / Long.SIZE + 2 * MARGIN;

  final long[] slideAhead = new long[WORDS];
  final long[] slideBack = new long[WORDS];
  final long[] rise = new long[WORDS];
  final long[] sink = new long[WORDS];
  final long[] driftAhead = new long[WORDS];
  final long[] driftBack = new long[WORDS];

  /** Reads some words of cells, and tells whether any has a wish. */
  boolean read(Cells cells, int first, int words, int ahead) {
    int key = cells.key(SAND_DRIFT_SALT);
    long any = 0;
    for (int word = MARGIN, at = first; word < MARGIN + words; word++, at += Long.SIZE) {
      any |= readSlides(cells, word, at, ahead) | readDrifts(cells, word, at, ahead, key);
    }
    for (int word = MARGIN + words; word < 2 * MARGIN + words; word++) {
      slideAhead[word] = slideBack[word] = rise[word] = sink[word] = 0;
      driftAhead[word] = driftBack[word] = 0;
    }
    return any != 0;
  }

  private long readSlides(Cells cells, int word, int first, int dx) {
    long ahead = 0;
    long back = 0;
    for (int lane = 0; lane < Long.SIZE; lane += LANES) {
      int at = first + lane;
      long flags = cells.flags.getLong(at);
      long sliders = top(flags, SAND_FALLS) & top(flags, SAND_ROAMS) & ~flags & ALL;
      if (sliders != 0) {
        long own = cells.codes.getLong(at);
        ahead |= bits(sliders & canSlide(cells, flags, own, at + dx)) << lane;
        back |= bits(sliders & canSlide(cells, flags, own, at - dx)) << lane;
      }
    }
    slideAhead[word] = ahead;
    slideBack[word] = back;
    return ahead | back;
  }

  private static long canSlide(Cells cells, long mover, long own, int side) {
    long beside = cells.flags.getLong(side);
    long target = cells.flags.getLong(side + cells.stride);
    return top(mover | target, SAND_FLUID)
        & (top(beside, SAND_FALLS) | top(beside, SAND_FLUID))
        & ~target
        & below(cells.codes.getLong(side + cells.stride), own);
  }

  /**
   * In sixteenths of the drift byte, a gas rises on 0 to 6 if lighter, and on 0 and 1 if heavier.
   * It sinks on 1 to 7 if heavier, and on 1 and 2 if lighter. It goes ahead on 8 to 11, and back on
   * the rest.
   */
  private long readDrifts(Cells cells, int word, int first, int dx, int key) {
    long rises = 0;
    long sinks = 0;
    long sideways = 0;
    long backwards = 0;
    for (int lane = 0; lane < Long.SIZE; lane += LANES) {
      int at = first + lane;
      long flags = cells.flags.getLong(at);
      long gases = top(flags, SAND_ROAMS) & ~(top(flags, SAND_FALLS) | flags) & ALL;
      if (gases != 0) {
        long own = cells.codes.getLong(at);
        long eight = Dice.rolls(key, at);
        long four = eight << 1;
        long two = eight << 2;
        long one = eight << 3;
        long up = towards(cells, own, at - cells.stride, ~(four | two), ~(four & two & one));
        long down = towards(cells, own, at + cells.stride, four | two | one, (two ^ one) & ~four);
        long side = (~four & isOpen(cells, own, at + dx)) | (four & isOpen(cells, own, at - dx));
        rises |= bits(gases & ~eight & up) << lane;
        sinks |= bits(gases & ~eight & down) << lane;
        sideways |= bits(gases & eight & side) << lane;
        backwards |= bits(four & ALL) << lane;
      }
    }
    rise[word] = rises;
    sink[word] = sinks;
    driftAhead[word] = sideways & ~backwards;
    driftBack[word] = sideways & backwards;
    return rises | sinks | sideways;
  }

  private static long towards(Cells cells, long own, int target, long ifHeavier, long ifLighter) {
    long heavier = below(cells.codes.getLong(target), own);
    return isOpen(cells, own, target) & (ifLighter ^ (heavier & (ifHeavier ^ ifLighter)));
  }

  /** A gas drifts into air or another gas that has not moved. */
  private static long isOpen(Cells cells, long own, int target) {
    ByteBuffer codes = cells.codes;
    long flags = cells.flags.getLong(target);
    return top(flags, SAND_FLUID)
        & ~(top(flags, SAND_FALLS) | flags)
        & nonZero(own ^ codes.getLong(target));
  }

  /** Brings a flag to the top bit of each byte, which is where {@code SAND_MOVED} is already. */
  private static long top(long flags, int flag) {
    return flags * (SAND_MOVED / flag);
  }
}
