package dev.bustle.navigation.mesh;

import dev.bustle.navigation.LevelException;

/** How large a level may be. */
public final class Limits {
  /** At this span floats still resolve a millimetre. */
  public static final int MAX_SPAN = 32_000;

  public static final int MAX_TRIANGLES = 4_000_000;

  /** At this distance from zero, doubles still resolve a micrometre. */
  private static final double MAX_COORDINATE = 1e9;

  private Limits() {}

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

  /** Refuses a level that needs at least this many triangles, if they are too many. */
  public static void checkTriangles(long count) {
    if (count > MAX_TRIANGLES) {
      throw new LevelException(
          "The level needs more than the limit of 4,000,000 triangles. Simplify or split it.");
    }
  }
}
