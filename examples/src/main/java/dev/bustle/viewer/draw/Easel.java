package dev.bustle.viewer.draw;

/** Takes sprites, to be drawn in the order of adding. Angles turn from +x towards +y. */
public interface Easel {
  /** Sets the z of the sprites that follow, for a world of three dimensions. */
  Easel atZ(float z);

  /** Adds a sprite that covers what is under it. */
  void add(Sprite sprite, float x, float y, float width, float height, float angle, int colour);

  /** Adds a sprite whose light adds to what is under it. */
  void shine(Sprite sprite, float x, float y, float width, float height, float angle, int colour);

  /** Adds a round light. */
  default void glow(float x, float y, float radius, int colour) {
    shine(Sprite.GLOW, x, y, 2 * radius, 2 * radius, 0, colour);
  }

  /** Adds a straight bar between two points. */
  default void bar(float x0, float y0, float x1, float y1, float width, int colour) {
    float length = (float) Math.hypot(x1 - x0, y1 - y0);
    float angle = (float) Math.atan2(y1 - y0, x1 - x0);
    add(Sprite.SQUARE, (x0 + x1) / 2, (y0 + y1) / 2, length, width, angle, colour);
  }

  /** Adds a soft line of light between two points. */
  default void ray(float x0, float y0, float x1, float y1, float width, int colour) {
    float length = (float) Math.hypot(x1 - x0, y1 - y0);
    float angle = (float) Math.atan2(y1 - y0, x1 - x0);
    shine(Sprite.RAY, (x0 + x1) / 2, (y0 + y1) / 2, length, width, angle, colour);
  }
}
