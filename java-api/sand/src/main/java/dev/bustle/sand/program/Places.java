package dev.bustle.sand.program;

import static dev.bustle.bindings.Core.*;

/** The numbers of places, and how they turn. Here y runs down, as in the grid. */
public final class Places {
  /** Eight rotations and two mirrorings. */
  public static final int TURNS = SAND_FLIP_Y + 1;

  private static final int SIDE = 2 * SAND_REACH + 1;

  /** The first four share a side, and go round clockwise. */
  private static final int[] NEIGHBOURS = {
    of(0, -1), of(1, 0), of(0, 1), of(-1, 0), of(1, -1), of(1, 1), of(-1, 1), of(-1, -1), of(0, 0)
  };

  private Places() {}

  public static int of(int dx, int dy) {
    return (dy + SAND_REACH) * SIDE + dx + SAND_REACH;
  }

  public static int dx(int place) {
    return place % SIDE - SAND_REACH;
  }

  public static int dy(int place) {
    return place / SIDE - SAND_REACH;
  }

  /** Returns one of the four sides, then the four corners, then the cell itself. */
  public static int neighbour(int which) {
    return NEIGHBOURS[which];
  }

  /** Returns how many places a place may stand for: nine for {@code SAND_ANYWHERE}. */
  public static int choices(int place) {
    return place == SAND_ANYWHERE ? NEIGHBOURS.length : 1;
  }

  /** Returns what a place stands for, under a turn and at one of its {@link #choices}. */
  public static int resolve(int place, int turn, int choice) {
    return place == SAND_ANYWHERE ? NEIGHBOURS[choice] : turned(place, turn);
  }

  /** Returns a turn from the set that a node packs into its {@code a}. */
  public static int unpack(int turns, int which) {
    return turns >>> (4 * which) & 15;
  }

  /** A rotation moves a place round its square, by an eighth of the way for each step. */
  private static int turned(int place, int turn) {
    int x = dx(place);
    int y = dy(place);
    if (turn >= SAND_FLIP_X) {
      return turn == SAND_FLIP_X ? of(-x, y) : of(x, -y);
    }
    int ring = Math.max(Math.abs(x), Math.abs(y));
    for (int step = 0; step < turn * ring; step++) {
      if (y == -ring && x < ring) {
        x++;
      } else if (x == ring && y < ring) {
        y++;
      } else if (y == ring && x > -ring) {
        x--;
      } else {
        y--;
      }
    }
    return of(x, y);
  }
}
