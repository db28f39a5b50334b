package dev.bustle.viewer;

import java.util.Locale;

/**
 * How a window opens.
 *
 * @param name follows "Bustle" in the title, and names screenshots and the file of controls
 * @param width in points, as is the height
 * @param offscreenScale pixels to a point with no display, through EGL; 0 for a real window
 */
public record WindowSettings(String name, int width, int height, float offscreenScale) {
  public static WindowSettings onScreen(String name) {
    return new WindowSettings(name, 1440, 860, 0);
  }

  /** Such a window is silent, keeps the default controls, and drops no tick. */
  public static WindowSettings offscreen(String name, int width, int height, float scale) {
    return new WindowSettings(name, width, height, scale);
  }

  boolean isOffscreen() {
    return offscreenScale > 0;
  }

  String fileName() {
    return name.toLowerCase(Locale.ROOT).replaceAll("\\W+", "-");
  }
}
