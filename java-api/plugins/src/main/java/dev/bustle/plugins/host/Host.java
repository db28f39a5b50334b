package dev.bustle.plugins.host;

import dev.bustle.entities.Snapshot;
import dev.bustle.entities.World;
import dev.bustle.plugins.Kernel;
import dev.bustle.plugins.PluginEvent;
import dev.bustle.plugins.PluginException;
import dev.bustle.plugins.PluginStatus;
import dev.bustle.plugins.files.Descriptor;
import dev.bustle.plugins.files.PluginFile;
import dev.bustle.plugins.kernel.LoadedKernel;
import dev.bustle.sand.Material;
import dev.bustle.support.NearMiss;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The running plugins. It goes from one set of them to the next whole, or not at all. */
public final class Host {
  private static final int MAX_PLUGINS = 500;

  private final Offer offer;
  private final Function<String, Kernel> handles;
  private final SystemSlots slots;
  private List<Instance> running = List.of();
  private volatile List<LoadedKernel> kernels = List.of();
  private boolean changing;
  private boolean closed;

  public Host(Offer offer, Function<String, Kernel> handles) {
    this.offer = offer;
    this.handles = handles;
    slots = new SystemSlots(offer);
  }

  /** Adds plugins, or replaces those that came from the same files. */
  public void apply(List<PluginFile> incoming) {
    Map<String, PluginFile> next = files();
    for (PluginFile file : incoming) {
      String id = file.descriptor().id();
      next.values()
          .removeIf(old -> old.path().equals(file.path()) && !old.descriptor().id().equals(id));
      PluginFile other = next.put(id, file);
      // A file that has gone was renamed, as jars are from one version to the next.
      if (other != null && !other.path().equals(file.path()) && Files.exists(other.path())) {
        throw new PluginException(
            file.path(),
            "the id \"%s\" is taken by %s. Remove one of them, or change its id."
                .formatted(id, other.path()));
      }
      if (next.size() > MAX_PLUGINS) {
        throw new PluginException(
            file.path(), "the limit is " + MAX_PLUGINS + " plugins. Merge some.");
      }
    }
    become(next);
  }

  /** Unloads a plugin, and returns its file. */
  public Path remove(String id) {
    Map<String, PluginFile> next = files();
    PluginFile gone = next.remove(Descriptor.id(id));
    if (gone == null) {
      throw new IllegalArgumentException(
          "There is no plugin \"%s\". %s"
              .formatted(
                  id,
                  next.isEmpty()
                      ? "None is loaded."
                      : NearMiss.remedy(id, next.keySet(), "plugins")));
    }
    become(next);
    return gone.path();
  }

  public LoadedKernel kernel(String name) {
    return LoadedKernel.named(name, kernels);
  }

  public List<PluginStatus> list() {
    return running.stream().map(Instance::status).toList();
  }

  public void requireIdle() {
    if (closed || changing) {
      throw new IllegalStateException(
          closed
              ? "The plugins are closed. Create new ones."
              : "A plugin's step cannot load or unload plugins. Do it after the step.");
    }
  }

  public void close() {
    if (!closed) {
      requireIdle();
      closed = true;
      List<Instance> last = reversed(running);
      last.forEach(instance -> instance.stop(slots));
      publish(List.of());
      last.forEach(Instance::unload);
      slots.removeEmpty();
    }
  }

  private void become(Map<String, PluginFile> files) {
    requireIdle();
    if (offer.world() != null) {
      offer.world().complete();
    }
    List<Instance> before = running;
    List<Instance> next = new ArrayList<>();
    changing = true;
    try {
      for (PluginFile file : LoadOrder.of(files)) {
        next.add(keepOrLoad(file, next));
      }
      requireUniqueKernels(next);
      swap(before, next);
    } finally {
      reversed(without(Stream.concat(before.stream(), next.stream()).distinct().toList(), running))
          .forEach(Instance::unload);
      changing = false;
    }
    announce(before, next);
  }

  /** A plugin is loaded again with one that it needs, since it is linked to that one's classes. */
  private Instance keepOrLoad(PluginFile file, List<Instance> earlier) {
    List<Instance> needed =
        earlier.stream()
            .filter(other -> file.descriptor().needs().containsKey(other.descriptor().id()))
            .toList();
    return running.stream()
        .filter(old -> old.file == file && running.containsAll(needed))
        .findFirst()
        .orElseGet(() -> Instance.load(file, needed, offer, handles));
  }

