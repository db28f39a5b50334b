package dev.bustle.sand.files;

import dev.bustle.sand.Material;
import dev.bustle.sand.SandFileException;
import dev.bustle.sand.SandGrid;
import dev.bustle.support.InputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/** What the readers of mods, scenes and patterns share. */
public final class Inputs {
  /** Room for the largest grid at a byte a cell, and more. */
  public static final int MAX_GRID_MEGABYTES = 1024;

  private static final int LONGEST_QUOTE = 70;

  private Inputs() {}

  /** Returns the end of a file's name from its last dot, in lower case. */
  public static String extension(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return name.contains(".") ? name.substring(name.lastIndexOf('.')) : "";
  }

  public static String text(Path file, int maxMegabytes) {
    try {
      return InputFile.text(file, maxMegabytes);
    } catch (IOException e) {
      throw new SandFileException(file.toString(), String.valueOf(e.getMessage()));
    }
  }

  /** Takes off the spaces round a line, those that come from web pages included. */
  public static String trim(String line) {
    return line.replace('\u00A0', ' ').replace("\uFEFF", "").strip();
  }

  public static String quote(String text) {
    boolean cut = text.length() > LONGEST_QUOTE;
    return '"' + (cut ? text.substring(0, LONGEST_QUOTE) + "..." : text) + '"';
  }

  /** Returns the engine's name for a material that a file names: Empty is air. */
  static String materialName(String written) {
    return written.strip().equalsIgnoreCase("empty") ? Material.AIR.name() : written.strip();
  }

  public static void checkSize(long width, long height) throws IOException {
    if (Math.min(width, height) < 1 || Math.max(width, height) > SandGrid.MAX_SIDE) {
      throw new IOException(
          "A scene of %s x %s cells is out of range. Give each side 1 to %s."
              .formatted(width, height, SandGrid.MAX_SIDE));
    }
  }
}
