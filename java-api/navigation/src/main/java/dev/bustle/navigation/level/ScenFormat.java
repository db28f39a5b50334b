package dev.bustle.navigation.level;

import dev.bustle.navigation.LevelException;
import dev.bustle.navigation.Vec3;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;

/** Reads Moving AI's query files. */
public final class ScenFormat {
  /** A query, and the length that the file states for it. */
  public record Row(Vec3 from, Vec3 to, double length) {}

  private static final int FIELDS = 9;
  private static final int MAX_LINE = 4096;
  private static final double MAX_COORDINATE = 1e9;
  private static final String LAYOUT =
      "A query is: bucket, map, width, height, start x, start y, goal x, goal y, length.";
  private static final Pattern SPACES = Pattern.compile("[\\h;\"]+");
  private static final Pattern SPACES_AND_COMMAS = Pattern.compile("[\\h;\",]+");

  private ScenFormat() {}

  /** Returns the rows of a whole file's text; {@code cells} moves whole coordinates to a centre. */
  public static List<Row> read(String text, boolean cells) {
    List<Row> rows = new ArrayList<>();
    boolean hasVersion = false;
    Iterator<String> lines = text.lines().iterator();
    for (int line = 1; lines.hasNext(); line++) {
      List<String> fields = split(lines.next(), line);
      if (fields.isEmpty() || fields.get(0).startsWith("#")) {
        continue;
      }
      if (fields.get(0).equalsIgnoreCase("version") && fields.size() == 2) {
        if (Words.parseNumber(fields.get(1), "the version", line) != 1) {
          throw new LevelException(line, "Only version 1 is known. " + LAYOUT);
        }
        hasVersion = true;
      } else if (!rows.isEmpty() || !isHeading(fields, hasVersion)) {
        rows.add(parseRow(fields, line, cells));
      }
    }
    if (rows.isEmpty() && !hasVersion) {
      throw new LevelException(1, "There are no queries. " + LAYOUT);
    }
    return rows;
  }

  /** Commas separate only where nothing else does, so that a decimal comma is never misread. */
  private static List<String> split(String text, int line) {
    if (text.length() > MAX_LINE) {
      throw new LevelException(line, "The line is over 4,096 characters long. " + LAYOUT);
    }
    List<String> fields = split(text, SPACES);
    boolean commas =
        fields.size() < FIELDS
            ? text.indexOf('\t') < 0 && text.indexOf(';') < 0
            : fields.get(0).endsWith(",") || fields.get(1).equals(",");
    return commas ? split(text, SPACES_AND_COMMAS) : fields;
  }

  private static List<String> split(String text, Pattern separator) {
    return separator.splitAsStream(text).filter(field -> !field.isEmpty()).toList();
  }

  /** A title may hold a number or two; the names of the columns, after the version, hold none. */
  private static boolean isHeading(List<String> fields, boolean hasVersion) {
    return fields.stream().filter(Words::isNumber).count() < (hasVersion ? 1 : 4);
  }

  private static Row parseRow(List<String> fields, int line, boolean cells) {
    // The map's name may hold spaces, so the numbers are counted from the end.
    int size = fields.size();
    if (size < FIELDS || (size > FIELDS && Words.isNumber(fields.get(size - 8)))) {
      throw new LevelException(
          line,
          "The line has "
              + size
              + " fields, not 9"
              + (size < FIELDS ? ": is it cut off? " : ". ")
              + LAYOUT);
    }
    Words.parseNumber(fields.get(size - 7), "the map's width", line);
    Words.parseNumber(fields.get(size - 6), "the map's height", line);
    return new Row(
        parsePoint(fields.get(size - 5), fields.get(size - 4), line, cells),
        parsePoint(fields.get(size - 3), fields.get(size - 2), line, cells),
        Words.parseNumber(fields.get(size - 1), "the length", line));
  }

  private static Vec3 parsePoint(String first, String second, int line, boolean cells) {
    double x = Words.parseNumber(first, "a coordinate", line);
    double z = Words.parseNumber(second, "a coordinate", line);
    if (Math.max(Math.abs(x), Math.abs(z)) > MAX_COORDINATE) {
      throw new LevelException(line, "A coordinate is over the limit of 1e9 m. Check its unit.");
    }
    double shift = cells && x == Math.rint(x) && z == Math.rint(z) ? 0.5 : 0;
    return new Vec3(x + shift, 0, z + shift);
  }
}
