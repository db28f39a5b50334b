package dev.bustle.jobs;

/** The body of a parallel job. Several threads call it at once, each with a batch of its own. */
@FunctionalInterface
public interface RangeJob {
  /** Works on the items from {@code from} up to, but not including, {@code to}. */
  void run(int from, int to);
}
