package dev.bustle.editor.studio;

/** A drag of the brush, in cells, with the index of its material. */
public record Stroke(int fromX, int fromY, int toX, int toY, int radius, int material) {}
