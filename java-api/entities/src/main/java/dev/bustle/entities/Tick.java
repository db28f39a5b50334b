package dev.bustle.entities;

import dev.bustle.entities.image.Timeline;
import dev.bustle.entities.view.ComponentClass;
import java.util.List;
import java.util.Map;

/** What a system is told in one run. */
public final class Tick {
  private final World world;
  private final Step step;
  private final Map<String, Timeline.Seen> seen;

  /** The clock of one update or fixed step. */
  record Step(long number, double time, float deltaTime) {}

  Tick(World world, Step step, Map<String, Timeline.Seen> seen) {
    this.world = world;
    this.step = step;
    this.seen = seen;
  }

  /** Returns the world. */
  public World world() {
    return world;
  }

  /** Returns the seconds to simulate: the update's, or the step of a fixed-step group. */
  public float deltaTime() {
    return step.deltaTime;
  }

  /** Returns the seconds simulated before this run. */
  public double time() {
    return step.time;
  }

  /** Counts updates, or a fixed-step group's steps, from 0. It suits a seed for random numbers. */
  public long number() {
    return step.number;
  }

  /** Returns the caller's commands; see {@link World#commands}. */
  public Commands commands() {
    return world.commands();
  }

  /** Returns the entities that have gained a watched component since the system last ran. */
  public List<Entity> added(Class<?> type) {
    return watched(type).added();
  }

  /**
   * Returns the entities that have lost a watched component, or died with it, since the system last
   * ran. One that lost it and got it back is in both lists, so deal with these first.
   */
  public List<Entity> removed(Class<?> type) {
    return watched(type).removed();
  }

  private Timeline.Seen watched(Class<?> type) {
    Timeline.Seen found = seen.get(ComponentClass.of(type).schema.name());
    if (found == null) {
      throw new IllegalArgumentException(
          "This system does not watch %1$s. Call addSystem(...).watches(%1$s.class)."
              .formatted(type.getSimpleName()));
    }
    return found;
  }
}
