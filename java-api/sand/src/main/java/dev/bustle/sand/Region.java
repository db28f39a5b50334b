package dev.bustle.sand;

/**
 * A rectangle of cells.
 *
 * @param x its left column
 * @param y its top row, counted from the top of the grid
 */
public record Region(int x, int y, int width, int height) {}
