package dev.bustle.scenarios.bodies;

import dev.bustle.navigation.Vec3;
import dev.bustle.support.Hashes;
import java.util.Arrays;

/**
 * The bodies placed so far, in a hashed grid for each power of two of radius, so that one giant
 * does not make the cells of a million small agents large.
 */
public final class Occupancy {
  /** Bodies this far apart in height are on different floors. */
  private static final double HEADROOM = 1.5;

  private static final int SMALLEST_EXPONENT = -5;
  private static final int NONE = -1;

  private static final double[] CELLS_PER_METRE = {8, 4, 2, 1, 0.5, 0.25, 0.125, 0.0625, 0.03125};

  private final double[] largestRadius = new double[CELLS_PER_METRE.length];
  private int[] heads = {};
  private int[] next = {};
  private double[] bodies = {};
  private int size;
  private int gridsInUse;

  public Occupancy(int expected) {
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

  public int size() {
    return size;
  }

  public void add(Vec3 at, double radius) {
    if (size == next.length) {
      makeRoom(2 * size);
    }
    bodies[4 * size] = at.x();
    bodies[4 * size + 1] = at.y();
    bodies[4 * size + 2] = at.z();
    bodies[4 * size + 3] = radius;
    largestRadius[gridOf(radius)] = Math.max(largestRadius[gridOf(radius)], radius);
    gridsInUse |= 1 << gridOf(radius);
    link(size++);
  }

  /** Takes back the latest bodies, until this many are left. */
  public void truncate(int newSize) {
    while (size > newSize) {
      size--;
      heads[bucketOf(size)] = next[size];
    }
  }

  public boolean isFree(Vec3 at, double radius) {
    return closest(at, radius, 1) == 1;
  }

  /** Returns how deep a body would overlap any other, as a share of the sum of their radii. */
  public double overlap(Vec3 at, double radius) {
    return 1 - Math.sqrt(closest(at, radius, 0));
  }

  /**
   * Returns the least square of a distance over the sum of the radii, up to 1, or the first that is
   * below {@code enough}.
   */
  private double closest(Vec3 at, double radius, double enough) {
    double closest = 1;
    for (int left = gridsInUse; left != 0; left &= left - 1) {
      int grid = Integer.numberOfTrailingZeros(left);
      double reach = radius + largestRadius[grid];
      long first = cell(at.x() - reach, grid);
      long last = cell(at.x() + reach, grid);
      long lastRow = cell(at.z() + reach, grid);
      for (long row = cell(at.z() - reach, grid); row <= lastRow; row++) {
        for (long column = first; column <= last; column++) {
          for (int i = heads[bucket(grid, column, row)]; i != NONE; i = next[i]) {
            closest = closer(closest, i, at, radius);
            if (closest < enough) {
              return closest;
            }
          }
        }
      }
    }
    return closest;
  }

  private double closer(double closest, int body, Vec3 at, double radius) {
    double dx = bodies[4 * body] - at.x();
    double dz = bodies[4 * body + 2] - at.z();
    double touching = bodies[4 * body + 3] + radius;
    double squared = dx * dx + dz * dz;
    return squared < closest * touching * touching
            && Math.abs(bodies[4 * body + 1] - at.y()) < HEADROOM
        ? squared / (touching * touching)
        : closest;
  }

  private static int gridOf(double radius) {
    return Math.getExponent(radius) - SMALLEST_EXPONENT;
  }

  /** A cell is four times its grid's least radius wide. */
  private static long cell(double coordinate, int grid) {
    return (long) Math.floor(coordinate * CELLS_PER_METRE[grid]);
  }

  private int bucketOf(int body) {
    int grid = gridOf(bodies[4 * body + 3]);
    return bucket(grid, cell(bodies[4 * body], grid), cell(bodies[4 * body + 2], grid));
  }

  /** The cells of a row are neighbours in memory. */
  private int bucket(int grid, long column, long row) {
    return (int) (Hashes.mix(grid, row) + column) & (heads.length - 1);
  }
}
