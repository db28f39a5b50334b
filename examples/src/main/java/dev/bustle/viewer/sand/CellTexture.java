package dev.bustle.viewer.sand;

/**
 * A grid's colours on the graphics card: a 2D texture with a texel to a cell, the top row first,
 * and each cell's glow as its alpha. A grid that lives on the card can hand over its own.
 */
public interface CellTexture extends AutoCloseable {
  /** Brings it up to date with the grid, and returns OpenGL's name for it. */
  int update();

  /** Returns how many cells' colours the last update sent to the card. */
  default long uploadedCells() {
    return 0;
  }

  @Override
  default void close() {}
}
