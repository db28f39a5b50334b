package dev.bustle.sand.lua.source;

/** A word of Lua as it was written, and the line where it starts. Keywords count as names. */
record Token(Kind kind, String text, int line) {
  enum Kind {
    NAME,
    NUMBER,
    STRING,
    SYMBOL,
    END
  }
}
