package dev.bustle.navigation.crowd.kernel;

import static dev.bustle.bindings.Core.*;

/**
 * The agents of one batch as their neighbours are tested against them, indexed from its start. The
 * twin of the struct in {@code candidates.h}. Each pass is short and has no branch, so that HotSpot
 * vectorises it.
 */
final class Lookers {
  final float[] x = new float[CROWD_BATCH];
  final float[] z = new float[CROWD_BATCH];
  final float[] radius = new float[CROWD_BATCH];
  final float[] headingX = new float[CROWD_BATCH];
  final float[] headingZ = new float[CROWD_BATCH];
  final float[] eyeX = new float[CROWD_BATCH];
  final float[] eyeZ = new float[CROWD_BATCH];
  final float[] pace = new float[CROWD_BATCH];
  final float[] touch = new float[CROWD_BATCH];
  final float[] sight = new float[CROWD_BATCH];

  // The box that holds all whom each might see or touch.
  final float[] minX = new float[CROWD_BATCH];
  final float[] maxX = new float[CROWD_BATCH];
  final float[] minZ = new float[CROWD_BATCH];
  final float[] maxZ = new float[CROWD_BATCH];

  private final float[] body = new float[CROWD_BATCH];
  private final float[] side = new float[CROWD_BATCH];

  void read(Frame f, int from, int count) {
    f.floats.get(f.seenX + from, x, 0, count).get(f.seenZ + from, z, 0, count);
    f.floats.get(f.headingX + from, headingX, 0, count).get(f.headingZ + from, headingZ, 0, count);
    f.floats.get(f.radius + from, radius, 0, count).get(f.topSpeed + from, pace, 0, count);
    for (int k = 0; k < count; k++) {
      if (headingX[k] == 0 && headingZ[k] == 0) {
        headingX[k] = 1;
      }
    }
    measure(count, f.dt, f.visionLength, f.largestRadius);
    bound(count, f.largestRadius, x, headingX, headingZ, eyeX, minX, maxX);
    bound(count, f.largestRadius, z, headingZ, headingX, eyeZ, minZ, maxZ);
  }

  private void measure(int count, float dt, float visionLength, float largest) {
    for (int k = 0; k < count; k++) {
      pace[k] = Math.max(pace[k] * dt / radius[k], dt * MIN_PACE_PER_SECOND);
    }
    for (int k = 0; k < count; k++) {
      float longest = Math.min(pace[k] * STEP_PER_PACE, MAX_STEP);
      touch[k] = radius[k] * (Math.max(2 * longest - OVERLAP_LIMIT, PUSH_GAP) + TOUCH_MARGIN);
    }
    for (int k = 0; k < count; k++) {
      sight[k] = radius[k] * visionLength + largest;
      body[k] = touch[k] + largest;
    }
  }

  private void bound(
      int count,
      float largest,
      float[] centre,
      float[] along,
      float[] across,
      float[] eye,
      float[] min,
      float[] max) {
    for (int k = 0; k < count; k++) {
      eye[k] = centre[k] + along[k] * (radius[k] * EYE_AHEAD);
    }
    for (int k = 0; k < count; k++) {
      side[k] = Math.abs(across[k]) * (radius[k] + largest);
    }
    for (int k = 0; k < count; k++) {
      min[k] = eye[k] - Math.max(side[k] - along[k] * sight[k], body[k]) - CELL_MARGIN;
    }
    for (int k = 0; k < count; k++) {
      max[k] = eye[k] + Math.max(side[k] + along[k] * sight[k], body[k]) + CELL_MARGIN;
    }
  }
}
