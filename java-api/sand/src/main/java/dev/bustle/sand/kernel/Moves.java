package dev.bustle.sand.kernel;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.sand.kernel.Wishes.MARGIN;

import dev.bustle.sand.program.Move;

/**
 * The twin of {@code moves.cpp}: all the cells of a row try each {@link Move} in turn. Whatever
 * moves takes no further part, so wishes are read once and their clashes settled on bits.
 */
final class Moves {
  private final Wishes wishes = new Wishes();
  private final long[] gone = new long[Wishes.WORDS];
  private final long[] wants = new long[Wishes.WORDS];
  private int ahead;
  private int end;

  void run(Cells cells, int left, int right, int top, int bottom) {
    end = MARGIN + (right - left) / Long.SIZE;
    gone[end] = 0;
    wants[end] = 0;
    for (int y = top; y < bottom; y += 3) {
      ahead = (Dice.hash(cells.key(SAND_MIRROR_SALT) + y) & 1) == 0 ? 1 : -1;
      if (wishes.read(cells, cells.index(left, y), end - MARGIN, ahead)) {
        settleSlides();
        settleVerticalDrifts();
        settleSidewaysDrifts();
        commit(cells, left, y);
      }
    }
  }

  /** A cell slides back only if neither it nor its target was taken by a slide ahead. */
  private void settleSlides() {
    for (int word = MARGIN; word < end; word++) {
      wishes.slideBack[word] &= ~(wishes.slideAhead[word] | seen(wishes.slideAhead, word, -2));
    }
  }

  private void settleVerticalDrifts() {
    for (int word = MARGIN; word < end; word++) {
      long filled = seen(wishes.slideAhead, word, -1) | seen(wishes.slideBack, word, 1);
      wishes.sink[word] &= ~(wishes.rise[word] | filled);
      gone[word] = wishes.rise[word] | wishes.sink[word];
    }
  }

  private void settleSidewaysDrifts() {
    long[] first = wishes.driftAhead;
    for (int word = MARGIN; word < end; word++) {
      wants[word] = first[word] & ~seen(gone, word, 1);
    }
    giveWay(first, 1);
    for (int word = MARGIN; word < end; word++) {
      long taken = seen(gone, word, -1) | seen(first, word, -1) | seen(first, word, -2);
      wants[word] = wishes.driftBack[word] & ~taken;
    }
    giveWay(wishes.driftBack, -1);
  }

  /** A mover whose target also wants to move gives way. */
  private void giveWay(long[] movers, int step) {
    for (int word = MARGIN; word < end; word++) {
      movers[word] = wants[word] & ~seen(wants, word, step);
    }
  }

  /** Gives each cell the bit of the one some steps ahead, or if negative, back. */
  private long seen(long[] bits, int word, int steps) {
    int right = ahead * steps;
    return right > 0
        ? bits[word] >>> right | bits[word + 1] << (Long.SIZE - right)
        : bits[word] << -right | bits[word - 1] >>> (Long.SIZE + right);
  }

  /** One loop takes every kind of move, and works out its target with no branch. */
  private void commit(Cells cells, int left, int y) {
    for (int word = MARGIN, x = left; word < end; word++, x += Long.SIZE) {
      long down = wishes.slideAhead[word] | wishes.slideBack[word] | wishes.sink[word];
      long up = wishes.rise[word];
      long forth = wishes.slideAhead[word] | wishes.driftAhead[word];
      long back = wishes.slideBack[word] | wishes.driftBack[word];
      long movers = down | up | forth | back;
      int first = cells.index(x, y);
      for (long rest = movers; rest != 0; rest &= rest - 1) {
        int lane = Long.numberOfTrailingZeros(rest);
        int dy = (int) ((down >>> lane & 1) - (up >>> lane & 1));
        int dx = (int) ((forth >>> lane & 1) - (back >>> lane & 1));
        cells.swap(first + lane, first + lane + dy * cells.stride + dx * ahead, SAND_MOVED);
      }
      if ((int) movers != 0) {
        cells.acted(x, y);
      }
      if (movers >>> SAND_CHUNK != 0) {
        cells.acted(x + SAND_CHUNK, y);
      }
    }
  }
}
