package dev.bustle.navigation.crowd.kernel;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.navigation.crowd.kernel.Frame.*;

import java.nio.FloatBuffer;

/**
 * One scan of the cells round each agent finds the nearest in its vision box, and its contacts. The
 * twin of {@code neighbours.cpp}. For one thread.
 */
final class Neighbours {
  private final Candidates candidates = new Candidates();

  void run(Frame f, Scratch scratch, int from, int to) {
    float largest = Candidates.largestRadius(f);
    for (int i = from; i < to; i++) {
      scan(f, scratch, i, i - from, largest);
    }
  }

  private void scan(Frame f, Scratch scratch, int i, int row, float largest) {
    FloatBuffer floats = f.floats;
    float px = floats.get(f.seenX + i);
    float pz = floats.get(f.seenZ + i);
    float hx = floats.get(f.headingX + i);
    float hz = floats.get(f.headingZ + i);
    float radius = floats.get(f.radius + i);
    float touch = Candidates.touch(f, i);
    float nearest = radius * VISION_LENGTH;

    // Only the bounds of the vision box and of the body are searched.
    float body = touch + largest;
    float farX = hx * (nearest + largest);
    float farZ = hz * (nearest + largest);
    float sideX = Math.abs(hz) * (radius + largest);
    float sideZ = Math.abs(hx) * (radius + largest);
    candidates.find(
        f,
        px,
        pz,
        Math.min(farX - sideX, -body),
        Math.max(farX + sideX, body),
        Math.min(farZ - sideZ, -body),
        Math.max(farZ + sideZ, body));

    // The key orders by gap and then by slot. These tests are too erratic to branch on.
    long best = (long) sortable(nearest) << 32;
    long unseen = best;
    int contacts = 0;
    int[] list = scratch.contactList;
    for (int run = 0; run < candidates.size; run++) {
      for (int j = candidates.starts[run], end = candidates.ends[run]; j < end; j++) {
        if (!Candidates.shareFloor(f, i, j)) {
          continue;
        }
        float dx = floats.get(f.seenX + j) - px;
        float dz = floats.get(f.seenZ + j) - pz;
        float other = floats.get(f.radius + j);
        float along = hx * dx + hz * dz;
        int seen = less(0, along) & less(Math.abs(hx * dz - hz * dx), radius + other);
        long key = ((long) sortable(along - other) << 32) | j;
        best = Math.min(best, unseen + ((key - unseen) & seen));

        float limit = touch + other;
        if (contacts < LISTED_CONTACTS) {
          list[row * LISTED_CONTACTS + contacts] = j;
        }
        contacts -= less(dx * dx + dz * dz, limit * limit) & (((i - j) | (j - i)) >> 31);
      }
    }
    scratch.ahead[row] = best == unseen ? -1 : (int) best;
    scratch.contacts[row] = contacts;
  }

  /** All ones if a is less than b, or else 0. */
  private static int less(float a, float b) {
    return Float.floatToRawIntBits(a - b) >> 31;
  }

  /** An integer that orders as the float does. */
  private static int sortable(float value) {
    int bits = Float.floatToRawIntBits(value);
    return bits ^ ((bits >> 31) >>> 1);
  }
}
