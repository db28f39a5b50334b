package dev.bustle.sand.lua.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bustle.sand.SandFileException;
import dev.bustle.sand.lua.source.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits Lua into tokens where LuaJIT would, and drops the comments. */
final class Lexer {
  /** As in {@code meter.lua}. */
  private static final int MAX_STRING = 1000;

  private static final Pattern SPACE = Pattern.compile("\\s++");
  private static final Pattern LONG_BRACKET = Pattern.compile("(?:--)?\\[(=*+)\\[");
  private static final Pattern COMMENT = Pattern.compile("--[^\\n]*+");
  private static final Pattern NAME = Pattern.compile("[\\w\\P{ASCII}]++");
  private static final Pattern NUMBER =
      Pattern.compile("0[xX](?:[pP][-+]|[\\w.])*+|\\.?\\d(?:[eE][-+]|[\\w.])*+");
  private static final Pattern SYMBOL = Pattern.compile("\\.{1,3}|[=~<>]=|::|.", Pattern.DOTALL);

  private final String text;
  private final String file;
  private final Matcher matcher;
  private final List<Token> tokens = new ArrayList<>();
  private int at;
  private int line = 1;

  private Lexer(String text, String file) {
    this.text = text;
    this.file = file;
    matcher = SPACE.matcher(text);
  }

  static List<Token> tokens(String text, String file) {
    Lexer lexer = new Lexer(text, file);
    while (lexer.at < text.length()) {
      lexer.next();
    }
    lexer.tokens.add(new Token(Kind.END, "<eof>", lexer.line));
    return lexer.tokens;
  }

  private void next() {
    char first = text.charAt(at);
    if (sees(LONG_BRACKET)) {
      String close = "]" + matcher.group(1) + "]";
      int found = text.indexOf(close, matcher.end());
      int end = found < 0 ? text.length() : found + close.length();
      if (first == '-') {
        advance(end);
      } else {
        string(end, close.length());
      }
    } else if (sees(SPACE) || sees(COMMENT)) {
      advance(matcher.end());
    } else if (first == '"' || first == '\'') {
      int end = at + 1;
      while (end < text.length() && text.charAt(end) != first) {
        end += text.charAt(end) == '\\' ? 2 : 1;
      }
      string(Math.min(end + 1, text.length()), 1);
    } else if (sees(NUMBER)) {
      // Such a literal would hand the mod a value of the FFI.
      refuseIf(matcher.group().matches(".*[lLiI]"), "LL and i are not Lua 5.1. Remove the suffix.");
      add(Kind.NUMBER, matcher.end());
    } else if (sees(NAME)) {
      refuseIf(
          matcher.group().startsWith(Helper.PREFIX),
          "names that start with " + Helper.PREFIX + " are reserved. Choose another.");
      add(Kind.NAME, matcher.end());
    } else if (sees(SYMBOL)) {
      add(Kind.SYMBOL, matcher.end());
    }
  }

  private void string(int end, int quoteLength) {
    refuseIf(
        text.substring(at, end).getBytes(UTF_8).length > MAX_STRING + 2 * quoteLength,
        "this string has over " + MAX_STRING + " bytes. Split it into a list.");
    add(Kind.STRING, end);
  }

  private boolean sees(Pattern pattern) {
    return matcher.usePattern(pattern).region(at, text.length()).lookingAt();
  }

  private void add(Kind kind, int end) {
    tokens.add(new Token(kind, text.substring(at, end), line));
    advance(end);
  }

  private void advance(int end) {
    for (; at < end; at++) {
      line += text.charAt(at) == '\n' ? 1 : 0;
    }
  }

  private void refuseIf(boolean wrong, String problem) {
    if (wrong) {
      throw new SandFileException(file, line, problem);
    }
  }
}
