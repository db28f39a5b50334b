package dev.bustle.mazes;

/** What a part of a {@link MazeMesh} is, for choosing its material. */
public enum MazeSurface {
  /** The floor of a cell or a doorway. */
  FLOOR,
  /** The side of a wall. */
  WALL,
  /** The top of a wall. */
  WALL_TOP,
  /** The shaft and the bottom of a way down. */
  WELL,
  /** The patch of floor under a way up. */
  LIGHT
}
