package dev.bustle.command;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "plugin", description = "Start a plugin of your own.")
final class PluginCommand {
  @Spec CommandSpec spec = CommandSpec.create();

  @Command(name = "new", description = "Write a native plugin project that builds as it is.")
  void create(@Parameters(paramLabel = "DIR", description = "A new or empty folder.") Path folder)
      throws IOException {
    try {
      requireEmpty(folder);
      PluginProject.write("wind", folder);
    } catch (IOException e) {
      throw new Refusal(folder + " cannot be written (" + e + "). Name another folder.");
    }
    Path build = folder.resolve("build");
    spec.commandLine()
        .getOut()
        .printf(
            "Wrote a plugin whose kernel is in %s. Build it, then run it:%n  cmake -S %s -B %s && cmake --build %3$s%n  bustle turret --plugin %s%n",
            folder.resolve("src/wind.cpp"),
            quoted(folder),
            quoted(build),
            quoted(build.resolve("libwind.so")));
  }

  @Command(name = "classpath", description = "Print the class path to compile a Java plugin with.")
  void classPath() {
    spec.commandLine()
        .getOut()
        .println(
            Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator)));
  }

  private static void requireEmpty(Path folder) throws IOException {
    if (Files.isDirectory(folder)) {
      try (Stream<Path> entries = Files.list(folder)) {
        // A folder that has only been made a repository is still new.
        if (entries.anyMatch(entry -> !entry.getFileName().toString().startsWith("."))) {
          throw new Refusal(folder + " has files in it. Name a new or empty folder.");
        }
      }
    } else if (Files.exists(folder)) {
      throw new Refusal(folder + " is a file. Name a new or empty folder.");
    }
  }

  private static String quoted(Path path) {
    String text = path.toString();
    return text.matches("[\\w./+-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }
}
