package dev.bustle.viewer;

import dev.bustle.support.OutputFile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Saves pictures of a window. */
public final class Screenshots {
  private Screenshots() {}

  public static void save(BufferedImage picture, Path file) throws IOException {
    try (OutputFile out = new OutputFile(file)) {
      ImageIO.write(picture, "png", out);
      out.save();
    }
  }

  /** Saves in the working folder under the first free number, and says how that went. */
  static String saveNext(BufferedImage picture, String name) {
    Path file;
    int number = 1;
    do {
      file = Path.of("bustle-" + name + "-" + number++ + ".png");
    } while (Files.exists(file));
    try {
      save(picture, file);
      return "Saved " + file;
    } catch (IOException e) {
      return String.valueOf(e.getMessage());
    }
  }
}
