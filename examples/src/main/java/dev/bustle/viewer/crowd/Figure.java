package dev.bustle.viewer.crowd;

import dev.bustle.viewer.draw.Shape;
import org.joml.Vector2f;
import org.joml.Vector3f;

/**
 * The shape of an agent, in radii, facing +z. A corner's colour tells the shader what it belongs
 * to: red is how it swings, green the height of its joint in eighths, and blue what it wears.
 */
final class Figure {
  private static final int SHIRT = 0;
  private static final int TROUSERS = 1;
  private static final int SKIN = 2;
  private static final int HAIR = 3;

  private Figure() {}

  static Shape shape() {
    float hip = 3.1f;
    float shoulder = 5.3f;
    Shape shape = new Shape();
    for (int side = -1; side <= 1; side += 2) {
      Vector3f foot = new Vector3f(0.36f * side, 0, 0);
      Vector3f hand = new Vector3f(0.98f * side, 3, 0);
      shape.column(foot, hip + 0.2f, new Vector2f(0.3f, 0.36f), 1.4f, 4, part(side, hip, TROUSERS));
      shape.column(
          hand, shoulder - 3, new Vector2f(0.21f), 1.4f, 4, part(-0.8f * side, shoulder, SHIRT));
    }
    shape.column(
        new Vector3f(0, hip, 0), 2.35f, new Vector2f(0.7f, 0.44f), 1.25f, 6, part(0, 0, SHIRT));
    shape.ball(new Vector3f(0, 6.05f, 0.08f), 0.62f, 3, part(0, 0, SKIN));
    return shape.column(
        new Vector3f(0, 6.2f, -0.03f), 0.55f, new Vector2f(0.66f), 0.6f, 6, part(0, 0, HAIR));
  }

  private static int part(float swing, float joint, int wears) {
    return Math.round(127 + 127 * swing) << 16 | Math.round(joint / 8 * 255) << 8 | wears;
  }
}
