package dev.bustle.sand.files;

import dev.bustle.sand.Material;
import dev.bustle.sand.Materials;
import dev.bustle.sand.Property;
import dev.bustle.sand.SandSettings;
import dev.bustle.support.StoredFormat;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The {@code .sand} save. Version 1 holds the width, height, seed, tick and torus flag; a count of
 * materials, each with its name and colour; a byte a cell, which counts into those; and a count of
 * properties, each with its name and a byte a cell.
 */
public final class SaveFormat {
  private static final StoredFormat FORMAT = new StoredFormat("BUSTSAND", 1, "a sand save");
  private static final int MAX_PROPERTY = 100;

  private SaveFormat() {}

  public static byte[] write(Contents contents) {
    List<Material> palette = contents.present();
    return FORMAT.pack(
        out -> {
          out.writeInt(contents.width());
          out.writeInt(contents.height());
          out.writeLong(contents.settings().seed());
          out.writeLong(contents.settings().firstTick());
          out.writeBoolean(contents.settings().torus());
          out.writeByte(palette.size());
          for (Material material : palette) {
            out.writeUTF(material.name());
            out.writeInt(material.color());
          }
          out.write(contents.cellsIn(palette));
          out.writeByte(contents.properties().size());
          for (Map.Entry<Property, ByteBuffer> plane :
              new TreeMap<>(contents.properties()).entrySet()) {
            out.writeUTF(plane.getKey().name());
            out.write(plane.getValue().array());
          }
        });
  }

  public static Contents read(byte[] file, Materials loaded) throws IOException {
    return FORMAT.unpack(file, (in, version) -> read(in, new Roster(loaded)));
  }

  private static Contents read(DataInputStream in, Roster roster) throws IOException {
    int width = in.readInt();
    int height = in.readInt();
    Inputs.checkSize(width, height);
    long seed = in.readLong();
    long ticks = in.readLong();
    if (ticks < 0) {
      throw StoredFormat.damaged("its tick is negative");
    }
    SandSettings settings =
        SandSettings.defaults().withSeed(seed).withFirstTick(ticks).withTorus(in.readBoolean());

    int[] indices = new int[in.readUnsignedByte()];
    for (int i = 0; i < indices.length; i++) {
      indices[i] = roster.indexOf(in.readUTF(), in.readInt());
    }
    byte[] cells = plane(in, width * height, indices.length - 1);
    for (int at = 0; at < cells.length; at++) {
      cells[at] = (byte) indices[cells[at] & 0xFF];
    }

    Map<Property, ByteBuffer> properties = new EnumMap<>(Property.class);
    for (int left = in.readUnsignedByte(); left > 0; left--) {
      String name = in.readUTF();
      Property property =
          Arrays.stream(Property.values())
              .filter(known -> known.name().equals(name) && !properties.containsKey(known))
              .findFirst()
              .orElseThrow(() -> StoredFormat.damaged("a property is unknown or repeated"));
      properties.put(property, ByteBuffer.wrap(plane(in, cells.length, MAX_PROPERTY)));
    }
    return new Contents(
        width,
        height,
        roster.materials(),
        roster.unknown(),
        ByteBuffer.wrap(cells),
        properties,
        settings);
  }

  private static byte[] plane(DataInputStream in, int size, int most) throws IOException {
    byte[] plane = in.readNBytes(size);
    if (plane.length < size) {
      throw new EOFException();
    }
    for (byte value : plane) {
      if ((value & 0xFF) > most) {
        throw StoredFormat.damaged("a cell is out of range");
      }
    }
    return plane;
  }
}
