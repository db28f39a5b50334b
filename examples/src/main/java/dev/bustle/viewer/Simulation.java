package dev.bustle.viewer;

import dev.bustle.backend.Backend;
import org.jspecify.annotations.Nullable;

/** What a window needs to step, rewind and switch a simulation. */
public interface Simulation {
  /** Returns the ticks in a second at normal speed. */
  double tickRate();

  long ticks();

  void step();

  long hash();

  /** Copies the state, and returns what restores it, any number of times. */
  Runnable snapshot();

  /** Estimates the size of a snapshot, which decides how many are kept. */
  default long snapshotBytes() {
    return 1 << 20;
  }

  /** Returns what runs the kernels, or null where there is nothing to switch. */
  default @Nullable Backend backend() {
    return null;
  }

  default void useBackend(Backend backend) {}
}
