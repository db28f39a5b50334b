package dev.bustle.plugins.host;

import dev.bustle.backend.Backend;
import dev.bustle.entities.World;
import dev.bustle.plugins.PluginEvent;
import dev.bustle.plugins.PluginSettings;
import dev.bustle.plugins.files.Descriptor;
import dev.bustle.plugins.files.Faults;
import dev.bustle.sand.Material;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** {@link PluginSettings}, as the host's parts read them. */
public record Offer(
    @Nullable World world,
    @Nullable Consumer<List<Material>> materials,
    Backend backend,
    Consumer<PluginEvent> listener,
    ClassLoader classLoader) {
  /** A step of a plugin, which may throw anything. */
  interface Step {
    void run() throws Exception;
  }

  public void fault(String message) {
    listener.accept(new PluginEvent(PluginEvent.Kind.FAULT, message));
  }

  /** Runs a step of clearing up, whose failure must not keep the next from running. */
  void attempt(Descriptor plugin, String doing, Step step) {
    try {
      step.run();
    } catch (Exception | Error e) {
      fault("Plugin %s failed while %s. %s".formatted(plugin, doing, Faults.describe(e)));
    }
  }
}
