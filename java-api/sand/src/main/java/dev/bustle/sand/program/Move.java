package dev.bustle.sand.program;

import static dev.bustle.bindings.Core.*;

import java.util.List;

/**
 * A move of one cell, which all the materials with certain traits share. A cell wants it when its
 * flags and its target's fit, one of the two is fluid, and its drift byte less {@code from} is
 * below the odds (mod 256). The odds depend on whether its code is above or below its target's, and
 * are 0 if it is the same. A diagonal move also needs the cell beside the mover to fall or be
 * fluid.
 *
 * <p>The GPU and the probe read {@link #ALL}. The processor's kernels have the same moves built in.
 *
 * @param dx -1 to 1, mirrored in half of the rows
 * @param dy -1 to 1, downwards
 */
public record Move(
    int moverMask,
    int moverFlags,
    int targetMask,
    int targetFlags,
    int dx,
    int dy,
    int from,
    int oddsIfHeavier,
    int oddsIfLighter) {
  public static final int CERTAIN = 256;

  /** Two slides, then a gas's four ways, in the order that each row tries them. */
  public static final List<Move> ALL =
      List.of(
          slide(1),
          slide(-1),
          drift(0, -1, 0, 32, 112),
          drift(0, 1, 16, 112, 32),
          drift(1, 0, 128, 64, 64),
          drift(-1, 0, 192, 64, 64));

  private static Move slide(int dx) {
    int slides = SAND_FALLS | SAND_ROAMS;
    return new Move(slides | SAND_MOVED, slides, SAND_MOVED, 0, dx, 1, 0, CERTAIN, 0);
  }

  private static Move drift(int dx, int dy, int from, int ifHeavier, int ifLighter) {
    int mask = SAND_FALLS | SAND_MOVED;
    return new Move(
        mask | SAND_ROAMS,
        SAND_ROAMS,
        mask | SAND_FLUID,
        SAND_FLUID,
        dx,
        dy,
        from,
        ifHeavier,
        ifLighter);
  }

  /** Returns its parts, in the order in which they are declared. */
  public int[] words() {
    return new int[] {
      moverMask, moverFlags, targetMask, targetFlags, dx, dy, from, oddsIfHeavier, oddsIfLighter
    };
  }

  public boolean fitsMover(int flags) {
    return (flags & moverMask) == moverFlags;
  }
}
