package dev.bustle.studies;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A key of a scenario, and the values that it takes in turn. */
record Axis(String key, List<String> values) {
  Axis {
    key = key.strip();
    values = values.stream().map(String::strip).toList();
    if (!key.matches("[\\w.]+") || values.isEmpty() || values.contains("")) {
      throw new IllegalArgumentException(
          "Cannot vary \"" + key + "\". Write KEY=A,B, such as group.0.speed=1.0,1.34.");
    }
    if (Set.copyOf(values).size() < values.size()) {
      throw new IllegalArgumentException(key + " is given a value twice. Give each once.");
    }
  }

  /** Splits at the commas that are outside brackets and quotes. */
  static Axis parse(String text) {
    int start = text.indexOf('=') + 1;
    if (start == 0) {
      return new Axis(text, List.of());
    }
    String key = text.substring(0, start - 1);
    List<String> values = new ArrayList<>();
    int depth = 0;
    char quote = 0;
    for (int i = start; i < text.length(); i++) {
      char c = text.charAt(i);
      if (quote != 0) {
        i += c == '\\' && quote == '"' ? 1 : 0;
        quote = c == quote ? 0 : quote;
      } else if ((c == '"' || c == '\'') && (depth > 0 || text.substring(start, i).isBlank())) {
        quote = c;
      } else if ("[{(".indexOf(c) >= 0) {
        depth++;
      } else if ("]})".indexOf(c) >= 0) {
        depth--;
      } else if (c == ',' && depth == 0) {
        values.add(text.substring(start, i));
        start = i + 1;
      }
    }
    if (depth != 0 || quote != 0) {
      throw new IllegalArgumentException(
          "A bracket or a quote in the values of " + key + " has no partner. Add it.");
    }
    values.add(text.substring(start));
    return new Axis(key, values);
  }

  boolean changesLevel() {
    return key.equals("level") || key.equals("walkable");
  }

  /** Refuses a key that would overwrite another, which would make that one's column untrue. */
  void requireApartFrom(Axis other) {
    if ((key + ".").startsWith(other.key + ".") || other.key.startsWith(key + ".")) {
      throw new IllegalArgumentException(
          key + " is varied twice, once as " + other.key + ". Vary it once, with all its values.");
    }
  }
}
