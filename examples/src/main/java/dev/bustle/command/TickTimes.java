package dev.bustle.command;

import org.HdrHistogram.Histogram;

/** Times ticks to three digits, in memory that does not grow with their number. */
final class TickTimes {
  private final Histogram nanoseconds = new Histogram(3);

  void time(Runnable tick) {
    long start = System.nanoTime();
    tick.run();
    nanoseconds.recordValue(System.nanoTime() - start);
  }

  /** Returns 0 when no tick has run. */
  double millisecondsAt(double percentile) {
    return Math.rint((double) nanoseconds.getValueAtPercentile(percentile) / 100) / 10_000;
  }
}
