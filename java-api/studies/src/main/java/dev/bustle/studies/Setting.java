package dev.bustle.studies;

import dev.bustle.scenarios.Scenario;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** One combination of the varied values, by key, and the scenario that it makes. */
record Setting(Map<String, String> values, Scenario scenario) implements Serializable {
  /** Returns every combination, the last axis changing fastest. Each level is loaded once. */
  static List<Setting> combine(Scenario base, List<Axis> axes) {
    List<Map<String, String>> combinations = List.of(Map.of());
    for (Axis axis : axes) {
      List<Map<String, String>> longer = new ArrayList<>();
      for (Map<String, String> combination : combinations) {
        for (String value : axis.values()) {
          Map<String, String> values = new LinkedHashMap<>(combination);
          values.put(axis.key(), value);
          longer.add(values);
        }
      }
      combinations = longer;
    }
    Map<List<String>, Scenario> byLevel = new HashMap<>();
    List<Setting> settings = new ArrayList<>();
    for (Map<String, String> values : combinations) {
      List<String> level = new ArrayList<>();
      List<String> rest = new ArrayList<>();
      for (Axis axis : axes) {
        (axis.changesLevel() ? level : rest).add(axis.key() + "=" + values.get(axis.key()));
      }
      Scenario onLevel = byLevel.computeIfAbsent(level, l -> base.with(l.toArray(String[]::new)));
      settings.add(new Setting(values, onLevel.with(rest.toArray(String[]::new))));
    }
    return settings;
  }

  /** Names a combination in one line that is safe on a terminal. */
  static String label(Map<String, String> values) {
    return values.isEmpty()
        ? "the scenario"
        : values.entrySet().stream()
            .map(value -> value.getKey() + "=" + value.getValue().replaceAll("\\p{Cc}", " "))
            .collect(Collectors.joining(", "));
  }
}
