package dev.bustle.studies;

import java.util.Arrays;

/** Finds the deepest overlap among bodies, through a hashed grid. */
final class Overlaps {
  /** Bodies this many metres apart in height are on different floors. */
  private static final float HEADROOM = 1.5f;

  private static final int ROW_STRIDE = 0x9E3779B1;
  private static final int NONE = -1;

  private final float[] positions;
  private final float[] radii;
  private final int[] next;
  private final int[] heads;

  /** Takes the arrays that it will read: x, y and z of each body, and its radius. */
  Overlaps(float[] positions, float[] radii) {
    this.positions = positions;
    this.radii = radii;
    next = new int[radii.length];
    heads = new int[buckets(radii.length)];
  }

  private static int buckets(int bodies) {
    return 4 * Integer.highestOneBit(Math.max(1, bodies));
  }

  /** Returns the overlap among the first bodies as a share of the pair's mean diameter, or 0. */
  double worst(int size) {
    float largest = 0;
    for (int i = 0; i < size; i++) {
      largest = Math.max(largest, radii[i]);
    }
    // Cells are twice the reach wide, so a body's neighbours are in the four round a corner.
    double perMetre = 0.25 / largest;
    int mask = buckets(size) - 1;
    Arrays.fill(heads, 0, mask + 1, NONE);
    double closest = 1;
    for (int i = 0; i < size; i++) {
      double x = positions[3 * i] * perMetre;
      double z = positions[3 * i + 2] * perMetre;
      int corner = cell(x - 0.5, z - 0.5);
      for (int c = 0; c < 4; c++) {
        int bucket = (corner + (c & 1) + (c >> 1) * ROW_STRIDE) & mask;
        for (int j = heads[bucket]; j != NONE; j = next[j]) {
          closest = closer(closest, i, j);
        }
      }
      int own = cell(x, z) & mask;
      next[i] = heads[own];
      heads[own] = i;
    }
    return 1 - Math.sqrt(closest);
  }

  /** Returns the square of a pair's distance over the sum of their radii, if that is the less. */
  private double closer(double closest, int i, int j) {
    double dx = positions[3 * i] - positions[3 * j];
    double dz = positions[3 * i + 2] - positions[3 * j + 2];
    double touching = radii[i] + radii[j];
    double squared = dx * dx + dz * dz;
    return squared < closest * touching * touching
            && Math.abs(positions[3 * i + 1] - positions[3 * j + 1]) < HEADROOM
        ? squared / (touching * touching)
        : closest;
  }

  private static int cell(double x, double z) {
    return (int) Math.floor(x) + (int) Math.floor(z) * ROW_STRIDE;
  }
}
