package dev.bustle.sand.lua;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** A copy of a table that the runtime has returned. */
record Fields(Map<Object, Object> values) {
  static final Fields NONE = new Fields(Map.of());

  boolean isEmpty() {
    return values.isEmpty();
  }

  int number(String key) {
    return (Integer) Objects.requireNonNull(values.get(key));
  }

  String text(String key) {
    return (String) Objects.requireNonNull(values.get(key));
  }

  boolean isTrue(String key) {
    return (Boolean) values.getOrDefault(key, false);
  }

  Fields table(Object key) {
    return (Fields) values.getOrDefault(key, NONE);
  }

  List<Fields> items() {
    return IntStream.rangeClosed(1, values.size()).mapToObj(this::table).toList();
  }
}
