package dev.bustle.maze;

import dev.bustle.mazes.MazeSurface;
import java.awt.Color;

/** The colours of one layer, as 0xAARRGGBB. */
record Palette(float hue) {
  static final int THREAD = 0xffffd666;
  static final int START = 0xff7dffa8;
  static final int GOAL = 0xffffc233;

  private static final float[] HUES = {0.51f, 0.74f, 0.95f, 0.41f, 0.61f, 0.04f};

  static Palette of(int layer) {
    return new Palette(HUES[Math.floorMod(layer, HUES.length)]);
  }

  int colour(MazeSurface surface) {
    return switch (surface) {
      case FLOOR -> Color.HSBtoRGB(hue + 0.05f, 0.62f, 0.27f);
      case WALL -> Color.HSBtoRGB(hue + 0.02f, 0.72f, 0.68f);
      case WALL_TOP -> Color.HSBtoRGB(hue, 0.42f, 0.96f);
      case WELL -> 0xff05060a;
      case LIGHT -> 0xffffe9b0;
    };
  }

  int marker() {
    return Color.HSBtoRGB(hue + 0.5f, 0.8f, 1);
  }

  int glow() {
    return Color.HSBtoRGB(hue, 0.7f, 1);
  }
}
