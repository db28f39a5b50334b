package dev.bustle.ai;

/** The axes along which something moves. Its other coordinate is left alone. */
public enum Axes {
  /** On the ground, with y up. */
  XZ,
  /** On the screen of a two-dimensional game. */
  XY,
  /** Through space. */
  XYZ
}
