package dev.bustle.polarity.state;

import dev.bustle.ai.Motion;

/**
 * The screen's worth of space that is played in, and the game's clock. The level scrolls through
 * it.
 */
public final class Arena {
  /** x runs from 0 to this, in metres. */
  public static final float WIDTH = 32;

  /** y runs from minus this to this, upwards. */
  public static final float TOP = 9;

  /** Where things appear, out of sight. */
  public static final float ENTRY = WIDTH + 2;

  public static final int TICKS_PER_SECOND = 60;
  public static final float DT = 1f / TICKS_PER_SECOND;

  private Arena() {}

  /** Tells whether something is inside, or outside by no more than a margin. */
  public static boolean holds(Motion at, float margin) {
    return at.x() >= -margin && at.x() <= WIDTH + margin && Math.abs(at.y()) <= TOP + margin;
  }

  public static float clamp(float value, float min, float max) {
    return Math.max(min, Math.min(max, value));
  }

  /** Unlike {@link Math#hypot}, it gives the same bits on every JDK. */
  public static float length(float x, float y) {
    return (float) Math.sqrt(x * x + y * y);
  }
}
