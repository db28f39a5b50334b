package dev.bustle.sand;

import dev.bustle.sand.files.DefaultPack;
import dev.bustle.sand.files.Inputs;
import dev.bustle.sand.files.TomlMod;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.TreeMap;

/**
 * Loads materials from files. Mods add to what was there, in their order, and a material replaces
 * an earlier one of its name. Any thread may call these methods.
 *
 * <pre>{@code
 * Materials materials = Mods.load(Path.of("gunpowder.toml"));
 * }</pre>
 */
public final class Mods {
  private Mods() {}

  /** Returns the materials that ship with Bustle: sand, water, lava, fire and more. */
  public static Materials defaultPack() {
    return DefaultPack.MATERIALS;
  }

  /** Returns the default pack with mods added. See {@link #load(Materials, List)}. */
  public static Materials load(Path... files) {
    return load(defaultPack(), List.of(files));
  }

  /**
   * Returns some materials with mods added. A file's extension chooses its {@link ModFormat}.
   *
   * @throws SandFileException if a file cannot be read, or is faulty
   */
  public static Materials load(Materials earlier, List<Path> files) {
    Map<String, ModFormat> formats = formats();
    Materials materials = Objects.requireNonNull(earlier, "earlier");
    for (Path file : files) {
      ModFormat format = formats.get(Inputs.extension(file));
      if (format == null) {
        throw new SandFileException(
            file.toString(),
            "this is not a kind of mod that can be read here. Give a file whose name ends in %s."
                .formatted(String.join(" or ", formats.keySet())));
      }
      materials = format.addTo(materials, file);
    }
    return materials;
  }

  /**
   * Returns some materials with those of a TOML text added.
   *
   * @param name what messages call the text
   * @throws SandFileException if the text is faulty
   */
  public static Materials parse(Materials earlier, String toml, String name) {
    return TomlMod.parse(earlier, toml, name);
  }

  /** Tells whether a file's name ends as a mod's does. */
  public static boolean isMod(Path file) {
    return formats().containsKey(Inputs.extension(file));
  }

  private static Map<String, ModFormat> formats() {
    Map<String, ModFormat> formats = new TreeMap<>();
    ServiceLoader.load(ModFormat.class, Mods.class.getClassLoader())
        .forEach(format -> formats.put(format.extension(), format));
    ModFormat toml = new TomlMod();
    formats.put(toml.extension(), toml);
    return formats;
  }
}
