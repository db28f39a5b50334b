package dev.bustle.sand.files;

import dev.bustle.sand.Materials;
import dev.bustle.sand.SandFileException;
import dev.bustle.sand.SandGrid;
import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code .scene} text: a legend, a line of dashes, then the rows from the top. */
public final class TextReader {
  static final char AIR = '.';

  private static final Pattern DASHES = Pattern.compile("\\p{Pd}+");
  private static final Pattern VERSION = Pattern.compile("(?i)version\\s*+[=:]?\\s*+(\\d+)");
  private static final Pattern ENTRY = Pattern.compile("(\\S)(?:\\s*+[=:,;]\\s*+|\\s++)(.+)");
  private static final int MAX_LEGEND = 10_000;

  private final String file;
  private final Materials materials;
  private final Iterator<String> lines;
  private final Map<Integer, Integer> legend = new HashMap<>(Map.of((int) AIR, 0));

  /** A title or a remark can look like an entry, so it is a fault only if the rows need it. */
  private final Map<Integer, SandFileException> doubtful = new HashMap<>();

  private int line;

  private TextReader(String text, String file, Materials materials) {
    this.file = file;
    this.materials = materials;
    lines = text.lines().iterator();
  }

  public static Contents read(String text, String file, Materials materials) {
    TextReader reader = new TextReader(text, file, materials);
    reader.readLegend();
    return reader.readRows();
  }

  private String nextLine() {
    line++;
    return Inputs.trim(lines.next());
  }

  private void readLegend() {
    while (lines.hasNext() && line < MAX_LEGEND) {
      String text = nextLine();
      if (DASHES.matcher(text).matches()) {
        return;
      }
      Matcher version = VERSION.matcher(text);
      if (version.matches() && !version.group(1).equals("1")) {
        throw fault("this Bustle reads only version 1 of scenes. Open it with a later Bustle.");
      }
      Matcher entry = ENTRY.matcher(text);
      if (entry.matches()) {
        // A name may itself start with a separator.
        String whole = text.substring(entry.end(1)).strip();
        addEntry(text.codePointAt(0), materials.find(whole).isPresent() ? whole : entry.group(2));
      }
    }
    throw new SandFileException(
        file, "there is no line of dashes. Write a legend such as \"s sand\", ---, then the rows.");
  }

  private void addEntry(int symbol, String name) {
    int index;
    try {
      index =
          materials.indexOf(materials.find(name).isPresent() ? name : Inputs.materialName(name));
    } catch (IllegalArgumentException e) {
      doubtful.put(symbol, fault(e.getMessage() + " If it comes from a mod, load that too."));
      return;
    }
    Integer earlier = legend.put(symbol, index);
    if (earlier != null && earlier != index) {
      throw fault(
          "%s already stands for %s. Give %s another symbol."
              .formatted(quote(symbol), materials.list().get(earlier), name));
    }
  }

  private Contents readRows() {
    ByteArrayOutputStream cells = new ByteArrayOutputStream();
    int width = 0;
    int height = 0;
    while (lines.hasNext()) {
      String text = nextLine();
      if (text.isEmpty()) {
        continue;
      }
      if (++height > SandGrid.MAX_SIDE
          || text.codePointCount(0, text.length()) > SandGrid.MAX_SIDE) {
        throw fault("a scene may be " + SandGrid.MAX_SIDE + " cells each way at most. Crop it.");
      }
      byte[] row = readRow(text);
      if (height > 1 && row.length != width) {
        throw fault(
            "this row has %s cells, and the first has %s. Make them equal, with dots for air."
                .formatted(row.length, width));
      }
      width = row.length;
      cells.writeBytes(row);
    }
    if (height == 0) {
      throw fault("there are no rows after the dashes. Add at least one.");
    }
    return Contents.fresh(width, height, materials, List.of(), cells.toByteArray());
  }

  private byte[] readRow(String text) {
    int[] symbols = text.codePoints().toArray();
    byte[] row = new byte[symbols.length];
    for (int x = 0; x < row.length; x++) {
      row[x] = x > 0 && symbols[x] == symbols[x - 1] ? row[x - 1] : (byte) indexOf(symbols[x], x);
    }
    return row;
  }

  private int indexOf(int symbol, int x) {
    Integer index = legend.get(symbol);
    if (index != null) {
      return index;
    }
    if (doubtful.containsKey(symbol)) {
      throw doubtful.get(symbol);
    }
    String remedy =
        Character.isWhitespace(symbol)
            ? "Write a dot for air."
            : "Add a line such as \"%s sand\" above the dashes."
                .formatted(Character.toString(symbol));
    throw fault(
        "%s, in column %s, is not in the legend. %s".formatted(quote(symbol), x + 1, remedy));
  }

  private static String quote(int symbol) {
    return Inputs.quote(Character.toString(symbol));
  }

  private SandFileException fault(String problem) {
    return new SandFileException(file, line, problem);
  }
}
