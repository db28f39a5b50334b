package dev.bustle.sand;

import dev.bustle.bindings.Core;
import dev.bustle.sand.program.Places;

/**
 * A cell, as seen from the one whose {@link Rule} is running. It turns with the {@link Turns} that
 * are in force. Immutable.
 */
public final class Place {
  /** The farthest that a rule may look or write, in cells, from where it started. */
  public static final int MAX_REACH = Core.SAND_REACH;

  /** The cell itself. */
  public static final Place HERE = of(0, 0);

  /** The cell above. */
  public static final Place UP = of(0, 1);

  /** The cell below. */
  public static final Place DOWN = of(0, -1);

  /** The cell to the left. */
  public static final Place LEFT = of(-1, 0);

  /** The cell to the right. */
  public static final Place RIGHT = of(1, 0);

  /** The cell above and to the left. */
  public static final Place UP_LEFT = of(-1, 1);

  /** The cell above and to the right. */
  public static final Place UP_RIGHT = of(1, 1);

  /** The cell below and to the left. */
  public static final Place DOWN_LEFT = of(-1, -1);

  /** The cell below and to the right. */
  public static final Place DOWN_RIGHT = of(1, -1);

  /** The cell itself or one of its eight neighbours, drawn anew at each use. */
  public static final Place RANDOM = new Place(Core.SAND_ANYWHERE, false);

  final int number;
  final boolean atStart;

  private Place(int number, boolean atStart) {
    this.number = number;
    this.atStart = atStart;
  }

  /** Returns the cell so many to the right and so many up, each from -4 to 4. */
  public static Place of(int right, int up) {
    if (Math.abs((long) right) > MAX_REACH || Math.abs((long) up) > MAX_REACH) {
      throw new IllegalArgumentException(
          "The place (%s, %s) is too far away. Stay within %s cells."
              .formatted(right, up, MAX_REACH));
    }
    return new Place(Places.of(right, -up), false);
  }

  /**
   * Returns this place as it was when the tick began, which is what automata read. Only its
   * material can be read.
   */
  public Place atStart() {
    return new Place(number, true);
  }

  int now() {
    if (atStart) {
      throw new IllegalArgumentException(
          "Only a material can be read at the start of the tick. Leave out atStart() here.");
    }
    return number;
  }
}
