package dev.bustle.entities;

import static java.util.Objects.requireNonNull;

import dev.bustle.entities.image.Timeline;
import dev.bustle.entities.schema.Kind;
import dev.bustle.entities.schema.Schema;
import dev.bustle.entities.store.Archetype;
import dev.bustle.entities.store.Block;
import dev.bustle.entities.store.ComponentType;
import dev.bustle.entities.store.Store;
import dev.bustle.entities.store.Watch;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** What a snapshot keeps of a system, under its name. A system added later takes it up. */
final class SystemProgress {
  long lastRun;
  long steps;
  double remainder;

  private final Store store;
  private final SortedMap<String, Watch> watches = new TreeMap<>();

  SystemProgress(Store store) {
    this.store = store;
  }

  SystemProgress(Store store, Timeline.Progress saved) {
    this(store);
    lastRun = saved.lastRun();
    steps = saved.steps();
    remainder = saved.remainder();
    saved
        .watches()
        .forEach(
            (name, seen) -> {
              Watch watch = attach(store.typeFor(Schema.ofObject(name, Kind.UNSTORED)));
              watch.added.addAll(seen.added());
              watch.removed.addAll(seen.removed());
            });
  }

  Timeline.Progress save() {
    SortedMap<String, Timeline.Seen> seen = new TreeMap<>();
    watches.forEach((name, watch) -> seen.put(name, copy(watch)));
    return new Timeline.Progress(lastRun, steps, remainder, seen);
  }

  Watch watch(ComponentType type) {
    Watch watch = watches.get(type.name());
    if (watch == null) {
      watch = attach(type);
      for (Archetype archetype : store.archetypes.holding(type)) {
        for (Block block : archetype.has(store.prefab) ? List.<Block>of() : archetype.blocks()) {
          watch.added.addAll(new EntityList(Arrays.copyOf(block.entities, block.size)));
        }
      }
    }
    return watch;
  }

  /** Returns what has been noted for these components, and starts afresh. */
  Map<String, Timeline.Seen> takeSeen(Set<String> names) {
    if (names.isEmpty()) {
      return Map.of();
    }
    Map<String, Timeline.Seen> seen = new HashMap<>();
    for (String name : names) {
      Watch watch = watch(requireNonNull(store.types().get(name)));
      seen.put(name, copy(watch));
      watch.added.clear();
      watch.removed.clear();
    }
    return seen;
  }

  void detach() {
    watches.forEach((name, watch) -> requireNonNull(store.types().get(name)).watches.remove(watch));
  }

  private Watch attach(ComponentType type) {
    Watch watch = new Watch();
    type.watches.add(watch);
    watches.put(type.name(), watch);
    return watch;
  }

  private static Timeline.Seen copy(Watch watch) {
    return new Timeline.Seen(List.copyOf(watch.added), List.copyOf(watch.removed));
  }
}
