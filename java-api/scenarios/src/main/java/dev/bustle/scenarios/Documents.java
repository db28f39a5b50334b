package dev.bustle.scenarios;

import dev.bustle.support.InputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** Turns TOML into entries, and overrides them. It knows nothing of what the keys mean. */
final class Documents {
  private static final int MAX_MEGABYTES = 16;
  private static final int MAX_DEPTH = 8;

  private Documents() {}

  static Entry read(Path file) {
    try {
      return parse(InputFile.text(file, MAX_MEGABYTES), file.toString());
    } catch (IOException e) {
      throw new ScenarioException(file.toString(), String.valueOf(e.getMessage()));
    }
  }

  static Entry parse(String text, String name) {
    if (text.length() > MAX_MEGABYTES << 20) {
      throw new ScenarioException(
          name, "a scenario may be 16 MB at most. Keep a large level in a file of its own.");
    }
    TomlParseResult toml = Toml.parse(text.replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n"));
    if (toml.hasErrors()) {
      TomlParseError error = toml.errors().get(0);
      throw new ScenarioException(
          name + ", line " + error.position().line(),
          "this is not valid TOML at column %s: %s. Write key = value, with text in \"quotes\"."
              .formatted(error.position().column(), error.getMessage()));
    }
    return convert("the scenario", toml, name, line -> name + ", line " + line, 0);
  }

  /** Returns a copy of a document in which an assignment such as {@code group.0.speed=2} holds. */
  static Entry override(Entry document, String assignment) {
    String place = "setting " + Entry.shorten(assignment);
    String[] sides = assignment.split("=", 2);
    List<String> path = List.of(sides[0].strip().split("\\.", -1));
    if (sides.length < 2 || sides[1].isBlank() || path.contains("") || path.size() > MAX_DEPTH) {
      throw new ScenarioException(place, "write KEY=VALUE, such as group.0.speed=1.5.");
    }
    // A shell eats the quotes of waypoints="projected", so what is not TOML is text.
    TomlParseResult toml = Toml.parse("value = " + sides[1]);
    Object value = toml.hasErrors() || toml.size() != 1 ? sides[1].strip() : toml.get("value");
    String key = path.get(path.size() - 1);
    return put(
        document, path, convert(key, Objects.requireNonNull(value), place, line -> place, 0));
  }

  private static Entry put(Entry parent, List<String> path, Entry value) {
    if (path.isEmpty()) {
      return value;
    }
    String key = path.get(0);
    List<String> rest = path.subList(1, path.size());
    if (parent.value() instanceof Entry.Items items) {
      List<Entry> copy = new ArrayList<>(items.entries());
      if (!key.matches("[0-9]{1,9}") || Integer.parseInt(key) >= copy.size()) {
        throw value.error(
            "there is no %s.%s. Count from 0, as in %1$s.0; there are %s in all."
                .formatted(parent.key(), Entry.shorten(key), copy.size()));
      }
      int index = Integer.parseInt(key);
      copy.set(index, put(copy.get(index), rest, value));
      return new Entry(parent.key(), new Entry.Items(copy), parent.place());
    }
    boolean isTable = parent.value() instanceof Entry.Table;
    Map<String, Entry> copy = new LinkedHashMap<>(isTable ? parent.table() : Map.of());
    Entry absent = new Entry(key, new Entry.Table(Map.of()), value.place());
    copy.put(key, put(copy.getOrDefault(key, absent), rest, value));
    return new Entry(parent.key(), new Entry.Table(copy), isTable ? parent.place() : value.place());
  }

  private static Entry convert(
      String key, Object value, String place, IntFunction<String> places, int depth) {
    if (depth > MAX_DEPTH) {
      throw new ScenarioException(
          place, "values are nested over " + MAX_DEPTH + " deep, which no key needs.");
    }
    if (value instanceof TomlTable table) {
      Map<String, Entry> entries = new LinkedHashMap<>();
      for (Map.Entry<String, Object> child : table.entrySet()) {
        String name = child.getKey();
        String at = placeOf(table.inputPositionOf(List.of(name)), place, places);
        entries.put(name, convert(name, child.getValue(), at, places, depth + 1));
      }
      return new Entry(key, new Entry.Table(entries), place);
    }
    if (value instanceof TomlArray array) {
      List<Entry> entries = new ArrayList<>();
      for (int i = 0; i < array.size(); i++) {
        String at = placeOf(array.inputPositionOf(i), place, places);
        entries.add(convert(key, array.get(i), at, places, depth + 1));
      }
      return new Entry(key, new Entry.Items(entries), place);
    }
    return new Entry(key, value, place);
  }

  private static String placeOf(
      @Nullable TomlPosition position, String parent, IntFunction<String> places) {
    return position == null ? parent : places.apply(position.line());
  }
}
