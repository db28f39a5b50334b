package dev.bustle.navigation;

import dev.bustle.backend.Backend;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a {@link Crowd} runs. Immutable. */
public final class CrowdSettings {
  private static final CrowdSettings DEFAULTS = new CrowdSettings(0, null, Waypoints.ADAPTIVE, 0);

  private final long seed;
  private final @Nullable Backend backend;
  private final Waypoints waypoints;
  private final int capacity;

  private CrowdSettings(long seed, @Nullable Backend backend, Waypoints waypoints, int capacity) {
    this.seed = seed;
    this.backend = backend;
    this.waypoints = waypoints;
    this.capacity = capacity;
  }

  /** Returns seed 0, the best backend, and adaptive waypoints. */
  public static CrowdSettings defaults() {
    return DEFAULTS;
  }

  /** Sets the seed from which lanes and spots are drawn, where a group's shape gives none. */
  public CrowdSettings withSeed(long seed) {
    return new CrowdSettings(seed, backend, waypoints, capacity);
  }

  /** Sets what runs the kernels. It changes the speed and never the result. */
  public CrowdSettings withBackend(Backend backend) {
    return new CrowdSettings(seed, Objects.requireNonNull(backend, "backend"), waypoints, capacity);
  }

  /** Sets how agents choose their waypoints. */
  public CrowdSettings withWaypoints(Waypoints waypoints) {
    return new CrowdSettings(
        seed, backend, Objects.requireNonNull(waypoints, "waypoints"), capacity);
  }

  /**
   * Sets how many agents to make room for at once, from 0 to {@link Crowd#MAX_AGENTS}. The crowd
   * grows past it as needed, by half each time, so this only saves memory and copying.
   */
  public CrowdSettings withCapacity(int agents) {
    if (agents < 0 || agents > Crowd.MAX_AGENTS) {
      throw new IllegalArgumentException(
          "A capacity of "
              + agents
              + " agents is out of range. Give 0 to "
              + Crowd.MAX_AGENTS
              + ".");
    }
    return new CrowdSettings(seed, backend, waypoints, agents);
  }

  /** Returns the seed. */
  public long seed() {
    return seed;
  }

  /** Returns the backend, which is {@link Backend#auto()} unless one was set. */
  public Backend backend() {
    return backend == null ? Backend.auto() : backend;
  }

  /** Returns how agents choose their waypoints. */
  public Waypoints waypoints() {
    return waypoints;
  }

  /** Returns how many agents there is room for at first. */
  public int capacity() {
    return capacity;
  }
}