  private void swap(List<Instance> before, List<Instance> next) {
    List<Instance> stale = without(before, next);
    List<Instance> fresh = without(next, before);
    World world = offer.world();
    Snapshot saved = null;
    reversed(stale).forEach(instance -> instance.stop(slots));
    try {
      if (world != null && fresh.stream().anyMatch(Instance::isJava)) {
        saved = world.snapshot();
      }
      publish(next);
      fresh.forEach(instance -> instance.start(slots));
      fresh.forEach(this::requireNeighbours);
      handOverMaterials(fresh);
    } catch (RuntimeException failure) {
      reversed(fresh).forEach(instance -> instance.stop(slots));
      publish(before);
      if (world != null && saved != null) {
        Snapshot state = saved;
        offer.attempt(
            fresh.get(0).descriptor(), "its changes were undone", () -> world.restore(state));
      }
      stale.forEach(
          old -> offer.attempt(old.descriptor(), "it started again", () -> old.start(slots)));
      throw failure;
    } finally {
      slots.removeEmpty();
    }
  }

  /** The world would find a misspelt name only in its next update, and stop there. */
  private void requireNeighbours(Instance instance) {
    World world = offer.world();
    try {
      for (SystemPlan plan : instance.added.systems) {
        if (world != null) {
          Stream.concat(plan.before.stream(), plan.after.stream()).forEach(world::system);
        }
      }
    } catch (IllegalArgumentException e) {
      throw Instance.refusal(instance.file, "start", e);
    }
  }

  private void handOverMaterials(List<Instance> fresh) {
    Consumer<List<Material>> taker = offer.materials();
    Optional<Instance> changed =
        fresh.stream().filter(instance -> !instance.added.materials.isEmpty()).findFirst();
    if (taker != null && changed.isPresent()) {
      try {
        taker.accept(
            running.stream().flatMap(instance -> instance.added.materials.stream()).toList());
      } catch (RuntimeException e) {
        throw Instance.refusal(changed.get().file, "add its materials", e);
      }
    }
  }

  private void publish(List<Instance> instances) {
    running = List.copyOf(instances);
    kernels = running.stream().flatMap(instance -> instance.added.kernels.stream()).toList();
  }

  private void announce(List<Instance> before, List<Instance> next) {
    Set<String> gone = new LinkedHashSet<>();
    without(before, next).forEach(old -> gone.add(old.descriptor().id()));
    for (Instance instance : without(next, before)) {
      boolean again = gone.remove(instance.descriptor().id());
      offer
          .listener()
          .accept(
              new PluginEvent(
                  again ? PluginEvent.Kind.RELOADED : PluginEvent.Kind.LOADED,
                  "%s plugin %s.".formatted(again ? "Reloaded" : "Loaded", instance.descriptor())));
    }
    gone.forEach(
        id ->
            offer
                .listener()
                .accept(new PluginEvent(PluginEvent.Kind.UNLOADED, "Unloaded plugin " + id + ".")));
  }

  private Map<String, PluginFile> files() {
    Map<String, PluginFile> files = new LinkedHashMap<>();
    running.forEach(instance -> files.put(instance.descriptor().id(), instance.file));
    return files;
  }

  private static void requireUniqueKernels(List<Instance> instances) {
    Map<String, Instance> owners = new HashMap<>();
    for (Instance instance : instances) {
      for (String name : instance.status().kernels()) {
        Instance other = owners.put(name, instance);
        if (other != null) {
          throw new PluginException(
              instance.file.path(),
              "plugin %s has a kernel \"%s\" already. Rename one of them."
                  .formatted(other.descriptor(), name));
        }
      }
    }
  }

  private static List<Instance> without(List<Instance> all, List<Instance> some) {
    return all.stream().filter(instance -> !some.contains(instance)).toList();
  }

  private static List<Instance> reversed(List<Instance> instances) {
    List<Instance> reversed = new ArrayList<>(instances);
    Collections.reverse(reversed);
    return reversed;
  }
}
