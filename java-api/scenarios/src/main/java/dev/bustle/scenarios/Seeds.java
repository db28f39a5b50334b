package dev.bustle.scenarios;

import java.util.Random;

/** Random numbers that are the same on every JDK, which only {@link Random} promises. */
final class Seeds {
  private Seeds() {}

  /** Returns one of a seed's streams. They are mixed, as neighbouring seeds start out alike. */
  static Random random(long seed, long stream) {
    return new Random(mix(mix(seed) + stream));
  }

  static long mix(long value) {
    long mixed = (value + 1) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
    return mixed ^ (mixed >>> 32);
  }
}
