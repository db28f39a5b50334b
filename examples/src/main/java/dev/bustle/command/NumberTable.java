package dev.bustle.command;

import dev.bustle.support.InputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads named columns of numbers. The header is the last line above them that names them all. */
final class NumberTable {
  private static final int MAX_MEGABYTES = 64;
  private static final int MAX_LINES_ABOVE_HEADER = 1000;
  private static final int LONGEST_QUOTE = 40;
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d++\\.?+\\d*+|\\.\\d++)(e[-+]?\\d++)?");
  private static final Pattern MAYBE_THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");

  /** Nothing, or a comment, which a spreadsheet's #DIV/0! is not. */
  private static final Pattern EMPTY =
      Pattern.compile("[\\s\\h,;\"]*+|\\s*+(#(?!N/A|[A-Z][A-Z/0]*+[!?])|//).*");

  private enum Separator {
    TAB("\\t"),
    SEMICOLON(";"),
    COMMA(","),
    BAR("|"),
    SPACE("\\s\\h");

    private final Pattern cell;

    Separator(String signs) {
      cell =
          Pattern.compile(
              "\\G(?: *+(?:\"([^\"]*+)\")++ *+|([^%1$s]*+))(?:[%1$s]|$)".formatted(signs));
    }

    List<String> split(String line) {
      List<String> cells = new ArrayList<>();
      Matcher matcher = cell.matcher(line);
      while (matcher.find()) {
        String text = matcher.group(1) != null ? matcher.group(1) : matcher.group(2);
        text = text.replace('\u00a0', ' ').strip().toLowerCase(Locale.ROOT);
        if (this != SPACE || !text.isEmpty()) {
          cells.add(text);
        }
      }
      return cells;
    }
  }

  private final Path file;
  private final List<String> names;
  private final List<String> wanted;
  private List<String> header = List.of();
  private Separator separator = Separator.SPACE;
  private int[] columns = {};
  private int line;

  NumberTable(Path file, List<String> names) {
    this.file = file;
    this.names = names;
    wanted = names.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
  }

  /** Returns each row's numbers in the order of the names. */
  List<double[]> rows() {
    List<double[]> rows = new ArrayList<>();
    for (Iterator<String> lines = text().lines().iterator(); lines.hasNext(); ) {
      String text = lines.next();
      line++;
      if (header.isEmpty() && line > MAX_LINES_ABOVE_HEADER) {
        break;
      }
      boolean isRow = !EMPTY.matcher(text).matches() && !(rows.isEmpty() && takeHeader(text));
      if (isRow && !header.isEmpty()) {
        if (rows.isEmpty()) {
          findColumns();
        }
        rows.add(row(separator.split(text)));
      }
    }
    if (header.isEmpty()) {
      throw new Refusal(
          "%s: No line names all the inputs. Put this header above the rows: %s"
              .formatted(file, String.join(" ", names)));
    }
    return rows;
  }

  private String text() {
    try {
      return InputFile.text(file, MAX_MEGABYTES);
    } catch (IOException e) {
      throw new Refusal(file + ": " + e.getMessage());
    }
  }

  private boolean takeHeader(String text) {
    for (Separator candidate : Separator.values()) {
      List<String> cells = candidate.split(text);
      // A single column is read as parted by spaces, unless a separator follows its name.
      boolean parted =
          candidate == Separator.SPACE || width(cells) > 1 || text.strip().matches(".*[,;]");
      if (parted && cells.containsAll(wanted)) {
        header = cells;
        separator = candidate;
        return true;
      }
    }
    return false;
  }

  private void findColumns() {
    for (String name : wanted) {
      if (header.indexOf(name) != header.lastIndexOf(name)) {
        throw new Refusal(file + ": Two columns are named " + name + ". Rename one.");
      }
    }
    columns = wanted.stream().mapToInt(header::indexOf).toArray();
  }

  private double[] row(List<String> cells) {
    if (width(cells) > width(header)
        || (separator == Separator.SPACE && cells.size() != header.size())) {
      throw fault(
          "The row has %s values, and the header %s. Part them alike, and write decimals with a point."
              .formatted(width(cells), width(header)));
    }
    double[] row = new double[columns.length];
    for (int i = 0; i < row.length; i++) {
      row[i] = number(columns[i] < cells.size() ? cells.get(columns[i]) : "", names.get(i));
    }
    return row;
  }

  private double number(String cell, String name) {
    String text = cell.replace('\u2212', '-');
    if (separator != Separator.SEMICOLON && MAYBE_THOUSANDS.matcher(text).matches()) {
      throw fault(
          "%s is %s, where the comma could mark thousands or decimals. Use a point."
              .formatted(name, cell));
    }
    text = text.replace(',', '.');
    if (NUMBER.matcher(text).matches() || text.matches("nan|[-+]?inf")) {
      return Double.parseDouble(text.replace("nan", "NaN").replace("inf", "Infinity"));
    }
    throw fault(
        "%s is \"%s\". Give a plain number, or nan."
            .formatted(name, cell.substring(0, Math.min(LONGEST_QUOTE, cell.length()))));
  }

  private static int width(List<String> cells) {
    int width = cells.size();
    while (width > 0 && cells.get(width - 1).isEmpty()) {
      width--;
    }
    return width;
  }

  private Refusal fault(String problem) {
    return new Refusal(file + ", line " + line + ": " + problem);
  }
}
