package dev.bustle.navigation;

import dev.bustle.navigation.crowd.SavedState;

/**
 * A crowd as it was between two ticks, in memory. It is immutable, so any thread may restore it any
 * number of times, into any crowd on the same mesh.
 */
public final class CrowdSnapshot {
  final SavedState state;

  CrowdSnapshot(SavedState state) {
    this.state = state;
  }

  /** Returns how many ticks the crowd had run. */
  public long ticks() {
    return state.ticks();
  }
}
