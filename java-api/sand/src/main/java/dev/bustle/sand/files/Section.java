package dev.bustle.sand.files;

import dev.bustle.sand.SandFileException;
import dev.bustle.support.NearMiss;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;

/** A TOML table whose keys have been checked, and which blames the line of a faulty value. */
final class Section {
  private final String file;
  private final TomlTable table;
  private final int line;

  /** From a key's usual spelling to the one in the file. */
  private final Map<String, String> written = new LinkedHashMap<>();

  private Section(String file, TomlTable table, int line, List<String> keys) {
    this.file = file;
    this.table = table;
    this.line = line;
    for (String key : table.keySet()) {
      String usual = key.toLowerCase(Locale.ROOT).replace('-', '_').replace("colour", "color");
      if (written.put(usual, key) != null) {
        throw error(usual, usual + " is given twice. Remove one.");
      }
    }
    if (keys.contains("version") && has("version") && number("version") != TomlMod.VERSION) {
      throw error(
          "version",
          "it has version %s, and this Bustle reads version %s. Open it with a later Bustle."
              .formatted(value("version"), TomlMod.VERSION));
    }
    for (String key : written.keySet()) {
      if (!keys.contains(key)) {
        String remedy =
            table.get(List.of(written.get(key))) instanceof TomlTable && keys.contains("material")
                ? "Start each material with the line [[material]], and give it a name = \"...\"."
                : NearMiss.remedy(key, keys, "keys");
        throw error(key, "unknown key " + Inputs.quote(key) + ". " + remedy);
      }
    }
  }

  static Section parse(String text, String file, List<String> keys) {
    TomlParseResult toml = Toml.parse(text.replace("\uFEFF", "").replaceAll("\r\n?", "\n"));
    if (toml.hasErrors()) {
      TomlParseError error = toml.errors().get(0);
      throw new SandFileException(
          file,
          error.position().line(),
          "this is not valid TOML at column %s: %s. Write key = value, with text in \"quotes\"."
              .formatted(error.position().column(), error.getMessage()));
    }
    return new Section(file, toml, 1, keys);
  }

  int line() {
    return line;
  }

  boolean has(String key) {
    return written.containsKey(key);
  }

  /** Blames the line of a key, or the table's own if the key is absent. */
  SandFileException error(String key, String problem) {
    return new SandFileException(file, lineOf(key), problem);
  }

  SandFileException mustBe(String key, String expected) {
    Object value = value(key);
    String shown =
        value instanceof String text
            ? Inputs.quote(text)
            : value instanceof TomlArray
                ? "a list"
                : value instanceof TomlTable ? "a table" : "" + value;
    return error(key, "%s is %s, but must be %s.".formatted(key, shown, expected));
  }

  /** Runs a builder's call, whose own check of a range is then blamed on a key. */
  <T> T checked(String key, Supplier<T> call) {
    try {
      return call.get();
    } catch (SandFileException e) {
      throw e;
    } catch (IllegalArgumentException e) {
      throw error(key, String.valueOf(e.getMessage()));
    }
  }

  Object value(String key) {
    return Objects.requireNonNull(table.get(List.of(written.getOrDefault(key, key))));
  }

  double number(String key) {
    if (value(key) instanceof Number number) {
      return number.doubleValue();
    }
    throw mustBe(key, "a number, without quotes");
  }

  String text(String key) {
    if (value(key) instanceof String text) {
      return text.strip();
    }
    throw mustBe(key, "a name in quotes");
  }

  /** Returns a list, or a single value as a list of one. */
  List<Object> items(String key) {
    return value(key) instanceof TomlArray array ? array.toList() : List.of(value(key));
  }

  /** Returns the tables under a key, of which there may be none. */
  List<Section> sections(String key, List<String> keys) {
    List<Section> sections = new ArrayList<>();
    for (Object item : has(key) ? items(key) : List.of()) {
      if (!(item instanceof TomlTable inner)) {
        throw mustBe(key, "a table with the keys " + String.join(", ", keys));
      }
      int start =
          value(key) instanceof TomlArray array
              ? array.inputPositionOf(sections.size()).line()
              : lineOf(key);
      sections.add(new Section(file, inner, start, keys));
    }
    return sections;
  }

  private int lineOf(String key) {
    var position = table.inputPositionOf(List.of(written.getOrDefault(key, key)));
    return position == null ? line : position.line();
  }
}
