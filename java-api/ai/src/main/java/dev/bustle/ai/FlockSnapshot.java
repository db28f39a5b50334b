package dev.bustle.ai;

/**
 * A flock and its settings as they were between two ticks, in memory. It is immutable, so any
 * thread may restore it any number of times, into any flock.
 */
public final class FlockSnapshot {
  final int[] records;
  final FlockSettings settings;
  private final long ticks;

  FlockSnapshot(int[] records, FlockSettings settings, long ticks) {
    this.records = records;
    this.settings = settings;
    this.ticks = ticks;
  }

  /** Returns how many ticks the flock had run. */
  public long ticks() {
    return ticks;
  }
}
