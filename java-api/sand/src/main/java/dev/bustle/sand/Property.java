package dev.bustle.sand;

import dev.bustle.bindings.Core;

/**
 * A number from 0 to 100 that each cell carries as it moves. It costs a byte a cell, and only once
 * something uses it.
 */
public enum Property {
  /** How much the cell hides the air behind it. A fresh cell has 100. */
  OPACITY(Core.SAND_OPACITY),
  /** How far its colour is towards the material's second one. A fresh cell has a random value. */
  COLOR_FADE(Core.SAND_FADE),
  /** How far its hue is turned, in hundredths of a circle. It wraps: 101 is 0. */
  HUE_SHIFT(Core.SAND_HUE),
  /** For a rule's own use. A fresh cell has 0. */
  EXTRA(3),
  /** For a rule's own use. A fresh cell has 0. */
  EXTRA2(4),
  /** For a rule's own use. A fresh cell has 0. */
  EXTRA3(5);

  final int number;

  Property(int number) {
    this.number = number;
  }
}
