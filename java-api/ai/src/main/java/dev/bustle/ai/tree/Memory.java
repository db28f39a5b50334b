package dev.bustle.ai.tree;

import static dev.bustle.ai.common.Place.quote;

import dev.bustle.ai.Key;
import dev.bustle.ai.common.Place;
import dev.bustle.entities.Entity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Lays out an agent's words while a tree is compiled, and gives each entry its type. */
final class Memory {
  private record Assignment(Entry target, Entry source, Place place) {}

  private final Map<String, Integer> texts = new LinkedHashMap<>(Map.of("", 0));
  private final List<Assignment> assignments = new ArrayList<>();
  private final List<Entry> stored = new ArrayList<>();
  private int words;

  int reserve(int count) {
    words += count;
    return words - count;
  }

  int words() {
    return words;
  }

  List<String> texts() {
    return List.copyOf(texts.keySet());
  }

  /** Says what the words of the blackboards mean. */
  Stream<String> structure() {
    return Stream.concat(
        stored.stream().map(entry -> entry.name + ":" + typeName(entry)), texts.keySet().stream());
  }

  /** Returns the entry behind a port. One that is not bound has the entry of its own name. */
  Entry port(Spec spec, Key<?> key, Scope scope) {
    Entry entry = untyped(spec, key.name(), scope);
    assume(entry, key.type(), spec.place);
    return entry;
  }

  Entry untyped(Spec spec, String port, Scope scope) {
    String text = spec.bindings.get(port);
    String name = text == null ? port : Scope.reference(port, text);
    return name == null ? Entry.constant(port, Objects.requireNonNull(text)) : scope.entry(name);
  }

  void assign(Entry target, Entry source, Place place) {
    assignments.add(new Assignment(target, source, place));
  }

  /** An assignment takes its type from the leaves on either side, and is text if there are none. */
  void typeAssignments() {
    for (boolean changed = true; changed; ) {
      changed = assignments.removeIf(this::typed);
    }
    for (Assignment rest : assignments) {
      assume(rest.target(), String.class, rest.place());
      assume(rest.source(), String.class, rest.place());
    }
  }

  Ports portsOf(String owner, Scope scope) {
    Entry[] entries =
        scope.entries.values().stream()
            .filter(entry -> entry.type != null)
            .sorted(Comparator.comparing(entry -> entry.name))
            .toArray(Entry[]::new);
    return new Ports(owner, Stream.of(entries).map(Memory::keyOf).toArray(Key<?>[]::new), entries);
  }

  private boolean typed(Assignment assignment) {
    Class<?> type = assignment.target().type;
    type = type != null ? type : assignment.source().type;
    if (type != null) {
      assume(assignment.target(), type, assignment.place());
      assume(assignment.source(), type, assignment.place());
    }
    return type != null;
  }

  private void assume(Entry entry, Class<?> type, Place place) {
    if (entry.type == null) {
      int size = entry.assume(type);
      if (!entry.isConstant) {
        entry.slot = reserve(size);
        stored.add(entry);
      }
      entry.initial = entry.literal == null ? blank(type) : parse(entry, entry.literal, place);
    } else if (entry.type != type) {
      throw place.fault(
          "The entry %s is used as %s and as %s. Give it one type, or rename one use."
              .formatted(quote(entry.name), typeName(entry), type.getSimpleName()));
    }
  }

  private static long blank(Class<?> type) {
    return type == Entity.class ? Entity.NONE.bits() : 0;
  }

  private long parse(Entry entry, String literal, Place place) {
    String text = literal.strip().toLowerCase(Locale.ROOT);
    if (entry.type == String.class) {
      return texts.computeIfAbsent(literal, unused -> texts.size());
    }
    if (entry.type == Boolean.class && text.matches("true|1|false|0")) {
      return text.matches("true|1") ? 1 : 0;
    }
    try {
      if (entry.type == Integer.class) {
        return Integer.parseInt(text);
      }
      if (entry.type == Float.class) {
        return Float.floatToIntBits(Float.parseFloat(literal));
      }
    } catch (NumberFormatException e) {
      throw unsuitable(entry, literal, place);
    }
    throw unsuitable(entry, literal, place);
  }

  private static IllegalArgumentException unsuitable(Entry entry, String literal, Place place) {
    return place.fault(
        "The port %s is given %s, which is no %s. Correct it, or name an entry in braces."
            .formatted(quote(entry.name), quote(literal), typeName(entry)));
  }

  private static String typeName(Entry entry) {
    return Objects.requireNonNull(entry.type).getSimpleName();
  }

  private static Key<?> keyOf(Entry entry) {
    String name = entry.name;
    return Stream.<Key<?>>of(
            Key.ofFloat(name),
            Key.ofInt(name),
            Key.ofBoolean(name),
            Key.ofEntity(name),
            Key.ofText(name))
        .filter(key -> key.type() == entry.type)
        .findFirst()
        .orElseThrow();
  }
}
