package dev.bustle.ai.fuzzy;

import dev.bustle.ai.common.Hints;
import dev.bustle.ai.common.Place;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads the Fuzzy Control Language of IEC 61131-7, as jFuzzyLogic and fuzzylite write it. */
public final class FclReader {
  private static final String[] SECTIONS = {
    "VAR_INPUT", "VAR_OUTPUT", "FUZZIFY", "DEFUZZIFY", "RULEBLOCK", "END_FUNCTION_BLOCK"
  };
  private static final String[] RULE_BLOCK_ITEMS = {
    "RULE", "AND", "OR", "ACT", "ACCU", "END_RULEBLOCK"
  };

  private final Tokens tokens;
  private final Place place;
  private final Draft draft = new Draft();

  private FclReader(Tokens tokens) {
    this.tokens = tokens;
    place = tokens.place();
  }

  /** With no block named, the file must hold just one. */
  public static Inference read(String text, Place source, @Nullable String wanted) {
    Tokens tokens = Tokens.of(text, source);
    Map<String, FclReader> blocks = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    do {
      FclReader block = new FclReader(tokens);
      tokens.expect("FUNCTION_BLOCK");
      String name = block.title(SECTIONS);
      if (blocks.put(name, block) != null) {
        throw block.place.fault(
            "Two function blocks are named " + Place.quote(name) + ". Rename one.");
      }
      block.sections();
    } while (!tokens.atEnd());
    if (wanted == null && blocks.size() > 1) {
      throw source.fault(
          "It has several function blocks. Name one of "
              + Place.quote(String.join(", ", blocks.keySet()))
              + ".");
    }
    FclReader chosen = wanted == null ? blocks.values().iterator().next() : blocks.get(wanted);
    if (chosen == null) {
      String name = String.valueOf(wanted);
      throw source.fault(
          "It has no function block %s. %s"
              .formatted(Place.quote(name), Hints.among(name, blocks.keySet(), "blocks")));
    }
    return chosen.draft.compile(chosen.place);
  }

  /** A block's name is optional, and in fuzzylite is the rest of the line. */
  private String title(String[] keywords) {
    StringBuilder title = new StringBuilder();
    int line = tokens.place().line();
    while (!tokens.atEnd() && !tokens.at(keywords) && tokens.place().line() == line) {
      title.append(tokens.any());
    }
    return title.toString();
  }

  private void sections() {
    while (!tokens.take("END_FUNCTION_BLOCK")) {
      if (tokens.take("VAR_INPUT")) {
        declarations(false);
      } else if (tokens.take("VAR_OUTPUT")) {
        declarations(true);
      } else if (tokens.take("FUZZIFY")) {
        variable(false, "END_FUZZIFY");
      } else if (tokens.take("DEFUZZIFY")) {
        variable(true, "END_DEFUZZIFY");
      } else if (tokens.take("RULEBLOCK")) {
        ruleBlock(draft.addBlock());
      } else {
        throw tokens.expected("one of " + String.join(", ", SECTIONS));
      }
      tokens.take(";");
    }
    tokens.take(";");
  }

  private void declarations(boolean ofOutputs) {
    while (!tokens.take("END_VAR")) {
      if (tokens.at(SECTIONS)) {
        throw tokens.expected("END_VAR");
      }
      Variable variable;
      do {
        Place here = tokens.place();
        variable = draft.declare(tokens.name("a variable or END_VAR"), ofOutputs, here);
      } while (tokens.take(","));
      tokens.expect(":");
      tokens.expect("REAL", "LREAL");
      tokens.take(";");
      if (tokens.peek(1).equals(":=") && tokens.take("RANGE")) {
        range(variable);
        tokens.take(";");
      }
    }
  }

  private void variable(boolean isOutput, String end) {
    Place here = tokens.place();
    Variable variable = draft.variable(tokens.name("a variable"), isOutput, here);
    while (!tokens.take(end)) {
      if (tokens.take("TERM")) {
        FclTerms.read(tokens, variable);
      } else if (tokens.take("RANGE")) {
        range(variable);
      } else if (isOutput && setting("METHOD")) {
        variable.method = FclWords.choose(tokens, FclWords.METHOD, "method");
      } else if (isOutput && setting("ACCU")) {
        variable.accumulation = FclWords.choose(tokens, FclWords.ACCUMULATION, "operator");
      } else if (isOutput && setting("DEFAULT")) {
        fallback(variable);
      } else {
        throw tokens.expected(
            "TERM, RANGE" + (isOutput ? ", METHOD, ACCU, DEFAULT" : "") + " or " + end);
      }
      tokens.take(";");
    }
  }

  private void range(Variable variable) {
    Place here = tokens.place();
    tokens.take(":=", ":");
    tokens.expect("(");
    double min = tokens.number();
    tokens.expect("..");
    variable.setRange(min, tokens.number(), here);
    tokens.expect(")");
  }

  private void fallback(Variable variable) {
    do {
      if (tokens.take("NC")) {
        variable.keepsLast = true;
      } else {
        variable.otherwise = tokens.number();
      }
    } while (tokens.take("|"));
  }

  private void ruleBlock(RuleBlock block) {
    title(RULE_BLOCK_ITEMS);
    while (!tokens.take("END_RULEBLOCK")) {
      if (tokens.take("RULE")) {
        if (!tokens.at(":")) {
          tokens.name("the rule's number");
        }
        tokens.expect(":");
        block.rules.add(tokens.ruleBefore(";", "RULE", "END_RULEBLOCK"));
      } else if (setting("AND")) {
        block.and = FclWords.choose(tokens, FclWords.AND, "operator");
      } else if (setting("OR")) {
        block.or = FclWords.choose(tokens, FclWords.OR, "operator");
      } else if (setting("ACT")) {
        block.activation = FclWords.choose(tokens, FclWords.AND, "operator");
      } else if (setting("ACCU")) {
        block.accumulation = FclWords.choose(tokens, FclWords.ACCUMULATION, "operator");
      } else {
        throw tokens.expected("one of " + String.join(", ", RULE_BLOCK_ITEMS));
      }
      tokens.take(";");
    }
  }

  private boolean setting(String keyword) {
    boolean found = tokens.take(keyword);
    if (found) {
      tokens.expect(":", ":=");
    }
    return found;
  }
}
