package dev.bustle.sand.program;

import static dev.bustle.bindings.Core.*;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Gives materials their codes, and sets of them their indices. */
final class Names {
  private final List<Definition> definitions;
  private final Map<String, Integer> numbers = new HashMap<>();
  private final List<String> keys;
  private final int[] codes;
  private final Map<CodeSet, Integer> sets = new LinkedHashMap<>();
  private final Map<List<String>, Numbering> numberingsByNames = new HashMap<>();
  private final Map<List<Integer>, Numbering> numberings = new LinkedHashMap<>();

  Names(List<Definition> definitions) {
    this.definitions = definitions;
    keys = definitions.stream().map(definition -> Definition.key(definition.name())).toList();
    codes = new int[definitions.size()];
    // Ties go by name, so the order in which materials were loaded changes nothing.
    List<Integer> byWeight =
        IntStream.range(0, codes.length)
            .boxed()
            .sorted(Comparator.comparingDouble(this::weight).thenComparing(this::key))
            .toList();
    for (int code = 0; code < codes.length; code++) {
      codes[byWeight.get(code)] = code;
      numbers.put(key(code), code);
    }
    indexOf(new BitSet());
    numbering(List.of());
  }

  int size() {
    return codes.length;
  }

  int codeOf(int number) {
    return codes[number];
  }

  int numberNamed(String name) {
    return numbers.getOrDefault(Definition.key(name), -1);
  }

  List<String> all() {
    return definitions.stream().map(Definition::name).toList();
  }

  int indexOf(BitSet set) {
    return sets.computeIfAbsent(new CodeSet(set), added -> sets.size());
  }

  List<CodeSet> sets() {
    return List.copyOf(sets.keySet());
  }

  /** Returns the numbering in which some materials come first, as far as they exist. */
  Numbering numbering(List<String> first) {
    return numberingsByNames.computeIfAbsent(first, this::newNumbering);
  }

  List<Numbering> numberings() {
    return List.copyOf(numberings.values());
  }

  private Numbering newNumbering(List<String> first) {
    IntStream named = first.stream().mapToInt(this::numberNamed).filter(number -> number >= 0);
    List<Integer> order =
        IntStream.concat(named, IntStream.range(0, size()))
            .distinct()
            .mapToObj(this::codeOf)
            .toList();
    int after = SAND_LOOKUP_WORDS + (numberings.size() - 1) * SAND_NUMBERING_WORDS;
    int shift = numberings.isEmpty() ? 0 : after - SAND_NUMBER_OF;
    return numberings.computeIfAbsent(order, added -> new Numbering(shift, order));
  }

  private double weight(int number) {
    Definition material = definitions.get(number);
    return number > 0 && material.movement() == 0 ? Double.POSITIVE_INFINITY : material.density();
  }

  private String key(int number) {
    return keys.get(number);
  }
}
