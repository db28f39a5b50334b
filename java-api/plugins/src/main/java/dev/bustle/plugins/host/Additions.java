package dev.bustle.plugins.host;

import dev.bustle.entities.EntitySystem;
import dev.bustle.entities.World;
import dev.bustle.plugins.Kernel;
import dev.bustle.plugins.PluginContext;
import dev.bustle.plugins.files.NativeFile;
import dev.bustle.plugins.kernel.KernelSet;
import dev.bustle.plugins.kernel.KernelSystem;
import dev.bustle.plugins.kernel.LoadedKernel;
import dev.bustle.sand.Material;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Notes what a plugin adds. Nothing reaches the host until the whole plugin has loaded. */
final class Additions implements PluginContext {
  final List<Class<?>> components = new ArrayList<>();
  final List<SystemPlan> systems = new ArrayList<>();
  final List<Material> materials = new ArrayList<>();
  final List<LoadedKernel> kernels = new ArrayList<>();
  final List<KernelSet> libraries = new ArrayList<>();

  private final Path file;
  private final Offer offer;
  private final ClassLoader loader;
  private final Function<String, Kernel> anyKernel;
  private boolean finished;

  Additions(Path file, Offer offer, ClassLoader loader, Function<String, Kernel> anyKernel) {
    this.file = file;
    this.offer = offer;
    this.loader = loader;
    this.anyKernel = anyKernel;
  }

  @Override
  public void addComponents(Class<?>... added) {
    requireLoading();
    components.addAll(List.of(added));
  }

  @Override
  public SystemPlan addSystem(String name, EntitySystem system) {
    requireLoading();
    SystemPlan plan = new SystemPlan(name, system);
    systems.add(plan);
    return plan;
  }

  @Override
  public void addMaterials(Material... added) {
    requireLoading();
    materials.addAll(List.of(added));
  }

  @Override
  public void addKernels(String resource) {
    requireLoading();
    try (InputStream in = loader.getResourceAsStream(resource.replaceFirst("^/", ""))) {
      if (in == null) {
        throw new IllegalArgumentException(
            "The jar has no \"%s\". Give the library's path from the jar's root."
                .formatted(resource));
      }
      addLibrary(NativeFile.parse(Path.of(file + "!", resource), in.readAllBytes()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Kernel kernel(String name) {
    return anyKernel.apply(name);
  }

  @Override
  public Optional<World> world() {
    return Optional.ofNullable(offer.world());
  }

  void addLibrary(NativeFile library) {
    KernelSet set = KernelSet.open(library, offer.backend(), loader);
    libraries.add(set);
    for (LoadedKernel kernel : set.kernels()) {
      kernels.add(kernel);
      if (kernel.signature().system().isPresent()) {
        addSystem(kernel.signature().name(), new KernelSystem(kernel));
      }
    }
  }

  void finish() {
    finished = true;
  }

  private void requireLoading() {
    if (finished) {
      throw new IllegalStateException(
          "A plugin adds things only while it loads. Move the call to load(...).");
    }
  }
}
