package dev.bustle.navigation.level;

import dev.bustle.navigation.LevelException;
import java.util.regex.Pattern;

/** Reads text as words split by white space, and knows which line it is on. */
public final class Words {
  private static final int MAX_QUOTED = 40;
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?+(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][-+]?+\\d++)?+");

  private final String text;
  private int at;
  private int line = 1;
  private int wordLine = 1;

  Words(String text) {
    this.text = text;
  }

  /** Returns users' text, shortened and without control characters, for a message. */
  static String quote(String word) {
    return '"' + shorten(word, MAX_QUOTED) + '"';
  }

  static String shorten(String text, int length) {
    String shown = text.length() > length ? text.substring(0, length) + "..." : text;
    return shown.replaceAll("\\p{Cc}", "?");
  }

  public static double parseNumber(String word, String what, int line) {
    double value = DECIMAL.matcher(word).matches() ? Double.parseDouble(word) : Double.NaN;
    if (!Double.isFinite(value)) {
      throw new LevelException(
          line,
          "Found " + quote(word) + " where " + what + " belongs. Write a finite number like 12.5.");
    }
    return value;
  }

  public static int parseInteger(String word, String what, int line) {
    try {
      return Integer.parseInt(word);
    } catch (NumberFormatException e) {
      throw new LevelException(
          line,
          "Found " + quote(word) + " where " + what + " belongs. Write a whole number below 2^31.");
    }
  }

  static boolean isNumber(String word) {
    return DECIMAL.matcher(word).matches();
  }

  /** Returns whether the character ends a line; CR LF counts once. */
  static boolean endsLine(String text, int index) {
    char c = text.charAt(index);
    return c == '\n' || (c == '\r' && !text.startsWith("\n", index + 1));
  }

  /** Returns the line of the last word that was read. */
  int line() {
    return wordLine;
  }

  /** Skips white space and comments. A # starts one, unless it looks like a row of cells. */
  boolean hasNext() {
    for (boolean comment = false; at < text.length(); at++) {
      char c = text.charAt(at);
      if (endsLine(text, at)) {
        line++;
        comment = false;
      } else if (c == '#' && !text.startsWith("#", at + 1) && !text.startsWith(".", at + 1)) {
        comment = true;
      } else if (!comment && !isSpace(c)) {
        return true;
      }
    }
    return false;
  }

  boolean isNumberNext() {
    return hasNext() && Character.isDigit(text.charAt(at));
  }

  String next(String what) {
    if (!hasNext()) {
      throw new LevelException(
          wordLine, "The file is cut off where " + what + " belongs. Copy or export it again.");
    }
    wordLine = line;
    int start = at;
    while (at < text.length() && !isSpace(text.charAt(at))) {
      at++;
    }
    return text.substring(start, at);
  }

  double nextNumber(String what) {
    return parseNumber(next(what), what, wordLine);
  }

  int nextInteger(String what, int min, int max) {
    int value = parseInteger(next(what), what, wordLine);
    if (value < min || value > max) {
      throw new LevelException(
          wordLine,
          "Found " + value + " where " + what + " belongs. It must be " + min + " to " + max + ".");
    }
    return value;
  }

  private static boolean isSpace(char c) {
    return c <= ' ' || Character.isSpaceChar(c);
  }
}
