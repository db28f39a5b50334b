package dev.bustle.command;

import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobSystem;
import dev.bustle.viewer.Displays;
import dev.bustle.viewer.NoWindowException;
import dev.bustle.viewer.Scene;
import dev.bustle.viewer.Viewer;
import dev.bustle.viewer.Window;
import dev.bustle.viewer.WindowSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The flags of every simulation. */
final class SimulationOptions {
  enum BackendName {
    NATIVE,
    JAVA,
    GPU
  }

  @Option(names = "--seed", paramLabel = "N", description = "Default: 0.")
  long seed;

  @Option(names = "--ticks", paramLabel = "N", description = "End after exactly N ticks.")
  @Nullable Long ticks;

  @Mixin Threads threads = new Threads();

  @Option(
      names = "--backend",
      paramLabel = "native|java",
      description =
          "Default: native where it loads. Sand and automata also take gpu. All give one result.")
  @Nullable BackendName backend;

  @Option(
      names = "--isa",
      paramLabel = "NAME",
      description = "The native instruction set; bustle doctor lists them. Default: the best.")
  @Nullable String isa;

  @Option(names = "--headless", description = "Open no window.")
  boolean headless;

  @Option(names = "--png", paramLabel = "FILE", description = "Write a picture of the run.")
  @Nullable Path png;

  @Option(
      names = "--plugin",
      paramLabel = "PATH",
      description =
          "A library, a jar or a folder of them, reloaded live. For turret, polarity and sand.")
  List<Path> plugins = new ArrayList<>();

  @Option(names = "--json", description = "Print the summary as one JSON object.")
  boolean json;

  @Spec(Spec.Target.MIXEE)
  CommandSpec spec = CommandSpec.create();

  /** Set by the commands that can use a graphics card. */
  boolean takesGpu;

  private boolean takesPlugins;

  /** For a command that passes {@code --plugin} on to a {@link PluginRun}. */
  SimulationOptions takingPlugins() {
    takesPlugins = true;
    return this;
  }

  void check() {
    if (backend == BackendName.GPU && !takesGpu) {
      throw new Refusal("--backend gpu is only for sand and automaton. Give native or java.");
    }
    if (ticks != null) {
      Refusal.unlessWithin("--ticks", ticks, 0, Integer.MAX_VALUE);
    }
    if (!plugins.isEmpty() && !takesPlugins) {
      throw new Refusal(
          "%s has no entities or materials for a plugin to work on. Leave out --plugin, or try it with turret, polarity or sand."
              .formatted(spec.qualifiedName()));
    }
  }

  /** Returns whether the run will try a window. It loads no OpenGL. */
  boolean wantsWindow() {
    return !headless && Displays.present();
  }

  /**
   * Shows a scene until its window is closed or {@code --ticks} have run, and returns true. Where
   * no window is wanted or none opens it returns false, and the caller runs headless.
   *
   * @param aroundTick runs each tick, as {@code times::time} does
   */
  boolean window(
      String name, JobSystem jobs, Consumer<Runnable> aroundTick, Function<Window, Scene> scene) {
    if (!wantsWindow()) {
      return false;
    }
    try (Viewer viewer = Viewer.open(WindowSettings.onScreen(name), jobs, scene)) {
      viewer.window().playback().runTicksThrough(aroundTick);
      viewer.window().playback().endAt(ticks == null ? Long.MAX_VALUE : ticks);
      viewer.run();
      return true;
    } catch (NoWindowException e) {
      spec.commandLine()
          .getErr()
          .println("bustle: no OpenGL window (" + e.getMessage() + "), so the run is headless.");
      return false;
    }
  }

  /** Returns what runs the kernels, or with a GPU what is left of them for the processor. */
  Backend backend() {
    if (backend == BackendName.JAVA) {
      if (isa != null) {
        throw new Refusal("--isa chooses native code. Leave out --isa or --backend java.");
      }
      return Backend.java();
    }
    try {
      if (isa != null) {
        return Backend.nativeCore(isa.toLowerCase(Locale.ROOT));
      }
      return backend == BackendName.NATIVE ? Backend.nativeCore() : Backend.auto();
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw new Refusal(String.valueOf(e.getMessage()));
    }
  }
}
