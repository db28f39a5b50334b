package dev.bustle.command;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Writes a native sample with its own copy of the kit, so that it builds with nothing installed.
 */
public final class PluginProject {
  private static final List<String> KIT =
      List.of(
          "cmake/BustleCarrier.cmake",
          "cmake/BustleConfig.cmake",
          "cmake/BustleExports.map",
          "cmake/BustleFlags.cmake",
          "include/bustle/plugin.h",
          "include/bustle/plugin_batch.h",
          "include/bustle/plugin_kit.h");

  private PluginProject() {}

  /** Takes the name of a folder of {@code examples/plugins}. */
  public static void write(String sample, Path folder) throws IOException {
    for (String name : List.of("CMakeLists.txt", "src/" + sample + ".cpp")) {
      copy("/examples/plugins/" + sample + "/" + name, folder.resolve(name));
    }
    for (String name : KIT) {
      copy("/native/" + name, folder.resolve("bustle").resolve(name));
    }
  }

  private static void copy(String resource, Path target) throws IOException {
    Files.createDirectories(target.toAbsolutePath().getParent());
    try (InputStream in =
        requireNonNull(PluginProject.class.getResourceAsStream(resource), resource)) {
      Files.copy(in, target);
    }
  }
}
