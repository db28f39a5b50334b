package dev.bustle.ai.common;

/** Time in whole microseconds, which add up exactly however long a game runs. */
public final class Micros {
  private static final float LONGEST_WAIT = 1e9f;

  /** More than a float's rounding, so that 0.1f is 100,000 microseconds in both directions. */
  private static final double SLACK = 1e-7;

  private Micros() {}

  /** Rounds up, so that 30 ticks of 1/30 s are never short of a second. */
  public static long ofTick(float seconds) {
    return (long) Math.ceil(Limits.tick(seconds) * (1e6 * (1 - SLACK)));
  }

  public static long ofWait(float seconds) {
    return (long)
        (Limits.within("time in seconds", seconds, 0, LONGEST_WAIT) * (1e6 * (1 - SLACK)));
  }

  public static float toSeconds(long micros) {
    return (float) ((double) micros / 1e6);
  }

  /** Returns a time as people write it, to the millisecond. */
  public static String label(long micros) {
    return Limits.plain(Math.rint((double) micros / 1e3) / 1e3) + " s";
  }
}
