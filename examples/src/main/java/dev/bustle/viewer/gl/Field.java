package dev.bustle.viewer.gl;

/** One input of a vertex shader, and how it lies in a buffer of 32-bit words. */
public record Field(String name, int words, boolean isColour) {
  public static Field floats(String name, int count) {
    return new Field(name, count, false);
  }

  /** A word of 0xAARRGGBB, which the shader gets as a vec4. */
  public static Field colour(String name) {
    return new Field(name, 1, true);
  }
}
