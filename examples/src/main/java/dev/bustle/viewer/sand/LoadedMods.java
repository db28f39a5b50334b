package dev.bustle.viewer.sand;

import dev.bustle.sand.Material;
import dev.bustle.sand.Materials;
import dev.bustle.sand.Mods;
import dev.bustle.sand.SandGrid;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The mods of a window, and whether their files have changed. A material that an edit takes out of
 * a mod stays in the grid, so a slip in a name loses no cells.
 */
final class LoadedMods {
  private final Materials base;
  private final List<Path> loaded = new ArrayList<>();

  /** Faulty mods are watched too, so that mending one loads it. */
  private final Map<Path, String> stamps = new LinkedHashMap<>();

  /** What loads have made of each material that they changed, by its name in lower case. */
  private final Map<String, Material> changes = new LinkedHashMap<>();

  private Materials latest;

  /** Takes the mods that were added to the base, and what that gave. */
  LoadedMods(Materials base, List<Path> mods, Materials result) {
    this.base = base;
    for (Path mod : mods) {
      loaded.add(absolute(mod));
      stamps.put(absolute(mod), stamp(mod));
    }
    latest = result;
  }

  /** Returns the base with every mod added. */
  Materials materials() {

    return latest;
  }

  /** Loads a mod, or loads it again, into a grid. If that throws, the grid is as it was. */
  void load(Path file, SandGrid grid) {
    Path mod = absolute(file);
    stamps.put(mod, stamp(mod));
    List<Path> all =
        Stream.concat(loaded.stream().filter(Files::exists), Stream.of(mod)).distinct().toList();
    Materials next = Mods.load(base, all);
    Materials earlier = latest;
    List<Material> changed =
        next.list().stream()
            .filter(material -> !has(base, material) || !has(earlier, material))
            .toList();
    grid.useMaterials(grid.materials().with(changed));
    changed.forEach(material -> changes.put(key(material), material));
    loaded.clear();
    loaded.addAll(all);
    latest = next;
  }

  /** Brings a grid that has gone back in time up to date. */
  void applyTo(SandGrid grid) {
    if (!changes.values().stream().allMatch(material -> has(grid.materials(), material))) {
      grid.useMaterials(grid.materials().with(changes.values()));
    }
  }

  /** Returns the mods that were saved since they were last tried. One that is missing is not. */
  List<Path> edited() {
    return stamps.keySet().stream()
        .filter(mod -> Files.exists(mod) && !stamp(mod).equals(stamps.get(mod)))
        .toList();
  }

  List<Path> files() {
    return List.copyOf(loaded);
  }

  private static boolean has(Materials materials, Material material) {
    return materials.find(material.name()).filter(material::equals).isPresent();
  }

  private static String key(Material material) {
    return material.name().toLowerCase(Locale.ROOT);
  }

  private static Path absolute(Path file) {
    return file.toAbsolutePath().normalize();
  }

  private static String stamp(Path file) {
    return file.toFile().lastModified() + " " + file.toFile().length();
  }
}
