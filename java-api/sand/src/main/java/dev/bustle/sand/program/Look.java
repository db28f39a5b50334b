package dev.bustle.sand.program;

/** How a material is drawn. Colours are 0xRRGGBB, and the rest 0 to 1. */
public record Look(int color, int secondColor, double grain, double glow) {}
