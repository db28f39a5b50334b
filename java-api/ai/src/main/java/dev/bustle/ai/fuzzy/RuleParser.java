package dev.bustle.ai.fuzzy;

import dev.bustle.ai.AiFileException;
import dev.bustle.ai.common.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Supplier;

/** Turns the text of rules into conditions and conclusions. "And" binds tighter than "or". */
final class RuleParser {
  /** The degree of a rule's "if", from the degrees of all the inputs' terms. */
  interface Condition {
    double degree(double[] terms);
  }

  private record Verdict(Variable output, List<Hedge> hedges, int term) {}

  private static final int MAX_NESTING = 100;
  private static final String[] HEDGES =
      Arrays.stream(Hedge.values()).map(Hedge::name).toArray(String[]::new);

  final List<Condition> conditions = new ArrayList<>();
  final List<List<Conclusion>> conclusionsByOutput = new ArrayList<>();
  private final Draft draft;
  private final int[] firstTermOfInput;

  RuleParser(Draft draft) {
    this.draft = draft;
    firstTermOfInput = new int[draft.inputs.size() + 1];
    for (Variable input : draft.inputs) {
      firstTermOfInput[input.index + 1] = firstTermOfInput[input.index] + input.terms.size();
    }
    draft.outputs.forEach(output -> conclusionsByOutput.add(new ArrayList<>()));
  }

  void parse(Tokens rule, RuleBlock block) {
    try {
      rule.expect("IF");
      Condition condition = anyOf(rule, block, 0);
      rule.expect("THEN");
      conclusions(rule, block);
      conditions.add(condition);
    } catch (AiFileException e) {
      throw e;
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("In the rule \"" + rule + "\": " + e.getMessage(), e);
    }
  }

  private Condition anyOf(Tokens rule, RuleBlock block, int depth) {
    return joined(
        rule,
        "OR",
        block.disjunction()::of,
        () -> joined(rule, "AND", block.conjunction()::of, () -> single(rule, block, depth)));
  }

  private static Condition joined(
      Tokens rule, String word, DoubleBinaryOperator join, Supplier<Condition> part) {
    List<Condition> list = new ArrayList<>();
    do {
      list.add(part.get());
    } while (rule.take(word));
    Condition[] parts = list.toArray(Condition[]::new);
    if (parts.length == 1) {
      return parts[0];
    }
    return terms -> {
      double degree = parts[0].degree(terms);
      for (int i = 1; i < parts.length; i++) {
        degree = join.applyAsDouble(degree, parts[i].degree(terms));
      }
      return degree;
    };
  }

  private Condition single(Tokens rule, RuleBlock block, int depth) {
    if (depth > MAX_NESTING) {
      throw rule.place().fault("The rule nests over " + MAX_NESTING + " deep. Split it.");
    }
    if (rule.take("NOT")) {
      Condition negated = single(rule, block, depth + 1);
      return terms -> 1 - negated.degree(terms);
    }
    if (rule.take("(")) {
      Condition inner = anyOf(rule, block, depth + 1);
      rule.expect(")");
      return inner;
    }
    Variable input = subject(rule, false);
    Hedge[] hedges = hedges(rule, input).toArray(Hedge[]::new);
    if (!input.hasTerm("any") && rule.take("ANY")) {
      return terms -> Hedge.apply(hedges, 1);
    }
    int term = firstTermOfInput[input.index] + term(rule, input);
    return terms -> Hedge.apply(hedges, terms[term]);
  }

  /** A weight applies to every conclusion since the last weight. */
  private void conclusions(Tokens rule, RuleBlock block) {
    List<Verdict> unweighted = new ArrayList<>();
    do {
      Variable output = subject(rule, true);
      unweighted.add(new Verdict(output, hedges(rule, output), term(rule, output)));
      if (rule.take("WITH")) {
        Place place = rule.place();
        double weight = rule.number();
        if (!(weight >= 0 && weight <= 1)) {
          throw place.fault("The weight is " + weight + ". Give 0 to 1.");
        }
        conclude(unweighted, weight, block);
      }
    } while (rule.take(",", "AND"));
    conclude(unweighted, 1, block);
    rule.take(";");
    if (!rule.atEnd()) {
      throw rule.expected("the end of the rule");
    }
  }

  private void conclude(List<Verdict> verdicts, double weight, RuleBlock block) {
    for (Verdict verdict : verdicts) {
      Hedge[] hedges = verdict.hedges().toArray(Hedge[]::new);
      conclusionsByOutput
          .get(verdict.output().index)
          .add(
              new Conclusion(
                  conditions.size(),
                  verdict.term(),
                  degree -> Hedge.apply(hedges, degree * weight),
                  block.activation,
                  block.accumulation));
    }
    verdicts.clear();
  }

  private Variable subject(Tokens rule, boolean isOutput) {
    Place place = rule.place();
    Variable variable =
        draft.variable(rule.name(isOutput ? "an output" : "an input"), isOutput, place);
    rule.expect("IS");
    return variable;
  }

  /** A term may be named like a hedge, as "seldom" may well be. Then the last word is the term. */
  private static List<Hedge> hedges(Tokens rule, Variable variable) {
    List<Hedge> hedges = new ArrayList<>();
    while (rule.at(HEDGES) && !(variable.hasTerm(rule.peek(0)) && endsClause(rule))) {
      hedges.add(Hedge.valueOf(rule.peek(0)));
      rule.take(HEDGES);
    }
    return hedges;
  }

  private static boolean endsClause(Tokens rule) {
    return !rule.isName(1) || List.of("AND", "OR", "THEN", "WITH").contains(rule.peek(1));
  }

  private static int term(Tokens rule, Variable variable) {
    Place place = rule.place();
    return variable.termIndex(rule.name("a term"), place);
  }
}
