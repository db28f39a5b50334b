package dev.bustle.scenarios;

import dev.bustle.navigation.Vec3;
import java.util.Arrays;

/**
 * The bodies placed so far, in a hashed grid for each power of two of radius, so that one giant
 * does not make the cells of a million small agents large.
 */
final class Occupancy {
  /** Bodies this far apart in height are on different floors. */
  private static final double HEADROOM = 1.5;

  private static final int SMALLEST_EXPONENT = -5;
  private static final int NONE = -1;

  private final double[] largestRadius = new double[9];
  private int[] heads = {};
  private int[] next = {};
  private double[] bodies = {};
  private int size;

  Occupancy(int expected) {
    makeRoom(Math.max(16, expected));
  }

  private void makeRoom(int capacity) {
    heads = new int[Integer.highestOneBit(capacity) * 4];
    Arrays.fill(heads, NONE);
    next = new int[capacity];
    bodies = Arrays.copyOf(bodies, 4 * capacity);
    for (int body = 0; body < size; body++) {
      link(body);
    }
  }

  private void link(int body) {
    int bucket = bucketOf(body);
    next[body] = heads[bucket];
    heads[bucket] = body;
  }

  int size() {
    return size;
  }

  void add(Vec3 at, double radius) {
    if (size == next.length) {
      makeRoom(2 * size);
    }
    bodies[4 * size] = at.x();
    bodies[4 * size + 1] = at.y();
    bodies[4 * size + 2] = at.z();
    bodies[4 * size + 3] = radius;
    largestRadius[gridOf(radius)] = Math.max(largestRadius[gridOf(radius)], radius);
    link(size++);
  }

  /** Takes back the latest bodies, until this many are left. */
  void truncate(int newSize) {
    while (size > newSize) {
      size--;
      heads[bucketOf(size)] = next[size];
    }
  }

  boolean isFree(Vec3 at, double radius) {
    for (int grid = 0; grid < largestRadius.length; grid++) {
      if (largestRadius[grid] > 0 && !isFree(at, radius, grid)) {
        return false;
      }
    }
    return true;
  }

  private boolean isFree(Vec3 at, double radius, int grid) {
    double reach = radius + largestRadius[grid];
    for (long row = cell(at.z() - reach, grid); row <= cell(at.z() + reach, grid); row++) {
      for (long col = cell(at.x() - reach, grid); col <= cell(at.x() + reach, grid); col++) {
        for (int i = heads[bucket(grid, col, row)]; i != NONE; i = next[i]) {
          double dx = bodies[4 * i] - at.x();
          double dz = bodies[4 * i + 2] - at.z();
          double touching = bodies[4 * i + 3] + radius;
          if (dx * dx + dz * dz < touching * touching
              && Math.abs(bodies[4 * i + 1] - at.y()) < HEADROOM) {
            return false;
          }
        }
      }
    }
    return true;
  }

  private static int gridOf(double radius) {
    return Math.getExponent(radius) - SMALLEST_EXPONENT;
  }

  /** A cell is four times its grid's least radius wide. */
  private static long cell(double coordinate, int grid) {
    return (long) Math.floor(coordinate * (1 << -SMALLEST_EXPONENT) / (4 << grid));
  }

  private int bucketOf(int body) {
    int grid = gridOf(bodies[4 * body + 3]);
    return bucket(grid, cell(bodies[4 * body], grid), cell(bodies[4 * body + 2], grid));
  }

  /** The cells of a row are neighbours in memory. */
  private int bucket(int grid, long column, long row) {
    return (int) (Seeds.mix(row * 16 + grid) + column) & (heads.length - 1);
  }
}
