package dev.bustle.sand.kernel;

import static dev.bustle.bindings.Core.SAND_FULL;

/** Random numbers, as 32-bit hashes of a key and a cell's index. {@code dice.h} is the same. */
public final class Dice {
  private Dice() {}

  public static int hash(int value) {
    int h = (value ^ value >>> 16) * 0x7FEB352D;
    h = (h ^ h >>> 15) * 0x846CA68B;
    return h ^ h >>> 16;
  }

  /** Returns a cell's random byte. Four cells share a hash, so a vector of them costs little. */
  static int roll(int key, int at) {
    return hash(key + (at >>> 2)) >>> (8 * (at & 3)) & 0xFF;
  }

  /** Returns the bytes of eight cells, from an index that is a multiple of four. */
  static long rolls(int key, int at) {
    int first = key + (at >>> 2);
    return Integer.toUnsignedLong(hash(first)) | (long) hash(first + 1) << 32;
  }

  /** Scales a hash to a number below a bound of up to 2<sup>32</sup>. */
  public static int below(int hash, long bound) {
    return (int) ((Integer.toUnsignedLong(hash) * bound) >>> 32);
  }

  static int fade(int key, int at) {
    return below(hash(key + at), SAND_FULL + 1);
  }

  /**
   * Returns which residue comes at a position, in a random order of those below a period of 3, 5, 7
   * or 9. Each order is as likely as its mirror image.
   */
  public static int order(int hash, int period, int position) {
    int step = 1 + (hash >>> 16) % (period - 1);
    if (period == 9 && step % 3 == 0) {
      step = step == 3 ? 1 : 8;
    }
    return ((hash & 0xFFFF) + position * step) % period;
  }
}
