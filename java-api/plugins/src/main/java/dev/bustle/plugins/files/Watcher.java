package dev.bustle.plugins.files;

import dev.bustle.plugins.PluginException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells which files have changed, by asking for their attributes. That takes no thread, and works
 * on network and container mounts, where no notifications come.
 */
public final class Watcher {
  private static final Pattern PLUGIN_NAME = Pattern.compile("(?i)[^.].*\\.(jar|so|dylib)");

  private final Set<Path> files = new LinkedHashSet<>();
  private final Set<Path> folders = new LinkedHashSet<>();
  private final Map<Path, String> stamps = new HashMap<>();

  public void watch(Path path) {
    if (!Files.exists(path) || !Files.isReadable(path)) {
      throw new PluginException(
          path,
          "there is no such file or folder, or it cannot be read. Check the path, and that it was built.");
    }
    (Files.isDirectory(path) ? folders : files).add(path.toAbsolutePath().normalize());
  }

  public void adopt(Watcher other) {
    files.addAll(other.files);
    folders.addAll(other.folders);
    stamps.putAll(other.stamps);
  }

  public void forget(Path file) {
    files.remove(file);
  }

  /** Returns the files that are not as they were at the last call. */
  public List<Path> takeChanged() {
    Set<Path> present = new LinkedHashSet<>(files);
    folders.forEach(folder -> present.addAll(pluginsIn(folder)));
    stamps.keySet().retainAll(present);
    List<Path> changed = new ArrayList<>();
    for (Path file : present) {
      stamp(file)
          .filter(stamp -> !stamp.equals(stamps.put(file, stamp)))
          .ifPresent(stamp -> changed.add(file));
    }
    return changed;
  }

  private static List<Path> pluginsIn(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(
              file ->
                  PLUGIN_NAME.matcher(file.getFileName().toString()).matches()
                      && Files.isRegularFile(file))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException cleanedForABuild) {
      return List.of();
    }
  }

  private static Optional<String> stamp(Path file) {
    try {
      BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
      return Optional.of(now.lastModifiedTime() + " " + now.size() + " " + now.fileKey());
    } catch (IOException removedForABuild) {
      return Optional.empty();
    }
  }
}
