package dev.bustle.scenarios;

import dev.bustle.support.Hashes;
import dev.bustle.support.NearMiss;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One value of a scenario, which knows where it was written so that it can blame that place.
 *
 * @param value a {@link Table}, {@link Items}, or a TOML scalar
 */
record Entry(String key, Object value, String place) implements Serializable {
  record Table(Map<String, Entry> entries) implements Serializable {}

  record Items(List<Entry> entries) implements Serializable {}

  private static final int LONGEST_QUOTE = 60;

  ScenarioException error(String problem) {
    return new ScenarioException(place, problem);
  }

  ScenarioException mustBe(String expected) {
    return error(key + " is " + shown() + ", but must be " + expected + ".");
  }

  Map<String, Entry> table() {
    if (value instanceof Table table) {
      return table.entries();
    }
    throw mustBe("a table");
  }

  @Nullable Entry get(String name) {
    return table().get(name);
  }

  /** Refuses every key of this table that is not one of those given. */
  void allowOnly(Collection<String> known) {
    for (Map.Entry<String, Entry> child : table().entrySet()) {
      if (!known.contains(child.getKey())) {
        String remedy = NearMiss.remedy(child.getKey(), known, "keys");
        throw child.getValue().error("unknown key " + quote(child.getKey()) + ". " + remedy);
      }
    }
  }

  String text(String expected) {
    if (value instanceof String text) {
      return text;
    }
    throw mustBe(expected);
  }

  /** Returns the choice that this names, in whatever letter case. */
  String oneOf(List<String> choices) {
    String listed = choices.stream().map(Entry::quote).collect(Collectors.joining(" or "));
    String choice = text(listed).strip().toLowerCase(Locale.ROOT);
    if (!choices.contains(choice)) {
      throw mustBe(listed);
    }
    return choice;
  }

  double number(double min, double max, String unit) {
    if (value instanceof Number n && n.doubleValue() >= min && n.doubleValue() <= max) {
      return n.doubleValue();
    }
    throw mustBe("a number from " + plain(min) + " to " + plain(max) + " " + unit);
  }

  int wholeNumber(int min, int max) {
    if (value instanceof Number n
        && n.doubleValue() == n.intValue()
        && n.intValue() >= min
        && n.intValue() <= max) {
      return n.intValue();
    }
    throw mustBe("a whole number from " + min + " to " + max);
  }

  /** Folds the value into a hash, whatever its place and the order of its keys. */
  long fingerprint(long hash) {
    Collection<Entry> children;
    if (value instanceof Table table) {
      children = new TreeMap<>(table.entries()).values();
    } else if (value instanceof Items items) {
      children = items.entries();
    } else {
      return Hashes.mix(Hashes.mix(hash, key), value.toString());
    }
    for (Entry child : children) {
      hash = child.fingerprint(hash);
    }
    return Hashes.mix(Hashes.mix(hash, key), children.size());
  }

  private String shown() {
    if (value instanceof Items items) {
      return shorten(
          items.entries().stream().map(Entry::shown).collect(Collectors.joining(", ", "[", "]")));
    }
    if (value instanceof String text) {
      return quote(text);
    }
    return value instanceof Table ? "a table" : value.toString();
  }

  static String quote(String text) {
    return '"' + shorten(text) + '"';
  }

  /** Makes users' text fit for one line of a terminal. */
  static String shorten(String text) {
    String start = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return start.replaceAll("\\p{Cc}", " ");
  }

  static String plain(double number) {
    return BigDecimal.valueOf(Math.rint(number * 1000) / 1000).stripTrailingZeros().toPlainString();
  }
}
