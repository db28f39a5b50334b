package dev.bustle.navigation.crowd.kernel;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.navigation.crowd.kernel.Frame.*;

import java.nio.FloatBuffer;

/**
 * Movement: takes the step, keeps the agent on its triangle, and settles one that is held up. The
 * twin of {@code movement.cpp}.
 */
final class Movement {
  private Movement() {}

  static int run(Frame f, Scratch scratch, int from, int to) {
    int arrivals = 0;
    int count = to - from;
    // No later kernel needs the places from which they looked.
    float[] x = scratch.lookers.x;
    float[] z = scratch.lookers.z;
    for (int k = 0; k < count; k++) {
      x[k] += scratch.stepX[k];
      z[k] += scratch.stepZ[k];
    }
    f.floats.put(f.x + from, x, 0, count).put(f.z + from, z, 0, count);
    for (int k = 0; k < count; k++) {
      int state =
          noteProgress(
              f,
              from + k,
              scratch.notes[k],
              scratch.contacts[k],
              scratch.stepX[k],
              scratch.stepZ[k]);
      arrivals += (state & (STATE_ARRIVED | STATE_REPORTED)) == STATE_ARRIVED ? 1 : 0;
    }
    followTriangles(f, from, count, x, z);
    for (int k = 0; f.sloped && k < count; k++) {
      FloatBuffer words = f.triangles.floats();
      int plane = f.ints.get(f.triangle + from + k) * TRIANGLE_WORDS + TRIANGLE_HEIGHT;
      f.floats.put(
          f.y + from + k,
          words.get(plane) * x[k] + words.get(plane + 1) * z[k] + words.get(plane + 2));
    }
    return arrivals;
  }

  /** Nearly all are still inside every edge, which one test of the sign bits shows. */
  private static void followTriangles(Frame f, int from, int count, float[] x, float[] z) {
    for (int k = 0; k < count; k++) {
      int triangle = f.ints.get(f.triangle + from + k);
      int record = triangle * TRIANGLE_WORDS;
      int signs =
          Float.floatToRawIntBits(f.insideEdge(record, 0, x[k], z[k]))
              | Float.floatToRawIntBits(f.insideEdge(record, 1, x[k], z[k]))
              | Float.floatToRawIntBits(f.insideEdge(record, 2, x[k], z[k]));
      int next = signs < 0 ? nextTriangle(f, triangle, x[k], z[k]) : -1;
      if (next >= 0) {
        relocate(f, from + k, next, x[k], z[k]);
      }
    }
  }

  /** Returns the new state. */
  private static int noteProgress(
      Frame f, int i, int notes, int contacts, float stepX, float stepZ) {
    int state = f.ints.get(f.state + i);
    int before = (state >> STATE_STUCK_SHIFT) & TIMER_FULL;
    boolean closing = (state & MODE_MASK) == MODE_CLOSING;
    if (before == 0 && notes == 0 && !closing) {
      return state;
    }
    int intent = f.ints.get(f.intent + i);
    float top = f.floats.get(f.topSpeed + i);
    boolean slow =
        !has(intent, INTENT_STILL)
            && stepX * wishX(intent) + stepZ * wishZ(intent) < top * (f.dt * SLOW_PROGRESS);

    boolean walled = has(notes, has(state, STATE_RIGHT) ? NOTE_WALL_RIGHT : NOTE_WALL_LEFT);
    if (slow && walled && has(state, TIMER_FULL << STATE_DETOUR_SHIFT)) {
      state ^= STATE_RIGHT;
    }

    if (slow && has(notes, NOTE_STANDER) && has(notes, NOTE_WALL_LEFT | NOTE_WALL_RIGHT)) {
      state |= TIMER_FULL << STATE_DETOUR_SHIFT;
    }

    boolean stuck = slow && (closing || has(notes, NOTE_BUMPED));
    if (stuck && f.habits && notes == 0 && contacts == 0) {
      stuck = !(f.habitOf(i, HABIT_TURN_RATE) + f.habitOf(i, HABIT_ACCELERATION) > 0);
    }
    int rate = (int) (f.pace(f.floats.get(f.radius + i), top) * TIMER_PER_PACE) + 1;
    int timer =
        stuck
            ? Math.min(before + rate, TIMER_FULL)
            : slow ? before : Math.max(before - (rate >> 2) - 1, 0);
    state = (state & ~(TIMER_FULL << STATE_STUCK_SHIFT)) | (timer << STATE_STUCK_SHIFT);
    state = stuck && timer == TIMER_FULL ? arrive(state, MODE_STILL) : state;
    f.ints.put(f.state + i, state);
    return state;
  }

  private static int nextTriangle(Frame f, int triangle, float px, float pz) {
    int record = triangle * TRIANGLE_WORDS;
    float lowest = 0;
    int next = -1;
    for (int edge = 0; edge < 3; edge++) {
      float inside = f.insideEdge(record, edge, px, pz);
      if (inside < lowest) {
        lowest = inside;
        next = f.triangles.ints().get(record + EDGE_WORDS * edge + EDGE_NEXT);
      }
    }
    return next;
  }

  private static void relocate(Frame f, int i, int triangle, float px, float pz) {
    for (int step = 0; step < LOCATE_STEPS; step++) {
      int next = nextTriangle(f, triangle, px, pz);
      if (next < 0) {
        break;
      }
      triangle = next;
    }
    f.ints.put(f.triangle + i, triangle);
    if (f.portals) {
      f.ints.put(f.state + i, f.ints.get(f.state + i) | STATE_DUE);
    }
  }
}
