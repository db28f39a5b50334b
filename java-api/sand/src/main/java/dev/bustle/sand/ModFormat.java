package dev.bustle.sand;

import java.nio.file.Path;

/**
 * A kind of mod file. {@link Mods} finds formats with {@link java.util.ServiceLoader}, so a module
 * adds one by providing this service.
 */
public interface ModFormat {
  /** Returns how its files' names end, in lower case and with the dot, such as ".toml". */
  String extension();

  /**
   * Returns the earlier materials with those of a file added, as {@link Materials#with} does.
   *
   * @throws SandFileException if the file cannot be read, or is faulty
   */
  Materials addTo(Materials earlier, Path file);
}
