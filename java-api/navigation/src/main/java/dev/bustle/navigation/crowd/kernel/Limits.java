package dev.bustle.navigation.crowd.kernel;

import static dev.bustle.bindings.Core.TINY;
import static dev.bustle.navigation.crowd.kernel.Frame.*;

/** An agent's own limits on turning and on changing speed. The twin of {@code limits.h}. */
final class Limits {
  private Limits() {}

  /** Puts x and z of the new heading into {@code out}. The rate is above 0. */
  static void limitTurn(
      float facedX, float facedZ, float wantedX, float wantedZ, float rate, float dt, float[] out) {
    float half = min(rate * (dt * 0.5f), 1);
    float scale = 1 / (1 + half * half);
    float sine = (half + half) * scale;
    float side = facedX * wantedZ - facedZ * wantedX;
    out[0] = wantedX;
    out[1] = wantedZ;
    if (Math.abs(side) > sine || facedX * wantedX + facedZ * wantedZ < 0) {
      float cosine = (1 - half * half) * scale;
      sine = side > 0 ? sine : -sine;
      float x = facedX * cosine - facedZ * sine;
      float z = facedX * sine + facedZ * cosine;
      float inverse = 1 / max(length(x, z), TINY);
      out[0] = x * inverse;
      out[1] = z * inverse;
    }
  }

  static float slowToTurn(
      float speed,
      float hx,
      float hz,
      float wayX,
      float wayZ,
      float rate,
      float top,
      float toSpot) {
    if (!(rate > 0)) {
      return speed;
    }
    float onArc = rate * toSpot * 0.5f / max(Math.abs(hx * wayZ - hz * wayX), 0.001f);
    return min(speed, min(top * max(hx * wayX + hz * wayZ, 0), onArc));
  }

  static float limitGain(
      float speed, float before, float acceleration, float dt, float top, float toSpot) {
    if (!(acceleration > 0)) {
      return speed;
    }
    float change = acceleration * dt;
    float braking = sqrt(acceleration * toSpot * 1.8f);
    float eased = max(min(min(speed, braking), before + change), min(before - change, top));
    return min(eased, toSpot * (1 / dt));
  }
}
