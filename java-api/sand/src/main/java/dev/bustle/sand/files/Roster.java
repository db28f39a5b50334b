package dev.bustle.sand.files;

import dev.bustle.sand.Material;
import dev.bustle.sand.Materials;
import dev.bustle.sand.program.Definition;
import dev.bustle.support.StoredFormat;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds a save's materials among those loaded, and makes an inert stand-in for each other one. */
final class Roster {
  private final Materials loaded;
  private final Map<String, Material> standIns = new LinkedHashMap<>();

  Roster(Materials loaded) {
    this.loaded = loaded;
  }

  /** Returns the index that the material will have in {@link #materials}. */
  int indexOf(String name, int color) throws IOException {
    if (loaded.find(name).isPresent()) {
      return loaded.indexOf(name);
    }
    try {
      standIns.putIfAbsent(Definition.key(name), Material.named(name).withColor(color));
    } catch (IllegalArgumentException e) {
      throw StoredFormat.damaged("a material's name or colour is impossible");
    }
    if (loaded.size() + standIns.size() > Materials.MAX_SIZE) {
      throw new IOException(
          "Its materials and those loaded come to more than %s. Load only the mods that it uses."
              .formatted(Materials.MAX_SIZE));
    }
    return loaded.size() + List.copyOf(standIns.keySet()).indexOf(Definition.key(name));
  }

  Materials materials() {
    return standIns.isEmpty() ? loaded : loaded.with(standIns.values());
  }

  List<String> unknown() {
    return standIns.values().stream().map(Material::name).toList();
  }
}
