package dev.bustle.sand.automata;

import dev.bustle.sand.SandFileException;
import dev.bustle.sand.files.Inputs;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what stands above an RLE file's cells, and places the cells as Golly does. */
public final class RleReader {
  private static final Pattern HEADER_START = Pattern.compile("(?i)(x|rule)\\s*+=");
  private static final Pattern HEADER =
      Pattern.compile(
          "(?i)(?:x\\s*+=\\s*+(\\d{1,9})[\\s,;]*+y\\s*+=\\s*+(\\d{1,9})[\\s,;]*+)?(?:rule\\s*+=(.*))?");
  private static final Pattern POSITION =
      Pattern.compile("Pos\\s*+=\\s*+(-?\\d{1,18})\\s*+,\\s*+(-?\\d{1,18})(?!\\d)");
  private static final Pattern GENERATION = Pattern.compile("Gen\\s*+=\\s*+(\\d{1,18})(?!\\d)");

  private final String file;
  private final List<String> lines;
  private String rule = "";
  private int ruleLine = 1;
  private int width;
  private int height;
  private long generation;
  private long @Nullable [] position;

  private RleReader(String text, String file) {
    this.file = file;
    lines = text.lines().map(Inputs::trim).toList();
  }

  /** Reads a text, under its own rule unless another is given. */
  public static Rle read(String text, String file, @Nullable Notation instead) {
    RleReader reader = new RleReader(text, file);
    int first = reader.readHead();
    Notation rule;
    try {
      rule = instead == null ? Notation.parse(reader.rule) : instead;
    } catch (IllegalArgumentException e) {
      throw new SandFileException(file, reader.ruleLine, String.valueOf(e.getMessage()));
    }
    Block cells = new Runs(file, reader.lines, first, rule).read();
    try {
      return new Rle(rule, reader.place(cells, rule), reader.generation);
    } catch (IllegalArgumentException e) {
      throw new SandFileException(file, reader.ruleLine, String.valueOf(e.getMessage()));
    }
  }

  /** Returns the index of the first line of cells. Any text may stand above a header. */
  private int readHead() {
    int header = findHeader();
    int first = 0;
    for (; first < lines.size() && (first < header || isRemark(lines.get(first))); first++) {
      readRemark(lines.get(first), first + 1);
    }
    if (header < 0) {
      if (first == lines.size()) {
        throw new SandFileException(
            file, "there is no pattern in it. Check that it is an RLE file.");
      }
      return first;
    }
    Matcher match = HEADER.matcher(lines.get(header));
    if (!match.matches()) {
      throw new SandFileException(
          file, header + 1, "the header is faulty. Write it like x = 3, y = 3, rule = B3/S23.");
    }
    if (match.group(1) != null) {
      width = Integer.parseInt(match.group(1));
      height = Integer.parseInt(match.group(2));
    }
    if (match.group(3) != null) {
      rule = match.group(3).strip().replaceFirst("[,;]$", "");
      ruleLine = header + 1;
    }
    return header + 1;
  }

  private int findHeader() {
    for (int index = 0; index < lines.size(); index++) {
      String line = lines.get(index);
      if (HEADER_START.matcher(line).lookingAt()) {
        return index;
      }
      if (!isRemark(line) && line.matches("[\\d$bo.]*+!.*")) {
        break;
      }
    }
    return -1;
  }

  private static boolean isRemark(String line) {
    return line.isEmpty() || line.startsWith("#") || line.startsWith("!");
  }

  private void readRemark(String line, int number) {
    if (line.startsWith("#r ")) {
      rule = line.substring(3);
      ruleLine = number;
    } else if (line.startsWith("#CXRLE")) {
      Matcher at = POSITION.matcher(line);
      Matcher when = GENERATION.matcher(line);
      if (at.find() != line.contains("Pos") || when.find() != line.contains("Gen")) {
        throw new SandFileException(
            file,
            number,
            "write this line like #CXRLE Pos=-1,2 Gen=30, with up to 18 digits each.");
      }
      if (line.contains("Pos")) {
        position = new long[] {Long.parseLong(at.group(1)), Long.parseLong(at.group(2))};
      }
      if (line.contains("Gen")) {
        generation = Long.parseLong(when.group(1));
      }
    } else if (line.startsWith("#Life 1.0") || line.startsWith("[M2]")) {
      throw new SandFileException(file, number, "this is not RLE. Save it as RLE in Golly.");
    }
  }

  /** On a bounded grid the header's box is centred, or goes to the corner if it does not fit. */
  private Block place(Block cells, Notation rule) {
    if (position != null) {
      return cells.movedTo(position[0], position[1]).cropped();
    }
    if (rule.width() == 0 && rule.height() == 0) {
      return cells.cropped();
    }
    boolean centred = fits(width, rule.width()) && fits(height, rule.height());
    boolean fromTop = !centred || rule.family().fillsEmptySpace();
    return cells
        .movedTo(
            Rle.start(centred ? width : rule.width()), Rle.start(fromTop ? rule.height() : height))
        .cropped();
  }

  private static boolean fits(int length, int side) {
    return length > 0 && (side == 0 || length <= side);
  }
}
