package dev.bustle.entities.view;

/** A world's counters, which tell views and filters what has happened since they last looked. */
public final class Versions {
  /** Counts structural changes. */
  public long structure;

  /** Counts scheduled jobs. */
  public long scheduled;

  /** What a write stamps on its chunk. It rises before and after each system. */
  public long change = 1;
}
