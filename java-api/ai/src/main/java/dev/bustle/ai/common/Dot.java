package dev.bustle.ai.common;

/** Graphviz's language. */
public final class Dot {
  private Dot() {}

  /** Returns a string that Graphviz shows as it is, entities included. */
  public static String quoted(String text) {
    String escaped = text.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;");
    return '"' + escaped.replaceAll("\\p{Cntrl}", " ") + '"';
  }
}
