package dev.bustle.editor.web;

import java.util.function.LongSupplier;

/** Admits so many events in each second. */
final class RateLimit {
  /** A page asks once for each frame of its screen. */
  static final int PER_SECOND = 1000;

  private final LongSupplier nanos;
  private long second;
  private int count;

  RateLimit(LongSupplier nanos) {
    this.nanos = nanos;
  }

  synchronized boolean admits() {
    long now = Math.floorDiv(nanos.getAsLong(), 1_000_000_000);
    if (now != second) {
      second = now;
      count = 0;
    }
    return ++count <= PER_SECOND;
  }
}
