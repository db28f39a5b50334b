package dev.bustle.command;

import dev.bustle.backend.Backend;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of every simulation. */
final class SimulationOptions {
  enum BackendName {
    NATIVE,
    JAVA
  }

  @Option(names = "--seed", paramLabel = "N", description = "Default: 0.")
  long seed;

  @Option(names = "--ticks", paramLabel = "N", description = "End after exactly N ticks.")
  @Nullable Long ticks;

  @Mixin Threads threads = new Threads();

  @Option(
      names = "--backend",
      paramLabel = "native|java",
      description = "Default: native where it loads. Both give the same result.")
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

  @Option(names = "--plugin", paramLabel = "PATH", hidden = true)
  List<Path> plugins = new ArrayList<>();

  @Option(names = "--json", description = "Print the summary as one JSON object.")
  boolean json;

  void check() {
    if (ticks != null) {
      Refusal.unlessWithin("--ticks", ticks, 0, Integer.MAX_VALUE);
    }
    if (!plugins.isEmpty()) {
      throw new Refusal("--plugin is not supported yet. Leave it out.");
    }
  }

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
      return backend == null ? Backend.auto() : Backend.nativeCore();
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw new Refusal(String.valueOf(e.getMessage()));
    }
  }
}
