package dev.bustle.plugins;

import static java.util.Objects.requireNonNull;

import dev.bustle.plugins.files.PluginFile;
import dev.bustle.plugins.files.Watcher;
import dev.bustle.plugins.host.Host;
import dev.bustle.plugins.host.Offer;
import dev.bustle.plugins.kernel.LoadedKernel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Loads plugins, and reloads them when their files change. Plugins are trusted code.
 *
 * <pre>{@code
 * try (Plugins plugins = Plugins.create(PluginSettings.defaults().withWorld(world))) {
 *   plugins.load(Path.of("plugins"));
 *   while (running) {
 *     plugins.reloadChanged();
 *     world.update(1 / 60f);
 *   }
 * }
 * }</pre>
 *
 * <p>One thread at a time uses it, the world's, and between updates. Close it before the world. A
 * change first completes the world's jobs, and those of the kernels that it replaces.
 */
public final class Plugins implements AutoCloseable {
  private final Offer offer;
  private final Host host;
  private final Watcher watcher = new Watcher();

  /** Files that were refused, and may load once another plugin has. */
  private final Set<Path> waiting = new LinkedHashSet<>();

  private Plugins(Offer offer) {
    this.offer = offer;
    host = new Host(offer, name -> new Kernel(name, this::find));
  }

  /** Starts with no plugin. */
  public static Plugins create(PluginSettings settings) {
    return new Plugins(settings.offer());
  }

  /**
   * Loads jars and native libraries, and watches them. A folder stands for the {@code .jar}, {@code
   * .so} and {@code .dylib} files in it, now and later. Plugins load after those that they need.
   *
   * @throws PluginException if any is refused, and then none is loaded
   */
  public void load(Path... paths) {
    Watcher added = new Watcher();
    Stream.of(paths).forEach(added::watch);
    host.apply(read(added.takeChanged()));
    watcher.adopt(added);
  }

  /**
   * Loads the watched files that are new or have changed, and tells whether any plugin did. A
   * faulty one goes to the listener, once, and its old version keeps running. So does a deleted
   * one's.
   */
  public boolean reloadChanged() {
    host.requireIdle();
    List<Path> changed = watcher.takeChanged();
    if (changed.isEmpty()) {
      return false;
    }
    waiting.addAll(changed);
    waiting.removeIf(Files::notExists);
    Map<Path, String> faults = new LinkedHashMap<>();
    boolean any = waiting.size() > 1 && tryWaiting(List.copyOf(waiting), new HashMap<>());
    for (boolean progress = true; progress; any |= progress) {
      progress = false;
      for (Path file : List.copyOf(waiting)) {
        progress |= tryWaiting(List.of(file), faults);
      }
    }
    changed.stream()
        .filter(waiting::contains)
        .forEach(file -> offer.fault(requireNonNull(faults.get(file))));
    return any;
  }

  /**
   * Stops and unloads a plugin. Its components' data stays in the world, for a later version. If it
   * is in a watched folder, it comes back when its file changes.
   *
   * @throws IllegalArgumentException if there is none of that id
   * @throws PluginException if another plugin needs it
   */
  public void unload(String id) {
    Path file = host.remove(id);
    watcher.forget(file);
    waiting.remove(file);
  }

  /** Lists the plugins, each after those that it needs. */
  public List<PluginStatus> list() {
    return host.list();
  }

  /**
   * Returns a kernel, which stays good across reloads.
   *
   * @throws IllegalArgumentException if no plugin has it
   */
  public Kernel kernel(String name) {
    return new Kernel(find(name).signature().name(), this::find);
  }

  /** Stops and unloads every plugin, the last first. */
  @Override
  public void close() {
    host.close();
  }

  private LoadedKernel find(String name) {
    return host.kernel(name);
  }

  private boolean tryWaiting(List<Path> files, Map<Path, String> faults) {
    try {
      host.apply(read(files));
      files.forEach(waiting::remove);
      return true;
    } catch (PluginException refusal) {
      boolean runs = list().stream().anyMatch(plugin -> plugin.file().equals(files.get(0)));
      faults.put(
          files.get(0), refusal.getMessage() + (runs ? " The old version keeps running." : ""));
      return false;
    }
  }

  private static List<PluginFile> read(List<Path> files) {
    return files.stream().map(PluginFile::read).toList();
  }
}
