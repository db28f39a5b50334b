package dev.bustle.navigation.crowd.kernel;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.navigation.crowd.kernel.Frame.*;

import java.nio.FloatBuffer;

/**
 * Contact: touching agents push each other apart, and no step may deepen an overlap past a limit.
 * The twin of {@code contact.cpp}. For one thread.
 */
final class Contact {
  private final Candidates candidates = new Candidates();
  private int[] list = {};
  private int first;
  private int end;

  void push(Frame f, Scratch scratch, int from, int to) {
    for (int i = from; i < to; i++) {
      pushOne(f, scratch, i, i - from);
    }
  }

  void limit(Frame f, Scratch scratch, int from, int to) {
    for (int i = from; i < to; i++) {
      if (scratch.contacts[i - from] > 0) {
        limitOne(f, scratch, i, i - from);
      }
    }
  }

  /** Points at an agent's contacts, finding them again if there are more than the scratch holds. */
  private void openList(Frame f, Scratch scratch, int i, int row) {
    list = scratch.contactList;
    first = row * LISTED_CONTACTS;
    end = first + scratch.contacts[row];
    if (end - first > LISTED_CONTACTS) {
      relist(f, scratch.lookers, i, row);
    }
  }

  private void relist(Frame f, Lookers lookers, int i, int row) {
    candidates.find(f, lookers, row);
    first = 0;
    end = 0;
    list = candidates.slots;
    for (int k = 0; k < candidates.size; k++) {
      int j = list[k];
      float dx = f.floats.get(f.seenX + j) - lookers.eyeX[row];
      float dz = f.floats.get(f.seenZ + j) - lookers.eyeZ[row];
      float limit = lookers.touch[row] + f.floats.get(f.radius + j);
      if (dx * dx + dz * dz < limit * limit && j != i && Candidates.shareFloor(f, i, j)) {
        list[end++] = j;
      }
    }
  }

  private static float pushWeight(int intent, int otherIntent, float dx, float dz) {
    float ex = wishX(intent);
    float ez = wishZ(intent);
    float ox = wishX(otherIntent);
    float oz = wishZ(otherIntent);
    if (has(otherIntent, INTENT_FIXED)) {
      return 2;
    }
    if (has(intent | otherIntent, INTENT_STILL)) {
      return 1;
    }
    if (ex * ox + ez * oz < OPPOSED) {
      int lead = (intent & INTENT_RANK) - (otherIntent & INTENT_RANK);
      boolean hasWay =
          lead > 0 || (lead == 0 && (ex - ox) * PRIORITY_X + (ez - oz) * PRIORITY_Z > 0);
      return hasWay ? 1 - YIELD_MEETING : 1 + YIELD_MEETING;
    }
    return dx * (ex + ox) + dz * (ez + oz) > 0 ? 1 + YIELD_FOLLOWING : 1 - YIELD_FOLLOWING;
  }

  private static float byPriority(Frame f, int i, int j, int otherIntent, float weight) {
    float lead = f.habitOf(i, HABIT_PRIORITY) - f.habitOf(j, HABIT_PRIORITY);
    return has(otherIntent, INTENT_FIXED) || lead == 0 ? weight : lead > 0 ? 0.125f : 1.875f;
  }

  private void pushOne(Frame f, Scratch scratch, int i, int row) {
    FloatBuffer floats = f.floats;
    int intent = f.ints.get(f.intent + i);
    float radius = scratch.lookers.radius[row];
    int size = scratch.contacts[row];
    int sumX = 0;
    int sumZ = 0;
    if (size > 0) {
      float px = scratch.lookers.x[row];
      float pz = scratch.lookers.z[row];
      float perRadius = 1 / radius;
      openList(f, scratch, i, row);
      for (int k = first; k < end; k++) {
        int j = list[k];
        float dx = floats.get(f.seenX + j) - px;
        float dz = floats.get(f.seenZ + j) - pz;
        if (dx * dx + dz * dz < 1e-12f) {
          dx = Math.min(Math.max(j - i, -8), 8) * 1e-6f;
          dz = (((j * j) & 15) - ((i * i) & 15)) * 1e-6f;
        }
        float other = floats.get(f.radius + j);
        float distance = max(length(dx, dz), TINY);
        float depth = min(radius, other) * PUSH_GAP - (distance - (radius + other));
        if (depth > 0) {
          int otherIntent = f.ints.get(f.intent + j);
          float weight = pushWeight(intent, otherIntent, dx, dz);
          weight = f.habits ? byPriority(f, i, j, otherIntent, weight) : weight;
          float force = min(depth * perRadius, 4) * weight * PUSH_UNIT / distance;
          sumX += (int) (dx * force);
          sumZ += (int) (dz * force);
        }
      }
    }
    if (sumX == 0 && sumZ == 0 && !(f.habits && has(intent, INTENT_STILL))) {
      return; // An unpushed step is within the cap, and a still agent has one only by coasting.
    }

    float pace = scratch.lookers.pace[row];
    float stiffness = min(pace * PUSH_PER_PACE, PUSH_MAX) * radius * (1 / PUSH_UNIT);
    float stepX = scratch.stepX[row] - sumX * stiffness;
    float stepZ = scratch.stepZ[row] - sumZ * stiffness;
    float scale = cap(stepX, stepZ, longestStep(pace) * radius);
    stepX *= scale;
    stepZ *= scale;
    float rest = radius * REST_STEP;
    boolean rests =
        has(intent, INTENT_FIXED)
            || (has(intent, INTENT_STILL) && stepX * stepX + stepZ * stepZ < rest * rest);
    scratch.stepX[row] = rests ? 0 : stepX;
    scratch.stepZ[row] = rests ? 0 : stepZ;
  }

  private void limitOne(Frame f, Scratch scratch, int i, int row) {
    FloatBuffer floats = f.floats;
    float px = scratch.lookers.x[row];
    float pz = scratch.lookers.z[row];
    float radius = scratch.lookers.radius[row];
    float stepX = scratch.stepX[row];
    float stepZ = scratch.stepZ[row];
    openList(f, scratch, i, row);
    float scale = 1;
    for (int k = first; k < end; k++) {
      int j = list[k];
      float dx = floats.get(f.seenX + j) - px;
      float dz = floats.get(f.seenZ + j) - pz;
      float radii = radius + floats.get(f.radius + j);
      float distance = length(dx, dz);
      float room = max(distance - radii * (1 - OVERLAP_LIMIT), 0) * 0.5f * distance;
      float closing = stepX * dx + stepZ * dz;
      if (closing > room && distance > radii * (1 - OVERLAP_BROKEN)) {
        scale = min(room / max(closing, TINY), scale);
      }
    }
    scratch.stepX[row] = stepX * scale;
    scratch.stepZ[row] = stepZ * scale;
  }
}
