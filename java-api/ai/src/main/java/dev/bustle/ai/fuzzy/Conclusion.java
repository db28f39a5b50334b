package dev.bustle.ai.fuzzy;

import dev.bustle.ai.FuzzyAnd;
import dev.bustle.ai.FuzzyOr;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What one rule says about one output.
 *
 * @param strength turns the rule's degree into this conclusion's, by its weight and hedges
 * @param accumulation as the rule's block gives it
 */
record Conclusion(
    int rule,
    int term,
    DoubleUnaryOperator strength,
    FuzzyAnd activation,
    @Nullable FuzzyOr accumulation) {
  double degree(double[] rules) {
    return rules[rule] == 0 ? 0 : strength.applyAsDouble(rules[rule]);
  }
}
