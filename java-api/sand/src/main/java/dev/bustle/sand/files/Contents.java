package dev.bustle.sand.files;

import dev.bustle.sand.Material;
import dev.bustle.sand.Materials;
import dev.bustle.sand.Property;
import dev.bustle.sand.SandSettings;
import dev.bustle.sand.program.Definition;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What a scene holds, whatever its format. The buffers wrap whole arrays, which nobody changes.
 *
 * @param cells indices into the materials, row by row from the top
 * @param unknown the names of those materials that only stand in for missing ones
 * @param settings the seed, the first tick and the edges
 */
@SuppressWarnings("ByteBufferBackingArray")
public record Contents(
    int width,
    int height,
    Materials materials,
    List<String> unknown,
    ByteBuffer cells,
    Map<Property, ByteBuffer> properties,
    SandSettings settings) {

  /** Returns cells that have no history. */
  public static Contents fresh(
      int width, int height, Materials materials, List<String> unknown, byte[] cells) {
    return new Contents(
        width,
        height,
        materials,
        unknown,
        ByteBuffer.wrap(cells),
        Map.of(),
        SandSettings.defaults());
  }

  /** Returns the materials that occur, by name, so a file never shows the order of loading. */
  List<Material> present() {
    boolean[] occurs = new boolean[materials.size()];
    for (byte cell : cells.array()) {
      occurs[cell & 0xFF] = true;
    }
    return IntStream.range(0, occurs.length)
        .filter(index -> occurs[index])
        .mapToObj(materials.list()::get)
        .sorted(Comparator.comparing(material -> Definition.key(material.name())))
        .toList();
  }

  /** Returns the cells as indices into a list that has all the materials that occur. */
  byte[] cellsIn(List<Material> palette) {
    int[] places = materials.list().stream().mapToInt(palette::indexOf).toArray();
    byte[] renumbered = cells.array().clone();
    for (int at = 0; at < renumbered.length; at++) {
      renumbered[at] = (byte) places[renumbered[at] & 0xFF];
    }
    return renumbered;
  }
}
