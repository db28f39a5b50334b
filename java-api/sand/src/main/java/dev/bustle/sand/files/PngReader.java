package dev.bustle.sand.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bustle.sand.Material;
import dev.bustle.sand.Materials;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads a picture as a scene. A pixel takes the material nearest in colour; clear ones are air. */
public final class PngReader {
  private static final int SIGNATURE = 8;
  private static final int CHUNK_FRAME = 12;
  private static final int LONGEST_LEGEND = 1 << 17;

  private final int[] colors;
  private final Roster roster;
  private final Map<Integer, String> legend;

  /** Each colour's index plus one, or 0 until that has been worked out. */
  private final byte[] found = new byte[1 << 24];

  private PngReader(Materials loaded, Map<Integer, String> legend) {
    this.legend = legend;
    colors = loaded.list().stream().mapToInt(Material::color).toArray();
    roster = new Roster(loaded);
  }

  public static Contents read(byte[] file, Materials loaded) throws IOException {
    BufferedImage image = decode(file);
    return new PngReader(loaded, legend(file)).convert(image);
  }

  private static BufferedImage decode(byte[] file) throws IOException {
    ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
      // Other programs' metadata may be compressed without bound, so it is skipped.
      reader.setInput(in, true, true);
      Inputs.checkSize(reader.getWidth(0), reader.getHeight(0));
      return reader.read(0);
    } catch (IIOException | RuntimeException e) {
      if (e.getCause() instanceof OutOfMemoryError tooLarge) {
        throw tooLarge;
      }
      throw new IOException(
          "It is not a PNG picture, or it is damaged. Export it as PNG again.", e);
    }
  }

  /** Returns the names by colour that {@link PngWriter} left, if it wrote the file. */
  private static Map<Integer, String> legend(byte[] file) throws IOException {
    String start = "iTXt" + PngWriter.KEYWORD + "\0".repeat(5);
    Map<Integer, String> legend = new HashMap<>();
    for (int at = SIGNATURE; at + CHUNK_FRAME <= file.length; ) {
      int length = ByteBuffer.wrap(file).getInt(at);
      if (length < 0 || length > file.length - at - CHUNK_FRAME) {
        break;
      }
      String chunk = length > LONGEST_LEGEND ? "" : new String(file, at + 4, length + 4, UTF_8);
      if (chunk.startsWith(start)) {
        List<String> lines = chunk.substring(start.length()).lines().toList();
        if (lines.indexOf(PngWriter.VERSION_LINE) != 0) {
          throw new IOException("Its legend is of a later version. Open it with a later Bustle.");
        }
        lines.stream()
            .filter(line -> line.matches("\\p{XDigit}{6} .+"))
            .forEach(line -> legend.put(Integer.parseInt(line, 0, 6, 16), line.substring(7)));
      }
      at += length + CHUNK_FRAME;
    }
    return legend;
  }

  private Contents convert(BufferedImage image) throws IOException {
    int width = image.getWidth();
    byte[] cells = new byte[width * image.getHeight()];
    int[] row = new int[width];
    for (int y = 0; y < image.getHeight(); y++) {
      readRow(image, y, row);
      for (int x = 0; x < width; x++) {
        cells[y * width + x] = row[x] >>> 24 < 128 ? 0 : indexOf(row[x] & 0xFFFFFF);
      }
    }
    return Contents.fresh(width, image.getHeight(), roster.materials(), roster.unknown(), cells);
  }

  private static void readRow(BufferedImage image, int y, int[] argb) {
    image.getRGB(0, y, argb.length, 1, argb, 0, argb.length);
    ColorModel model = image.getColorModel();
    if (model.getColorSpace().getType() == ColorSpace.TYPE_GRAY) {
      // Java2D takes grey to be linear and brightens it, which no paint program does.
      int white = (1 << model.getComponentSize(0)) - 1;
      for (int x = 0; x < argb.length; x++) {
        int grey = image.getRaster().getSample(x, y, 0) * 255 / white;
        argb[x] = (argb[x] & 0xFF000000) | grey * 0x010101;
      }
    }
  }

  private byte indexOf(int color) throws IOException {
    if (found[color] == 0) {
      String name = legend.get(color);
      found[color] = (byte) (1 + (name == null ? nearest(color) : roster.indexOf(name, color)));
    }
    return (byte) (found[color] - 1);
  }

  private int nearest(int color) {
    int best = 0;
    int least = Integer.MAX_VALUE;
    for (int index = 0; index < colors.length; index++) {
      int distance = 0;
      for (int shift = 0; shift < 24; shift += 8) {
        int gap = (color >> shift & 0xFF) - (colors[index] >> shift & 0xFF);
        distance += gap * gap;
      }
      if (distance < least) {
        least = distance;
        best = index;
      }
    }
    return best;
  }
}
