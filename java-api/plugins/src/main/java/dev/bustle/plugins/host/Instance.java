package dev.bustle.plugins.host;

import static java.util.Objects.requireNonNull;

import dev.bustle.entities.World;
import dev.bustle.plugins.Kernel;
import dev.bustle.plugins.Plugin;
import dev.bustle.plugins.PluginException;
import dev.bustle.plugins.PluginStatus;
import dev.bustle.plugins.files.Descriptor;
import dev.bustle.plugins.files.Faults;
import dev.bustle.plugins.files.JavaFile;
import dev.bustle.plugins.files.NativeFile;
import dev.bustle.plugins.files.PluginFile;
import dev.bustle.plugins.kernel.KernelSet;
import dev.bustle.sand.Material;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One loaded version of a plugin, through its four steps. */
final class Instance {
  final PluginFile file;
  final Additions added;

  private final Offer offer;
  private final @Nullable JarLoader loader;
  private @Nullable Plugin plugin;
  private boolean started;

  private Instance(
      PluginFile file, Offer offer, @Nullable JarLoader loader, Function<String, Kernel> kernels) {
    this.file = file;
    this.offer = offer;
    this.loader = loader;
    added =
        new Additions(file.path(), offer, loader == null ? offer.classLoader() : loader, kernels);
  }

  static Instance load(
      PluginFile file, List<Instance> needed, Offer offer, Function<String, Kernel> kernels) {
    Instance instance = null;
    try {
      List<JarLoader> loaders =
          needed.stream().flatMap(other -> Stream.ofNullable(other.loader)).toList();
      JarLoader loader =
          file instanceof JavaFile jar ? JarLoader.open(jar, offer.classLoader(), loaders) : null;
      instance = new Instance(file, offer, loader, kernels);
      instance.gather();
      return instance;
    } catch (Exception | Error e) {
      if (instance != null) {
        instance.unload();
      }
      throw refusal(file, "load", e);
    }
  }

  static PluginException refusal(PluginFile file, String step, Throwable thrown) {
    return thrown instanceof PluginException refusal
        ? refusal
        : new PluginException(
            file.path(),
            "%s did not %s. %s".formatted(file.descriptor(), step, Faults.describe(thrown)),
            thrown);
  }

  Descriptor descriptor() {
    return file.descriptor();
  }

  boolean isJava() {
    return loader != null;
  }

  void start(SystemSlots slots) {
    try {
      World world = offer.world();
      if (world != null) {
        world.register(added.components.toArray(Class<?>[]::new));
        added.systems.forEach(plan -> slots.fill(world, descriptor(), plan));
      }
      if (plugin != null) {
        plugin.start(added);
        started = true;
      }
    } catch (Exception | Error e) {
      throw refusal(file, "start", e);
    }
  }

  /** Takes it out of the world, however far {@link #start} got. */
  void stop(SystemSlots slots) {
    added.kernels.forEach(
        kernel -> offer.attempt(descriptor(), "its last jobs ran", kernel::completeJobs));
    Plugin running = plugin;
    if (started && running != null) {
      started = false;
      offer.attempt(descriptor(), "it stopped", () -> running.stop(added));
    }
    added.systems.forEach(
        plan -> offer.attempt(descriptor(), "a system stopped", () -> slots.empty(plan)));
    World world = offer.world();
    JarLoader own = loader;
    if (world != null && own != null) {
      offer.attempt(descriptor(), "it left the world", () -> world.unregister(own));
    }
  }

  void unload() {
    if (plugin != null) {
      offer.attempt(descriptor(), "it unloaded", plugin::unload);
    }
    added.libraries.forEach(KernelSet::close);
    if (loader != null) {
      offer.attempt(descriptor(), "its jar was closed", loader::close);
    }
  }

  PluginStatus status() {
    return new PluginStatus(
        descriptor().id(),
        descriptor().version().toString(),
        file.path(),
        added.kernels.stream().map(kernel -> kernel.signature().name()).toList(),
        offer.world() == null ? List.of() : added.systems.stream().map(plan -> plan.name).toList(),
        offer.materials() == null
            ? List.of()
            : added.materials.stream().map(Material::name).toList());
  }

  private void gather() throws Exception {
    if (file instanceof NativeFile library) {
      added.addLibrary(library);
    } else {
      Plugin made = requireNonNull(loader).instantiate();
      made.load(added);
      plugin = made;
    }
    added.finish();
  }
}
