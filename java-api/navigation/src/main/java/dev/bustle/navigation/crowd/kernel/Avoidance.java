package dev.bustle.navigation.crowd.kernel;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.navigation.crowd.kernel.Frame.*;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/**
 * Avoidance: each agent follows or steers round the nearest agent in its vision box. The twin of
 * {@code avoidance.cpp}.
 */
final class Avoidance {
  private static final float FAR = 1e12f;

  private Avoidance() {}

  static void run(Frame f, Scratch scratch, int from, int to) {
    for (int i = from; i < to; i++) {
      steer(f, scratch, i, i - from);
    }
  }

  private static float rounded(float a) {
    return (a + 4) - 4;
  }

  private static int groupOf(Frame f, int slot) {
    return f.routes.ints().get(f.ints.get(f.route + slot) * ROUTE_WORDS + ROUTE_GROUP);
  }

  private static boolean outranks(Frame f, int i, int other) {
    return f.habitOf(i, HABIT_PRIORITY) > f.habitOf(other, HABIT_PRIORITY)
        && !has(f.ints.get(f.intent + other), INTENT_FIXED);
  }

  private static float toSpot(Frame f, int i, int state) {
    if (!has(state, STATE_FINAL)) {
      return FAR;
    }
    return length(
        f.floats.get(f.waypointX + i) - f.floats.get(f.seenX + i),
        f.floats.get(f.waypointZ + i) - f.floats.get(f.seenZ + i));
  }

  /** A still agent moves only while a limit on its acceleration keeps it from stopping. */
  private static void coast(Frame f, Scratch scratch, int i, int row, int state) {
    float speed = 0;
    scratch.stepX[row] = 0;
    scratch.stepZ[row] = 0;
    if (f.habits) {
      float acceleration = f.habitOf(i, HABIT_ACCELERATION);
      float before = f.floats.get(f.speed + i);
      float top = f.floats.get(f.topSpeed + i);
      speed = Limits.limitGain(0, before, acceleration, f.dt, top, toSpot(f, i, state));
      scratch.stepX[row] = f.floats.get(f.headingX + i) * (speed * f.dt);
      scratch.stepZ[row] = f.floats.get(f.headingZ + i) * (speed * f.dt);
    }
    f.floats.put(f.speed + i, speed);
  }

