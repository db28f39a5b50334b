package dev.bustle.support;

import java.util.Locale;

/** Refuses what can never fit before any of it is taken, so that other threads do not run out. */
public final class Heap {
  private static final long MEGABYTE = 1 << 20;
  private static final long SIZE = Runtime.getRuntime().maxMemory();

  private Heap() {}

  /**
   * Throws an {@link OutOfMemoryError} with a remedy if so many things are more than the heap.
   *
   * @param bytesEach the least that one takes, so that nothing which would fit is refused
   * @param things a plural, as in "nodes of a maze"
   */
  public static void require(long count, long bytesEach, String things) {
    if (count * bytesEach > SIZE) {
      throw new OutOfMemoryError(
          String.format(
              Locale.ROOT,
              "%,d %s need at least %,d MB, and the heap has %,d MB. Allow more with -Xmx.",
              count,
              things,
              (count * bytesEach + MEGABYTE - 1) / MEGABYTE,
              SIZE / MEGABYTE));
    }
  }
}
