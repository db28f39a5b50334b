package dev.bustle.sand.lua.source;

import dev.bustle.sand.SandFileException;
import dev.bustle.sand.lua.source.Token.Kind;
import java.util.List;

/**
 * A place in a mod's tokens. What it returns includes the line breaks passed, so the rewritten code
 * has every token on its own line.
 */
final class Cursor {
  private final List<Token> tokens;
  private final String file;
  private int position;
  private int line = 1;

  Cursor(List<Token> tokens, String file) {
    this.tokens = tokens;
    this.file = file;
  }

  int position() {
    return position;
  }

  Token peek(int ahead) {
    return tokens.get(Math.min(position + ahead, tokens.size() - 1));
  }

  boolean is(String text) {
    return peek(0).text().equals(text);
  }

  boolean is(Kind kind) {
    return peek(0).kind() == kind;
  }

  /** Returns the line breaks before the next token, once. */
  String gap() {
    String breaks = "\n".repeat(peek(0).line() - line);
    line = peek(0).line();
    return breaks;
  }

  String take() {
    if (is(Kind.END)) {
      throw unexpected();
    }
    String text = peek(0).text();
    String taken = gap() + text + " ";
    line += (int) text.chars().filter(c -> c == '\n').count();
    position++;
    return taken;
  }

  String take(String expected) {
    return drop(expected) + expected + " ";
  }

  /** Passes a token, and returns only the line breaks before it. */
  String drop(String expected) {
    if (!is(expected)) {
      throw unexpected();
    }
    String breaks = gap();
    position++;
    return breaks;
  }

  /** Returns the next token, which must be a name, without passing it. */
  String name() {
    if (!is(Kind.NAME)) {
      throw unexpected();
    }
    return peek(0).text();
  }

  SandFileException unexpected() {
    return new SandFileException(
        file, peek(0).line(), "'" + peek(0).text() + "' is not Lua 5.1 here. Check the syntax.");
  }
}
