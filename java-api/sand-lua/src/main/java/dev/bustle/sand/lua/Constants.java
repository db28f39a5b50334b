package dev.bustle.sand.lua;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The fields of {@code ParticleType}. A material's id is its index plus one. */
final class Constants {
  static final String EMPTY = "EMPTY";

  private Constants() {}

  /** Only ASCII letters change case, as in Lua. */
  static String of(String name) {
    StringBuilder constant = new StringBuilder();
    name.chars()
        .map(c -> c == ' ' ? '_' : c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c)
        .forEach(c -> constant.append((char) c));
    return constant.toString();
  }

  /** Takes the materials' names by index. */
  static Map<String, Integer> ids(List<String> names) {
    Map<String, Integer> ids = new HashMap<>(Map.of(EMPTY, 1));
    for (int index = 0; index < names.size(); index++) {
      ids.putIfAbsent(of(names.get(index)), index + 1);
    }
    return ids;
  }
}
