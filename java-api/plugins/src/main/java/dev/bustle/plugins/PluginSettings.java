package dev.bustle.plugins;

import static java.util.Objects.requireNonNull;

import dev.bustle.backend.Backend;
import dev.bustle.entities.World;
import dev.bustle.plugins.host.Offer;
import dev.bustle.sand.Material;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a host offers to its plugins. Immutable. */
public final class PluginSettings {
  private static final PluginSettings DEFAULTS =
      new PluginSettings(null, null, null, PluginSettings::log, Plugin.class.getClassLoader());

  private final @Nullable World world;
  private final @Nullable Consumer<List<Material>> materials;
  private final @Nullable Backend backend;
  private final Consumer<PluginEvent> listener;
  private final ClassLoader classLoader;

  private PluginSettings(
      @Nullable World world,
      @Nullable Consumer<List<Material>> materials,
      @Nullable Backend backend,
      Consumer<PluginEvent> listener,
      ClassLoader classLoader) {
    this.world = world;
    this.materials = materials;
    this.backend = backend;
    this.listener = listener;
    this.classLoader = classLoader;
  }

  /** Returns settings with no world and no taker of materials, which log faults as warnings. */
  public static PluginSettings defaults() {
    return DEFAULTS;
  }

  /** Gives the world that plugins' components and systems go into. */
  public PluginSettings withWorld(World world) {
    return new PluginSettings(
        requireNonNull(world, "world"), materials, backend, listener, classLoader);
  }

  /**
   * Gives what takes all plugins' materials whenever some change, as in {@code added ->
   * grid.useMaterials(grid.materials().with(added))}. If it throws, the change is refused.
   */
  public PluginSettings withMaterials(Consumer<List<Material>> taker) {
    return new PluginSettings(
        world, requireNonNull(taker, "taker"), backend, listener, classLoader);
  }

  /**
   * Chooses the highest instruction set for kernels, {@link Backend#auto} unless given. With {@link
   * Backend#java} twins run, and a kernel that has none still runs natively.
   */
  public PluginSettings withBackend(Backend backend) {
    return new PluginSettings(
        world, materials, requireNonNull(backend, "backend"), listener, classLoader);
  }

  /** Gives what is told of loads and faults, on the host's thread. */
  public PluginSettings withListener(Consumer<PluginEvent> listener) {
    return new PluginSettings(
        world, materials, backend, requireNonNull(listener, "listener"), classLoader);
  }

  /**
   * Gives the parent of Java plugins' loaders, which also finds twins. Bustle's own unless given.
   */
  public PluginSettings withClassLoader(ClassLoader loader) {
    return new PluginSettings(
        world, materials, backend, listener, requireNonNull(loader, "loader"));
  }

  Offer offer() {
    return new Offer(
        world, materials, backend == null ? Backend.auto() : backend, listener, classLoader);
  }

  private static void log(PluginEvent event) {
    boolean fault = event.kind() == PluginEvent.Kind.FAULT;
    System.getLogger("dev.bustle")
        .log(fault ? System.Logger.Level.WARNING : System.Logger.Level.DEBUG, event.message());
  }
}
