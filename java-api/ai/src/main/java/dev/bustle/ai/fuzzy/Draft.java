package dev.bustle.ai.fuzzy;

import static dev.bustle.ai.common.Place.quote;

import dev.bustle.ai.common.Hints;
import dev.bustle.ai.common.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Variables and rules as the builder or a file gives them, before they are checked together. */
public final class Draft {
  private static final int MAX_TERMS = 10_000;

  final List<Variable> inputs = new ArrayList<>();
  final List<Variable> outputs = new ArrayList<>();
  private final Map<String, Variable> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final List<RuleBlock> blocks = new ArrayList<>();

  public Variable declare(String name, boolean isOutput, Place place) {
    List<Variable> kind = isOutput ? outputs : inputs;
    Variable variable = new Variable(name, isOutput, kind.size(), place);
    if (byName.putIfAbsent(name, variable) != null) {
      throw place.fault("There are two variables named " + quote(name) + ". Rename one.");
    }
    kind.add(variable);
    return variable;
  }

  public RuleBlock addBlock() {
    RuleBlock block = new RuleBlock();
    blocks.add(block);
    return block;
  }

  public Inference compile(Place place) {
    if (byName.values().stream().mapToInt(variable -> variable.terms.size()).sum() > MAX_TERMS) {
      throw place.fault("There are over " + MAX_TERMS + " terms. Split the rules.");
    }
    RuleParser parser = new RuleParser(this);
    for (RuleBlock block : blocks) {
      block.rules.forEach(rule -> parser.parse(rule.rewound(), block));
    }
    if (parser.conditions.isEmpty()) {
      throw place.fault("There are no rules. Add one, such as \"if a is low then b is high\".");
    }
    return new Inference(this, parser);
  }

  Variable variable(String name, boolean isOutput, Place place) {
    Variable variable = byName.get(name);
    if (variable == null || variable.isOutput != isOutput) {
      String kind = isOutput ? "output" : "input";
      List<String> known = (isOutput ? outputs : inputs).stream().map(v -> v.name).toList();
      throw place.fault(
          "No %s is declared as %s. %s"
              .formatted(kind, quote(name), Hints.among(name, known, kind + "s")));
    }
    return variable;
  }
}
