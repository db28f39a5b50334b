package dev.bustle.support;

import java.nio.charset.StandardCharsets;

/** Hashes that are the same on every JVM, for state and for random numbers. */
public final class Hashes {
  private Hashes() {}

  /** Folds a value into a hash, with SplitMix64's finaliser. */
  public static long mix(long hash, long value) {
    long h = (hash ^ value) + 0x9E3779B97F4A7C15L;
    h = (h ^ (h >>> 30)) * 0xBF58476D1CE4E5B9L;
    h = (h ^ (h >>> 27)) * 0x94D049BB133111EBL;
    return h ^ (h >>> 31);
  }

  /** Folds bytes into a hash. */
  public static long mix(long hash, byte[] bytes) {
    for (byte value : bytes) {
      hash = mix(hash, value);
    }
    return mix(hash, bytes.length);
  }

  /** Folds text into a hash. */
  public static long mix(long hash, String text) {
    return mix(hash, text.getBytes(StandardCharsets.UTF_8));
  }

  /** Returns the given draw of an id, from 0 up to 1. */
  public static double fraction(long seed, int id, int draw) {
    return (mix(mix(seed, id), draw) >>> 11) * 0x1p-53;
  }
}
