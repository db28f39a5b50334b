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
    FloatBuffer floats = f.floats;
    for (int i = from; i < to; i++) {
      float stepX = scratch.stepX[i - from];
      float stepZ = scratch.stepZ[i - from];
      float px = floats.get(f.seenX + i) + stepX;
      float pz = floats.get(f.seenZ + i) + stepZ;
      floats.put(f.x + i, px);
      floats.put(f.z + i, pz);
      int state =
          noteProgress(f, i, scratch.notes[i - from], scratch.contacts[i - from], stepX, stepZ);
      arrivals += (state & (STATE_ARRIVED | STATE_REPORTED)) == STATE_ARRIVED ? 1 : 0;
      int next = nextTriangle(f, f.ints.get(f.triangle + i), px, pz);
      if (next >= 0) {
        relocate(f, i, next, px, pz);
      }
      if (f.sloped) {
        FloatBuffer words = f.triangles.floats();
        int plane = f.ints.get(f.triangle + i) * TRIANGLE_WORDS + TRIANGLE_HEIGHT;
        floats.put(
            f.y + i, words.get(plane) * px + words.get(plane + 1) * pz + words.get(plane + 2));
      }
    }
    return arrivals;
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
