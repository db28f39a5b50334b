package dev.bustle.sand.gpu.glsl;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The rules of one pass, joined into a function. Rules that differ only in their numbers share one
 * piece of code, so it compiles quickly and their threads do not part ways. A number on which they
 * disagree is read from the material's record.
 */
final class Shapes {
  private final Map<String, Shape> byText = new LinkedHashMap<>();
  private int parts;

  private record Shape(int number, List<RuleText> rules) {}

  /** Adds a rule of some parts, and returns its record: its shape, then its numbers. */
  List<Integer> add(RuleText rule, int size) {
    Shape shape = byText.get(rule.text);
    if (shape == null) {
      shape = new Shape(byText.size(), new ArrayList<>());
      byText.put(rule.text, shape);
      parts += size;
    }
    shape.rules.add(rule);
    List<Integer> record = new ArrayList<>(List.of(shape.number));
    record.addAll(rule.numbers);
    return record;
  }

  /** Returns how many parts the driver has to compile. */
  int parts() {
    return parts;
  }

  boolean isEmpty() {
    return byText.isEmpty();
  }

  String function() {
    StringBuilder out = new StringBuilder("void runRule() {\nint shape = tables[record];\n");
    byText.forEach(
        (text, shape) -> {
          out.append("if (shape == ").append(shape.number).append(") {\n");
          for (int at = 0, hole = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            out.append(next == RuleText.HOLE ? filling(shape.rules, hole++) : next);
          }
          out.append("}\n");
        });
    return out.append("}\n").toString();
  }

  private static String filling(List<RuleText> rules, int hole) {
    int first = rules.get(0).numbers.get(hole);
    if (rules.stream().anyMatch(rule -> rule.numbers.get(hole) != first)) {
      return "constant(" + hole + ")";
    }
    // The lowest int has no literal of its own.
    return first < 0 ? "(~" + ~first + ")" : String.valueOf(first);
  }
}