  private static void steer(Frame f, Scratch scratch, int i, int row) {
    FloatBuffer floats = f.floats;
    IntBuffer ints = f.ints;
    int intent = ints.get(f.intent + i);
    float radius = scratch.lookers.radius[row];
    float top = floats.get(f.topSpeed + i);
    float pace = scratch.lookers.pace[row];
    int state = ints.get(f.state + i);
    int timer = (state >> STATE_DETOUR_SHIFT) & TIMER_FULL;
    if (timer > 0) {
      int spent = Math.min((int) (pace * TIMER_PER_PACE) + 1, timer);
      state -= spent << STATE_DETOUR_SHIFT;
      ints.put(f.state + i, state);
    }
    scratch.notes[row] = 0;
    if (has(intent, INTENT_STILL)) {
      coast(f, scratch, i, row, state);
      return;
    }

    float ex = wishX(intent);
    float ez = wishZ(intent);

    boolean driven = has(state, STATE_DRIVEN);
    float toSpot = toSpot(f, i, state);
    float wayX = ex;
    float wayZ = ez;
    float farthest = toSpot;
    boolean passes = false;

    int other = scratch.ahead[row];
    float dx = 0;
    float dz = 0;
    float radii = 0;
    float distance = FAR;
    if (other >= 0) {
      dx = floats.get(f.seenX + other) - scratch.lookers.x[row];
      dz = floats.get(f.seenZ + other) - scratch.lookers.z[row];
      radii = radius + floats.get(f.radius + other);
      distance = max(length(dx, dz), TINY);
    }
    float gap = distance - radii;
    if (gap < radius * f.visionGap && !(f.habits && outranks(f, i, other))) {
      int otherIntent = ints.get(f.intent + other);
      float ox = wishX(otherIntent);
      float oz = wishZ(otherIntent);
      boolean sameWay = ex * ox + ez * oz > SAME_WAY;
      boolean follows = sameWay && (otherIntent & INTENT_SPEED) >= (intent & INTENT_SPEED);
      boolean stander = (otherIntent & (INTENT_STILL | INTENT_FIXED)) == INTENT_STILL;
      passes = !follows && !(toSpot < gap + radius) && !(stander && timer > 0);

      if (passes) {
        float inverse = 1 / distance;
        float nx = dx * inverse;
        float nz = dz * inverse;
        boolean left = (sameWay ? nx * ez - nz * ex : nx * (ez - oz) - nz * (ex - ox)) > 0;
        float urgency = Math.min(Math.max(1 - gap / (radius * STEERING_GAP), 0), 1);
        if (has(otherIntent, INTENT_FIXED)) {
          left = timer > 0 ? !has(state, STATE_RIGHT) : left;
          urgency = 1;
          state = (state & ~STATE_RIGHT) | (left ? 0 : STATE_RIGHT);
          ints.put(f.state + i, state | (TIMER_FULL << STATE_DETOUR_SHIFT));
        }
        float sine = Math.min((radii + radius * PASSING_GAP) * inverse, 1);
        float cosine = sqrt(1 - sine * sine);
        sine = left ? sine : -sine;
        wayX = ex + (nx * cosine - nz * sine - ex) * urgency;
        wayZ = ez + (nx * sine + nz * cosine - ez) * urgency;
        float scale = 1 / max(length(wayX, wayZ), TINY);
        wayX *= scale;
        wayZ *= scale;
      }
      float room = Math.max(gap + radius * (sameWay ? f.followingSlack : ONCOMING_SLACK), 0);
      farthest = min(room * (pace * f.closingPerPace), toSpot);
      if (has(otherIntent, INTENT_STILL)
          && !driven
          && gap < radius * BUMP_GAP
          && (toSpot < distance + radii
              || ((has(state, STATE_PACKS) || f.source.integer(FRAME_PHASE) == 0)
                  && groupOf(f, i) == groupOf(f, other)))) {
        scratch.notes[row] = NOTE_BUMPED;
      } else if (stander && gap < radius * BUMP_GAP) {
        scratch.notes[row] = NOTE_STANDER;
      }
    }

    float hx = floats.get(f.headingX + i);
    float hz = floats.get(f.headingZ + i);
    if (hx * wayX + hz * wayZ < -0.95f) {
      wayX = hz;
      wayZ = -hx;
    }
    boolean lands = toSpot < radius * 2 && !passes;
    float turn = pace * TURN_PER_PACE;
    float blendedX = lands ? ex : hx + (wayX - hx) * turn;
    float blendedZ = lands ? ez : hz + (wayZ - hz) * turn;
    float scale = 1 / max(length(blendedX, blendedZ), TINY);
    blendedX *= scale;
    blendedZ *= scale;
    float turnRate = f.habits ? f.habitOf(i, HABIT_TURN_RATE) : 0;
    if (turnRate > 0) {
      Limits.limitTurn(hx, hz, blendedX, blendedZ, turnRate, f.dt, scratch.turned);
      blendedX = scratch.turned[0];
      blendedZ = scratch.turned[1];
    }
    hx = rounded(blendedX);
    hz = rounded(blendedZ);
    floats.put(f.headingX + i, hx);
    floats.put(f.headingZ + i, hz);

    float before = floats.get(f.speed + i);
    float cruise =
        driven ? min(length(floats.get(f.waypointX + i), floats.get(f.waypointZ + i)), top) : top;
    float unhindered = Math.min(before + top * (pace * GAIN_PER_PACE), cruise);
    float speed = Math.min(unhindered, farthest * (1 / f.dt));
    if (f.habits) {
      speed = Limits.slowToTurn(speed, hx, hz, wayX, wayZ, turnRate, top, toSpot);
      speed = Limits.limitGain(speed, before, f.habitOf(i, HABIT_ACCELERATION), f.dt, top, toSpot);
    }
    floats.put(f.speed + i, speed);
    scratch.stepX[row] = hx * (speed * f.dt);
    scratch.stepZ[row] = hz * (speed * f.dt);
  }
}
