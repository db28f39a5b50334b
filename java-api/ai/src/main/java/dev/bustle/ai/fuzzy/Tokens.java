package dev.bustle.ai.fuzzy;

import static dev.bustle.ai.common.Place.quote;

import dev.bustle.ai.common.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words, numbers and signs of FCL, and a position among them. Letter case is ignored. */
final class Tokens {
  private static final String LETTERS = "[\\p{L}\\p{M}\\p{N}_]";
  private static final String DECIMAL =
      "[-+]?+(?:\\d++(?:\\.(?!\\.)\\d*+)?+|\\.\\d++)(?:e[-+]?+\\d++)?+";
  private static final Pattern NAME = Pattern.compile(LETTERS + "++");
  private static final Pattern NUMBER = Pattern.compile("(?i)" + DECIMAL + "|[-+]?inf|nan");
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?is)(?<skip>[\\s\\h]++|(?://|#)[^\\n]*+)|(?<comment>[/(]\\*)|(?:%s|[-+]inf)(?!%s)|%2$s++|:=|\\.\\.|."
              .formatted(DECIMAL, LETTERS));

  private record Token(String text, int line) {}

  private final List<Token> tokens;
  private final Place source;
  private final String whole;
  private int next;

  private Tokens(List<Token> tokens, Place source, String whole) {
    this.tokens = tokens;
    this.source = source;
    this.whole = whole;
  }

  static Tokens of(String typed, Place source) {
    String text = typed.replace("\r\n", "\n").replace('\r', '\n').replace('\u2212', '-');
    List<Token> tokens = new ArrayList<>();
    Matcher matcher = TOKEN.matcher(text);
    int line = 1;
    for (int at = 0; matcher.find(at); ) {
      int end = matcher.end();
      if (matcher.group("comment") != null) {
        String closer = text.charAt(at) == '/' ? "*/" : "*)";
        end = text.indexOf(closer, end) + closer.length();
        if (end < closer.length()) {
          throw source.atLine(line).fault("This comment never ends. Close it with " + closer + ".");
        }
      } else if (matcher.group("skip") == null) {
        tokens.add(new Token(matcher.group(), line));
      }
      for (; at < end; at++) {
        line += text.charAt(at) == '\n' ? 1 : 0;
      }
    }
    return new Tokens(tokens, source, source.equals(Place.CODE) ? "rule" : "file");
  }

  static void requireName(String name, Place place) {
    if (!NAME.matcher(name).matches()) {
      throw place.fault(quote(name) + " is no name. Use one word of letters, digits and _.");
    }
  }

  Tokens rewound() {
    return new Tokens(tokens, source, whole);
  }

  /** Takes everything before the first of these as a rule of its own. */
  Tokens ruleBefore(String... ends) {
    int first = next;
    while (!atEnd() && !at(ends)) {
      next++;
    }
    return new Tokens(tokens.subList(first, next), place(), "rule");
  }

  boolean atEnd() {
    return next >= tokens.size();
  }

  /** Returns a coming token in upper case, or nothing past the end. */
  String peek(int ahead) {
    return next + ahead < tokens.size()
        ? tokens.get(next + ahead).text().toUpperCase(Locale.ROOT)
        : "";
  }

  boolean at(String... choices) {
    return Arrays.asList(choices).contains(peek(0));
  }

  boolean take(String... choices) {
    boolean found = at(choices);
    next += found ? 1 : 0;
    return found;
  }

  void expect(String... choices) {
    if (!take(choices)) {
      throw expected(quote(choices[0]));
    }
  }

  boolean isName(int ahead) {
    return NAME.matcher(peek(ahead)).matches();
  }

  String name(String what) {
    if (!isName(0)) {
      throw expected(what);
    }
    return any();
  }

  String any() {
    return tokens.get(next++).text();
  }

  boolean atNumber() {
    return NUMBER.matcher(peek(0)).matches();
  }

  double number() {
    if (!atNumber()) {
      throw expected("a number, written with a decimal point,");
    }
    String text = peek(0).replace("INF", "Infinity").replace("NAN", "NaN");
    next++;
    return Double.parseDouble(text);
  }

  Place place() {
    return tokens.isEmpty()
        ? source
        : source.atLine(tokens.get(Math.min(next, tokens.size() - 1)).line());
  }

  IllegalArgumentException expected(String what) {
    String found = atEnd() ? "the " + whole + " ends" : "found " + quote(tokens.get(next).text());
    return place().fault("Expected " + what + " but " + found + ".");
  }

  @Override
  public String toString() {
    return String.join(" ", tokens.stream().map(Token::text).toList());
  }
}
