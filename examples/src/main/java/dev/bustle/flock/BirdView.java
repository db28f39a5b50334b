package dev.bustle.flock;

import dev.bustle.ai.Flock;
import java.awt.Color;
import java.nio.FloatBuffer;

/** The birds as the window and the picture draw them: three floats each, by number. */
final class BirdView {
  float[] positions = {};
  float[] velocities = {};

  void read(Flock flock) {
    if (positions.length != 3 * flock.size()) {
      positions = new float[3 * flock.size()];
      velocities = new float[positions.length];
    }
    flock.copyPositionsTo(FloatBuffer.wrap(positions));
    flock.copyVelocitiesTo(FloatBuffer.wrap(velocities));
  }

  /** The hue is the heading, so birds that fly together share a colour. */
  int colour(int at) {
    float turns = (float) (org.joml.Math.atan2(velocities[at + 2], velocities[at]) / (2 * Math.PI));
    return Color.HSBtoRGB(turns, 0.6f, 1);
  }
}
