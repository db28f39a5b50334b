package dev.bustle.entities;

import static java.util.Objects.requireNonNull;

import dev.bustle.entities.image.Timeline;
import dev.bustle.entities.schema.Schema;
import dev.bustle.entities.view.Versions;
import dev.bustle.support.NearMiss;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A world's systems and clocks. */
final class Systems {
  private static final int MAX_SYSTEMS = 1000;

  final World world;
  final SystemGroup root;
  long ticks;
  double time;
  @Nullable SystemHandle running;

  private final Map<String, SystemHandle> byName = new LinkedHashMap<>();
  private final Map<String, SystemProgress> progress = new HashMap<>();

  /** Others may still name a system that was removed, as when a plugin is unloaded. */
  private final Set<String> removedNames = new HashSet<>();

  private final Versions versions;
  private long lastUpdate;
  private long runningSince;
  private boolean namesChecked;

  Systems(World world) {
    this.world = world;
    versions = world.store.versions;
    root = new SystemGroup(this, null, "world", 0);
  }

  /** Returns the change version that the running code has seen. */
  long since() {
    return running == null ? lastUpdate : runningSince;
  }

  SystemProgress progress(String name) {
    return progress.computeIfAbsent(name, unused -> new SystemProgress(world.store));
  }

  void requireReady(float deltaTime) {
    if (!(deltaTime >= 0 && Float.isFinite(deltaTime))) {
      throw new IllegalArgumentException(
          "An update cannot last " + deltaTime + " s. Pass 0 or more, such as 1 / 60f.");
    }
    for (SystemHandle handle : byName.values()) {
      if (!namesChecked) {
        handle.before.forEach(name -> requireSibling(handle, name));
        handle.after.forEach(name -> requireSibling(handle, name));
      }
      if (handle instanceof SystemGroup group) {
        group.requireFewSteps(deltaTime);
      }
    }
    namesChecked = true;
  }

  void update(float deltaTime) {
    for (SystemHandle handle : byName.values()) {
      handle.callerNanos = 0;
      handle.jobNanos.set(0);
    }
    lastUpdate = versions.change++;
    Tick.Step step = new Tick.Step(ticks++, time, deltaTime);
    time += deltaTime;
    root.run(step);
  }

  void enter(SystemHandle system, SystemProgress state) {
    running = system;
    runningSince = state.lastRun;
    state.lastRun = ++versions.change;
  }

  void leave() {
    running = null;
    versions.change++;
  }

  void reportFailures() {
    List.copyOf(byName.values()).forEach(SystemHandle::reportFailure);
  }

  SystemHandle named(String name) {
    SystemHandle handle = byName.get(name);
    if (handle == null) {
      throw new IllegalArgumentException(
          "The world has no system \"%s\". %s"
              .formatted(name, NearMiss.remedy(name, byName.keySet(), "systems")));
    }
    return handle;
  }

  List<SystemTime> times() {
    return leaves(root)
        .map(s -> new SystemTime(s.name(), s.callerNanos, s.jobNanos.get()))
        .toList();
  }

  void orderChanged() {
    namesChecked = false;
  }

  void remember(SystemHandle handle) {
    String name = requireNonNull(handle.name(), "name");
    if (byName.containsKey(name) || name.length() > Schema.MAX_NAME) {
      throw new IllegalArgumentException(
          "A system cannot be named \"%s\". Choose a name that is new to this world, of up to %s characters."
              .formatted(name, Schema.MAX_NAME));
    }
    if (byName.size() == MAX_SYSTEMS) {
      throw new IllegalStateException(
          "A world holds at most " + MAX_SYSTEMS + " systems and groups. Merge some.");
    }
    byName.put(name, handle);
    orderChanged();
  }

  void forget(SystemHandle handle) {
    SystemGroup group = handle.group;
    if (group != null) {
      byName.remove(handle.name());
      removedNames.add(handle.name());
      SystemProgress old = progress.remove(handle.name());
      if (old != null) {
        old.detach();
      }
      group.members.remove(handle);
      group.sortOrUndo(() -> {});
    }
  }

  Timeline save() {
    SortedMap<String, Timeline.Progress> saved = new TreeMap<>();
    progress.forEach((name, state) -> saved.put(name, state.save()));
    return new Timeline(ticks, time, versions.change, lastUpdate, saved);
  }

  void restore(Timeline saved) {
    ticks = saved.ticks();
    time = saved.time();
    lastUpdate = saved.lastUpdate();
    progress.values().forEach(SystemProgress::detach);
    progress.clear();
    saved
        .systems()
        .forEach((name, state) -> progress.put(name, new SystemProgress(world.store, state)));
  }

  private static Stream<SystemHandle> leaves(SystemHandle handle) {
    return handle instanceof SystemGroup group
        ? group.ordered.stream().flatMap(Systems::leaves)
        : Stream.of(handle);
  }

  private void requireSibling(SystemHandle handle, String name) {
    SystemHandle other = byName.get(name);
    if (other == null ? !removedNames.contains(name) : other.group != handle.group) {
      throw new IllegalStateException(
          "System \"%s\" is ordered against \"%s\", which is %s"
              .formatted(
                  handle.name(),
                  name,
                  other == null
                      ? "not in the world. " + NearMiss.remedy(name, byName.keySet(), "systems")
                      : "in another group. Order their groups instead."));
    }
  }
}
