package dev.bustle.navigation.level;

import dev.bustle.navigation.LevelException;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.Locale;

/** Reads Moving AI's grid maps. */
public final class MapFormat {
  private MapFormat() {}

  /** Returns the mesh of a whole file's text. */
  public static TriangleMesh read(String text) {
    Words words = new Words(text);
    int width = -1;
    int height = -1;
    while (true) {
      if (!words.hasNext()) {
        throw new LevelException(
            words.line(),
            "The header is missing or cut off. A .map file starts with the lines \"type octile\","
                + " \"height H\", \"width W\" and \"map\".");
      }
      String word = words.next("the header").toLowerCase(Locale.ROOT);
      if (word.equals("width")) {
        width = words.nextInteger("the width", 0, Integer.MAX_VALUE);
      } else if (word.equals("height")) {
        height = words.nextInteger("the height", 0, Integer.MAX_VALUE);
      } else if (word.equals("map") && width >= 0 && height >= 0) {
        GridLevel.checkSize(words.line(), width, height);
        return GridLevel.build(width, height, readRows(words, width, height, text.length()));
      }
    }
  }

  private static boolean[] readRows(Words words, int width, int height, int characters) {
    // A header that promises more cells than the text holds costs no memory, and is refused below.
    boolean[] walkable = new boolean[Math.min(width * height, characters)];
    for (int z = 0; z < height; z++) {
      String row = words.next("row " + (z + 1) + " of " + height);
      for (int x = 0; x < Math.min(width, row.length()); x++) {
        walkable[z * width + x] = isWalkable(row, x, words.line());
      }
      if (row.length() != width) {
        throw new LevelException(
            words.line(),
            "This row has "
                + row.length()
                + " cells, but the width is "
                + width
                + (row.length() < width && !words.hasNext()
                    ? ". The file is cut off: copy or export it again."
                    : ". Make them agree, and write walls as @."));
      }
    }
    if (words.hasNext()) {
      words.next("a row");
      throw new LevelException(
          words.line(),
          "There are more rows than the height of "
              + height
              + ". Correct the height, or the rows.");
    }
    return walkable;
  }

  private static boolean isWalkable(String row, int x, int line) {
    return switch (row.charAt(x)) {
      case '.', 'G', 'S', 'g', 's' -> true;
      case '@', 'O', 'T', 'W', 'o', 't', 'w' -> false;
      default ->
          throw new LevelException(
              line,
              "Column "
                  + (x + 1)
                  + " holds "
                  + Words.quote(row.substring(x, x + 1))
                  + ", which is no terrain. Use . G or S for floor, and @ O T or W for walls.");
    };
  }
}
