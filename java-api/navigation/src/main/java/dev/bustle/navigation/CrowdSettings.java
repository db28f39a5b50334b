package dev.bustle.navigation;

import dev.bustle.backend.Backend;
import dev.bustle.navigation.crowd.Rules;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a {@link Crowd} runs. Immutable. */
public final class CrowdSettings {
  private static final CrowdSettings DEFAULTS = new CrowdSettings(Rules.DEFAULTS, null, 0);

  final Rules rules;
  private final @Nullable Backend backend;
  private final int capacity;

  private CrowdSettings(Rules rules, @Nullable Backend backend, int capacity) {
    this.rules = rules;
    this.backend = backend;
    this.capacity = capacity;
  }

  /** Returns seed 0, the best backend, the game preset, adaptive waypoints and no rerouting. */
  public static CrowdSettings defaults() {
    return DEFAULTS;
  }

  /** Sets the seed from which lanes and spots are drawn, where a group's shape gives none. */
  public CrowdSettings withSeed(long seed) {
    return with(new Rules(seed, preset(), waypoints(), congestion(), searchBudget()));
  }

  /** Sets what runs the kernels. It changes the speed and never the result. */
  public CrowdSettings withBackend(Backend backend) {
    return new CrowdSettings(rules, Objects.requireNonNull(backend, "backend"), capacity);
  }

  /** Sets the manner of walking. {@link Preset#agent()} gives the body that goes with it. */
  public CrowdSettings withPreset(Preset preset) {
    return with(new Rules(seed(), preset, waypoints(), congestion(), searchBudget()));
  }

  /** Sets how agents choose their waypoints. */
  public CrowdSettings withWaypoints(Waypoints waypoints) {
    return with(rules.with(waypoints));
  }

  /** Sets whether agents foresee queues at narrow places, and take other ways round them. */
  public CrowdSettings withCongestion(boolean reroutes) {
    return with(new Rules(seed(), preset(), waypoints(), reroutes, searchBudget()));
  }

  /**
   * Sets how much planning one tick may do, in triangles searched or work like it: from 100 to
   * 1,000,000,000. What is left waits for later ticks. The default of 0 means 40,000, plus three
   * for every ten agents.
   */
  public CrowdSettings withSearchBudget(int triangles) {
    return with(new Rules(seed(), preset(), waypoints(), congestion(), triangles));
  }

  /**
   * Sets how many agents to make room for at once, from 0 to {@link Crowd#MAX_AGENTS}. The crowd
   * grows past it as needed, by half each time, so this only saves memory and copying.
   */
  public CrowdSettings withCapacity(int agents) {
    if (agents < 0 || agents > Crowd.MAX_AGENTS) {
      throw new IllegalArgumentException(
          "A capacity of %s agents is out of range. Give 0 to %s."
              .formatted(agents, Crowd.MAX_AGENTS));
    }
    return new CrowdSettings(rules, backend, agents);
  }

  /** Returns the seed. */
  public long seed() {
    return rules.seed();
  }

  /** Returns the backend, which is {@link Backend#auto()} unless one was set. */
  public Backend backend() {
    return backend == null ? Backend.auto() : backend;
  }

  /** Returns the manner of walking. */
  public Preset preset() {
    return rules.preset();
  }

  /** Returns how agents choose their waypoints. */
  public Waypoints waypoints() {
    return rules.waypoints();
  }

  /** Returns whether agents reroute round congestion. */
  public boolean congestion() {
    return rules.congestion();
  }

  /** Returns how much planning one tick may do, or 0 if that follows the crowd's size. */
  public int searchBudget() {
    return rules.searchBudget();
  }

  /** Returns how many agents there is room for at first. */
  public int capacity() {
    return capacity;
  }

  private CrowdSettings with(Rules changed) {
    return new CrowdSettings(changed, backend, capacity);
  }
}
