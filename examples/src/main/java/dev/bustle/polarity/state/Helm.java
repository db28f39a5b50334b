package dev.bustle.polarity.state;

/**
 * What a pilot, person or bot, does in one tick.
 *
 * @param x the stick, from -{@value #FULL} to {@value #FULL}, as is y, which points up
 * @param flip switches the ship's polarity
 */
public record Helm(int x, int y, boolean fire, boolean flip) {
  public static final int FULL = 127;
  public static final Helm IDLE = new Helm(0, 0, false, false);

  public Helm {
    x = Math.max(-FULL, Math.min(FULL, x));
    y = Math.max(-FULL, Math.min(FULL, y));
  }

  /** Takes a stick from -1 to 1. */
  public static Helm of(float x, float y, boolean fire, boolean flip) {
    return new Helm(Math.round(FULL * x), Math.round(FULL * y), fire, flip);
  }

  public static Helm fromBits(int bits) {
    return new Helm((byte) bits, (byte) (bits >> 8), (bits & 1 << 16) != 0, (bits & 1 << 17) != 0);
  }

  /** Returns it in the lowest three bytes. */
  public int bits() {
    return (x & 255) | (y & 255) << 8 | (fire ? 1 << 16 : 0) | (flip ? 1 << 17 : 0);
  }
}
