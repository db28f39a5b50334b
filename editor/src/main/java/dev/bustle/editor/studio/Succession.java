package dev.bustle.editor.studio;

import dev.bustle.sand.Material;
import dev.bustle.sand.Materials;
import dev.bustle.sand.Property;
import dev.bustle.sand.SandGrid;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Carries a grid's cells over to new materials. The grid alone goes by name, and would lose the
 * cells of a material that is renamed, or deleted and brought back.
 */
final class Succession {
  private static final int GONE = -1;

  private final SandGrid grid;

  /** Where the cells of deleted materials were, by key, oldest first. */
  private final Map<String, BitSet> erased = new LinkedHashMap<>();

  Succession(SandGrid grid) {
    this.grid = grid;
  }

  /** Returns whether any cell may now have another name or index. */
  boolean use(Materials next, List<String> keysBefore, List<String> keys) {
    if (keys.equals(keysBefore) && names(next).equals(names(grid.materials()))) {
      grid.useMaterials(next);
      return false;
    }
    int[] heirs = heirs(next, keysBefore, keys);
    ByteBuffer cells = plane();
    grid.copyCellsTo(cells.duplicate());
    for (int at = 0; at < cells.capacity(); at++) {
      int index = Byte.toUnsignedInt(cells.get(at));
      if (heirs[index] == GONE) {
        erased.computeIfAbsent(keysBefore.get(index), key -> new BitSet()).set(at);
        set(at, Material.AIR);
      }
      cells.put(at, (byte) Math.max(heirs[index], 0));
    }
    replaceCells(next, cells);
    for (int index = 0; index < keys.size(); index++) {
      bringBack(keys.get(index), next.list().get(index), cells);
    }
    while (erased.size() > Materials.MAX_SIZE) {
      erased.remove(erased.keySet().iterator().next());
    }
    return true;
  }

  /** For each present material, the next one with its key, or else a newcomer with its name. */
  private int[] heirs(Materials next, List<String> keysBefore, List<String> keys) {
    List<String> names = names(grid.materials());
    List<String> nextNames = names(next);
    int[] heirs = new int[names.size()];
    for (int index = 1; index < heirs.length; index++) {
      int namesake = nextNames.indexOf(names.get(index));
      heirs[index] = keys.indexOf(keysBefore.get(index));
      if (heirs[index] == GONE && namesake >= 0 && !keysBefore.contains(keys.get(namesake))) {
        heirs[index] = namesake;
      }
    }
    return heirs;
  }

  private void replaceCells(Materials next, ByteBuffer cells) {
    Map<Property, ByteBuffer> properties = new EnumMap<>(Property.class);
    for (Property property : grid.properties()) {
      ByteBuffer values = plane();
      grid.copyPropertyTo(property, values.duplicate());
      properties.put(property, values);
    }
    grid.useMaterials(next);
    grid.copyCellsFrom(cells.duplicate());
    properties.forEach(grid::copyPropertyFrom);
  }

  private void bringBack(String key, Material material, ByteBuffer cells) {
    BitSet places = erased.remove(key);
    if (places != null) {
      places.stream().filter(at -> cells.get(at) == 0).forEach(at -> set(at, material));
    }
  }

  private void set(int at, Material material) {
    grid.set(at % grid.width(), at / grid.width(), material.name());
  }

  private ByteBuffer plane() {
    return ByteBuffer.allocate(grid.width() * grid.height());
  }

  private static List<String> names(Materials materials) {
    return materials.list().stream().map(Material::name).toList();
  }
}
