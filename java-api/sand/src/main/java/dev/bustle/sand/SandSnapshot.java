package dev.bustle.sand;

import dev.bustle.sand.engine.SavedState;

/**
 * A grid as it was between two ticks, in memory. It takes a byte a cell, and one more for each
 * {@link Property} in use. It is immutable, so any thread may restore it any number of times, into
 * any grid of its size.
 */
public final class SandSnapshot {
  final SavedState state;
  private final Materials materials;

  SandSnapshot(SavedState state, Materials materials) {
    this.state = state;
    this.materials = materials;
  }

  /** Returns how many ticks the grid had run. */
  public long ticks() {
    return state.ticks();
  }

  /** Returns the materials that the grid had. */
  public Materials materials() {
    return materials;
  }
}
