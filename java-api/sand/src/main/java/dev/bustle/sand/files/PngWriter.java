package dev.bustle.sand.files;

import dev.bustle.sand.Material;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Writes a scene as flat colours, a pixel to a cell. A text chunk names the material of each
 * colour, so the file keeps its meaning when a mod is missing or a material changes colour.
 */
public final class PngWriter {
  static final String KEYWORD = "Bustle materials";
  static final String VERSION_LINE = "version 1";

  private PngWriter() {}

  public static byte[] write(Contents contents) throws IOException {
    List<Material> palette = contents.present();
    int[] colors = new int[palette.size()];
    Set<Integer> taken = new HashSet<>();
    StringBuilder legend = new StringBuilder(VERSION_LINE);
    for (int i = 0; i < colors.length; i++) {
      // Materials that look alike differ in the last bits of blue.
      for (int nudge = 0; nudge == 0 || !taken.add(colors[i]); nudge++) {
        colors[i] = palette.get(i).color() ^ nudge;
      }
      legend.append("\n%06X %s".formatted(colors[i], palette.get(i).name()));
    }
    byte[] cells = contents.cellsIn(palette);
    int width = contents.width();
    BufferedImage image =
        new BufferedImage(
            new IndexColorModel(8, colors.length, colors, 0, false, -1, DataBuffer.TYPE_BYTE),
            Raster.createInterleavedRaster(
                new DataBufferByte(cells, cells.length),
                width,
                contents.height(),
                width,
                1,
                new int[] {0},
                null),
            false,
            null);

    ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
    String format = metadata.getNativeMetadataFormatName();
    metadata.mergeTree(format, textChunk(format, legend.toString()));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.write(new IIOImage(image, null, metadata));
    }
    return bytes.toByteArray();
  }

  private static IIOMetadataNode textChunk(String format, String text) {
    IIOMetadataNode entry = new IIOMetadataNode("iTXtEntry");
    Map.of("keyword", KEYWORD, "text", text, "languageTag", "", "translatedKeyword", "")
        .forEach(entry::setAttribute);
    entry.setAttribute("compressionFlag", "FALSE");
    entry.setAttribute("compressionMethod", "0");
    IIOMetadataNode root = new IIOMetadataNode(format);
    root.appendChild(new IIOMetadataNode("iTXt")).appendChild(entry);
    return root;
  }
}
