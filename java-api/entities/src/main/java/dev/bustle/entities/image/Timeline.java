package dev.bustle.entities.image;

import dev.bustle.entities.Entity;
import dev.bustle.support.Hashes;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A world's clocks, and how far each system has come.
 *
 * @param change the change version
 * @param lastUpdate the change version from before the last update
 */
public record Timeline(
    long ticks, double time, long change, long lastUpdate, SortedMap<String, Progress> systems) {
  /**
   * One system or group.
   *
   * @param lastRun the change version at which it last ran
   * @param steps a fixed-step group's steps so far
   * @param remainder the seconds that a fixed-step group has yet to simulate
   * @param watches by component
   */
  public record Progress(
      long lastRun, long steps, double remainder, SortedMap<String, Seen> watches) {}

  /** What a system has yet to be told of one component. */
  public record Seen(List<Entity> added, List<Entity> removed) {}

  /** Returns what hashes cover, by a name that a difference can give. */
  public SortedMap<String, Number> clocks() {
    SortedMap<String, Number> clocks = new TreeMap<>();
    clocks.put("ticks", ticks);
    clocks.put("time", time);
    systems.forEach(
        (name, progress) -> {
          if (progress.steps != 0 || progress.remainder != 0) {
            clocks.put("steps of " + name, progress.steps);
            clocks.put("remainder of " + name, progress.remainder);
          }
        });
    return clocks;
  }

  public long hash() {
    long hash = 0;
    for (Map.Entry<String, Number> clock : clocks().entrySet()) {
      hash = Hashes.mix(hash, clock.getKey());
      hash = Hashes.mix(hash, Double.doubleToLongBits(clock.getValue().doubleValue()));
    }
    return hash;
  }
}
