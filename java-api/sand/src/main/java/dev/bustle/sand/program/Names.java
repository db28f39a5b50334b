package dev.bustle.sand.program;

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
  private final int[] codes;
  private final Map<CodeSet, Integer> sets = new LinkedHashMap<>();

  Names(List<Definition> definitions) {
    this.definitions = definitions;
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

  private double weight(int number) {
    Definition material = definitions.get(number);
    return number > 0 && material.movement() == 0 ? Double.POSITIVE_INFINITY : material.density();
  }

  private String key(int number) {
    return Definition.key(definitions.get(number).name());
  }
}
