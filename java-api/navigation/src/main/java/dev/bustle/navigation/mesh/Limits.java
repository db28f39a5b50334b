package dev.bustle.navigation.mesh;

import dev.bustle.navigation.LevelException;
import java.util.Arrays;

/** How large a level may be. */
public final class Limits {
  /** At this span floats still resolve a millimetre. */
  public static final int MAX_SPAN = 32_000;

  public static final int MAX_TRIANGLES = 4_000_000;

  /** At this distance from zero, doubles still resolve a micrometre. */
  private static final double MAX_COORDINATE = 1e9;

  private static final int MAX_OVERLAPS_EACH = 1000;
  private static final long MAX_OVERLAPS = 20_000_000;
  private static final int TANGLE_SAMPLES = 32;
  private static final long LARGE_PRIME = 2_654_435_761L;

  private Limits() {}

  /** Refuses arrays that are not x, y, z for each vertex and three of those for each triangle. */
  public static void checkSoup(double[] xyz, int[] indices) {
    if (xyz.length % 3 != 0 || indices.length % 3 != 0) {
      throw new LevelException(
          "There are "
              + xyz.length
              + " coordinates and "
              + indices.length
              + " indices. Pass three coordinates for each vertex and three indices for each"
              + " triangle.");
    }
    if (indices.length == 0) {
      throw noFloor();
    }
    checkTriangles(indices.length / 3);
    for (int i = 0; i < indices.length; i++) {
      int v = indices[i];
      if (v < 0 || v >= xyz.length / 3) {
        throw new LevelException(
            "Triangle "
                + i / 3
                + " uses vertex "
                + v
                + ", but there are "
                + xyz.length / 3
                + " vertices. Count them from 0.");
      }
      for (int axis = 0; axis < 3; axis++) {
        if (!Double.isFinite(xyz[3 * v + axis])) {
          throw new LevelException(
              "Vertex " + v + " has the coordinate " + xyz[3 * v + axis] + ". Use finite numbers.");
        }
      }
    }
  }

  static LevelException noFloor() {
    return new LevelException("The level has no walkable floor. Give it some, with an area.");
  }

  /** Refuses a level whose coordinates on some axis run from {@code min} to {@code max}. */
  public static void checkSpan(double min, double max) {
    if (max - min > MAX_SPAN) {
      throw new LevelException(
          "The level runs from "
              + min
              + " to "
              + max
              + " m, which is over the limit of 32,000 m across. Check that it is in metres, or"
              + " split it.");
    }
    if (Math.abs(max) > MAX_COORDINATE) {
      throw new LevelException(
          "The level lies at "
              + max
              + " m, which is over the limit of 1e9 m. Move it nearer to 0.");
    }
  }

  /**
   * Refuses a level, such as a huge star or fan, that would take minutes to load because the boxes
   * round its parts nearly all overlap. It judges by a sample, in linear time.
   *
   * @param boxes the least x and z, then the greatest, of each wall or triangle
   */
  public static void checkTangle(double[] boxes, String parts) {
    int count = boxes.length / 4;
    long[] overlaps = new long[TANGLE_SAMPLES];
    for (int sample = 0; sample < TANGLE_SAMPLES && count > MAX_OVERLAPS_EACH; sample++) {
      int a = 4 * (int) (sample * LARGE_PRIME % count);
      for (int b = 0; b < boxes.length; b += 4) {
        boolean onX = boxes[b] < boxes[a + 2] && boxes[a] < boxes[b + 2];
        overlaps[sample] +=
            onX && boxes[b + 1] < boxes[a + 3] && boxes[a + 1] < boxes[b + 3] ? 1 : 0;
      }
    }
    // One long wall may overlap everything, so the mean would mislead.
    Arrays.sort(overlaps);
    long each = overlaps[TANGLE_SAMPLES * 3 / 4];
    if (each > MAX_OVERLAPS_EACH && each * count > MAX_OVERLAPS) {
      throw new LevelException(
          "The level has "
              + count
              + " "
              + parts
              + ", and the boxes round many of them overlap "
              + each
              + " others or more, which is over the limit. Simplify its long, thin spikes and fans.");
    }
  }

  /** Refuses a level that needs at least this many triangles, if they are too many. */
  public static void checkTriangles(long count) {
    if (count > MAX_TRIANGLES) {
      throw new LevelException(
          "The level needs more than the limit of 4,000,000 triangles. Simplify or split it.");
    }
  }
}
