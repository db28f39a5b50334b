package dev.bustle.sand;

/**
 * A number from 0 to 100 that each cell carries as it moves. It costs a byte a cell, and only once
 * something uses it.
 */
public enum Property {
  /** How much the cell hides the air behind it. A fresh cell has 100. */
  OPACITY,
  /** How far its colour is towards the material's second one. A fresh cell has a random value. */
  COLOR_FADE,
  /** How far its hue is turned, in hundredths of a circle. It wraps: 101 is 0. */
  HUE_SHIFT,
  /** For a rule's own use. A fresh cell has 0. */
  EXTRA,
  /** For a rule's own use. A fresh cell has 0. */
  EXTRA2,
  /** For a rule's own use. A fresh cell has 0. */
  EXTRA3
}
