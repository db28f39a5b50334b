package dev.bustle.navigation.crowd.kernel;

import static dev.bustle.bindings.Core.*;

import java.nio.FloatBuffer;

/**
 * One scan of the cells round each agent finds the nearest in its vision box, and its contacts. The
 * twin of {@code neighbours.cpp}. For one thread.
 */
final class Neighbours {
  private static final int DISTANCE_BITS = -1 << VISION_TIE_BITS;

  private final Candidates candidates = new Candidates();

  void run(Frame f, Scratch scratch, int from, int to) {
    scratch.lookers.read(f, from, to - from);
    for (int i = from; i < to; i++) {
      scan(f, scratch, i, i - from);
    }
  }

  /** The tests are too erratic to branch on, so they are made with sign bits. */
  private void scan(Frame f, Scratch scratch, int i, int row) {
    FloatBuffer floats = f.floats;
    Lookers lookers = scratch.lookers;
    candidates.find(f, lookers, row);
    float eyeX = lookers.eyeX[row];
    float eyeZ = lookers.eyeZ[row];
    float hx = lookers.headingX[row];
    float hz = lookers.headingZ[row];
    float touch = lookers.touch[row];
    float radius = lookers.radius[row];
    // The least key is of the nearest, and then of the lowest slot.
    long unseen = (long) (Float.floatToRawIntBits(lookers.sight[row]) & DISTANCE_BITS) << 32;
    long best = unseen;
    int[] list = scratch.contactList;
    int first = row * LISTED_CONTACTS;
    int contacts = 0;

    int[] slots = candidates.slots;
    for (int k = 0, size = candidates.size; k < size; k++) {
      int j = slots[k];
      if (!Candidates.shareFloor(f, i, j)) {
        continue;
      }
      float dx = floats.get(f.seenX + j) - eyeX;
      float dz = floats.get(f.seenZ + j) - eyeZ;
      float other = floats.get(f.radius + j);
      int along = Float.floatToRawIntBits(hx * dx + hz * dz) & DISTANCE_BITS;
      int inStrip = less(Math.abs(hx * dz - hz * dx), radius + other);
      int notSelf = ((i - j) | (j - i)) >> 31;
      long gain = (((long) along << 32) | j) - best;
      best += gain & (gain >> 63) & ((inStrip & ~along & notSelf) >> 31);

      float limit = touch + other;
      list[first + Math.min(contacts, LISTED_CONTACTS)] = j;
      contacts -= less(dx * dx + dz * dz, limit * limit) & notSelf;
    }
    scratch.ahead[row] = best == unseen ? -1 : (int) best;
    scratch.contacts[row] = contacts;
  }

  /** All ones if a is less than b, or else 0. */
  private static int less(float a, float b) {
    return Float.floatToRawIntBits(a - b) >> 31;
  }
}
