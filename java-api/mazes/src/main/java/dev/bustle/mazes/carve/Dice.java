package dev.bustle.mazes.carve;

import dev.bustle.support.Hashes;

/** One stream of random numbers, the same on every JVM. */
final class Dice {
  private final long key;
  private long draws;

  Dice(long seed, int stream) {
    key = Hashes.mix(Hashes.mix(0, seed), stream);
  }

  int below(int bound) {
    return (int) (((Hashes.mix(key, draws++) >>> 32) * bound) >>> 32);
  }

  void shuffle(long[] values, int count) {
    for (int i = count - 1; i > 0; i--) {
      int other = below(i + 1);
      long held = values[i];
      values[i] = values[other];
      values[other] = held;
    }
  }
}
