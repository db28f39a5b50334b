package dev.bustle.sand;

import dev.bustle.sand.scenery.Lighting;
import dev.bustle.support.OutputFile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * A lit picture of a grid, for people to look at. For one that can be loaded again, see {@link
 * SandScene#save}; for drawing every frame, see {@link SandImage}.
 */
public final class SandPicture {
  private static final int SMALLEST = 1280;

  private SandPicture() {}

  /**
   * Writes a PNG of a grid, which no tick may own, or leaves the file as it was. A grid of up to
   * 640 cells a side is enlarged by a whole factor, and one of over 4,096 is thinned by one.
   */
  public static void save(SandGrid grid, Path file) throws IOException {
    Lighting lit = new Lighting(grid);
    int zoom = Math.max(1, SMALLEST / Math.max(lit.width(), lit.height()));
    BufferedImage image =
        new BufferedImage(lit.width() * zoom, lit.height() * zoom, BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        image.setRGB(x, y, lit.color(x / zoom, y / zoom));
      }
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", out);
    }
    OutputFile.replace(file, bytes.toByteArray());
  }
}
