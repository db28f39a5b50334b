package dev.bustle.command;

import static java.util.Objects.requireNonNull;

import dev.bustle.backend.Backend;
import dev.bustle.entities.World;
import dev.bustle.plugins.PluginEvent;
import dev.bustle.plugins.PluginException;
import dev.bustle.plugins.PluginSettings;
import dev.bustle.plugins.PluginStatus;
import dev.bustle.plugins.Plugins;
import dev.bustle.sand.Material;
import dev.bustle.sand.Materials;
import dev.bustle.sand.SandGrid;
import dev.bustle.viewer.Window;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The plugins of one run: loads those of {@code --plugin}, reloads them, and reports on them. */
final class PluginRun implements AutoCloseable {
  private static final long NANOSECONDS_BETWEEN_LOOKS = 200_000_000;

  private final SimulationOptions options;
  private final Plugins plugins;
  private @Nullable Window window;
  private @Nullable Supplier<SandGrid> grid;
  private List<Material> added = List.of();
  private @Nullable Materials materials;
  private boolean isRunning;
  private long lastLook = System.nanoTime();

  private PluginRun(SimulationOptions options, @Nullable World world, @Nullable Materials modded) {
    this.options = options;
    materials = modded;
    PluginSettings settings = PluginSettings.defaults().withListener(this::report);
    settings =
        options.plugins.isEmpty()
            ? settings.withBackend(Backend.java())
            : settings.withBackend(options.backend());
    plugins =
        Plugins.create(
            world == null ? settings.withMaterials(this::take) : settings.withWorld(world));
  }

  /** Loads into a world that has its own components and systems already. */
  static PluginRun of(SimulationOptions options, World world) {
    return new PluginRun(options, world, null).load("systems");
  }

  static PluginRun ofSand(SimulationOptions options, Materials modded) {
    return new PluginRun(options, null, modded).load("materials");
  }

  /** Returns the materials to start with: the plugins' on top of the mods'. */
  Materials materials() {
    return requireNonNull(materials);
  }

  /** Sends later changes of materials to whichever grid is running. */
  void feed(Supplier<SandGrid> running) {
    grid = running;
  }

  /** Reports in this window too, and returns it. */
  Window shownIn(Window opened) {
    window = opened;
    return opened;
  }

  /** Returns what runs a tick as given, after any reload that is due, which is thus not timed. */
  Consumer<Runnable> before(Consumer<Runnable> aroundTick) {
    return options.plugins.isEmpty()
        ? aroundTick
        : tick -> {
          if (System.nanoTime() - lastLook >= NANOSECONDS_BETWEEN_LOOKS) {
            plugins.reloadChanged();
            lastLook = System.nanoTime();
          }
          renewMaterials();
          aroundTick.accept(tick);
        };
  }

  @Override
  public void close() {
    window = null;
    plugins.close();
  }

  private PluginRun load(String taken) {
    try {
      plugins.load(options.plugins.toArray(Path[]::new));
    } catch (PluginException e) {
      throw new Refusal(String.valueOf(e.getMessage()));
    }
    List<PluginStatus> loaded = plugins.list();
    if (!loaded.isEmpty() && loaded.stream().allMatch(plugin -> parts(plugin).isEmpty())) {
      close();
      throw new Refusal(
          "%s adds no %s, which are what %s takes from a plugin. Leave it out."
              .formatted(loaded.get(0).file(), taken, options.spec.qualifiedName()));
    }
    loaded.forEach(
        plugin ->
            say(
                "plugin %s %s adds %s %s"
                    .formatted(plugin.id(), plugin.version(), taken, parts(plugin))));
    if (loaded.isEmpty()) {
      options.plugins.forEach(folder -> say(folder + " has no .jar or .so yet. It is watched."));
    }
    isRunning = true;
    return this;
  }

  private void take(List<Material> latest) {
    materials = (grid == null ? materials() : grid.get().materials()).with(latest);
    added = latest;
    if (grid != null) {
      grid.get().useMaterials(materials);
    }
  }

  /** A grid that was rewound or opened in the window has the materials of another time. */
  private void renewMaterials() {
    if (grid != null && !added.isEmpty() && !grid.get().materials().equals(materials)) {
      try {
        take(added);
      } catch (IllegalArgumentException e) {
        added = List.of();
        report(
            new PluginEvent(
                PluginEvent.Kind.FAULT,
                "Plugins' materials do not fit this grid. " + e.getMessage()));
      }
    }
  }

  private void report(PluginEvent event) {
    boolean isFault = event.kind() == PluginEvent.Kind.FAULT;
    if (isRunning || isFault) {
      say(event.message());
    }
    if (window != null && isFault) {
      window.notices().fail(event.message());
    } else if (window != null) {
      window.notices().clearFault();
      window.notices().say(event.message());
    }
  }

  private void say(String message) {
    PrintWriter err = options.spec.commandLine().getErr();
    err.println("bustle: " + message);
    err.flush();
  }

  private static List<String> parts(PluginStatus plugin) {
    return Stream.concat(plugin.systems().stream(), plugin.materials().stream()).toList();
  }
}
