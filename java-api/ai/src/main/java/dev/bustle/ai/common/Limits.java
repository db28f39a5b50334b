package dev.bustle.ai.common;

import java.math.BigDecimal;

/** Checks of arguments, each with a message that gives the value and the limit. */
public final class Limits {
  /** Metres from the origin, and metres a second. Their squares stay well within a float. */
  public static final float FARTHEST = 1e9f;

  private static final float LONGEST_TICK = 3600;

  private Limits() {}

  public static float within(String what, float value, double min, double max) {
    if (!(value >= min && value <= max)) {
      throw new IllegalArgumentException(
          "The %s is %s, which is out of range. Give %s to %s."
              .formatted(what, value, plain(min), plain(max)));
    }
    return value;
  }

  public static int count(String what, int value, int min, int max) {
    if (value < min || value > max) {
      throw new IllegalArgumentException(
          "The %s is %s, which is out of range. Give %s to %s.".formatted(what, value, min, max));
    }
    return value;
  }

  public static float coordinate(String what, float value) {
    return within(what, value, -FARTHEST, FARTHEST);
  }

  public static float tick(float seconds) {
    return within("tick in seconds", seconds, 0, LONGEST_TICK);
  }

  public static String plain(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }
}
