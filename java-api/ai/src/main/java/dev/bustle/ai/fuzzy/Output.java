package dev.bustle.ai.fuzzy;

import static dev.bustle.ai.common.Place.quote;

import dev.bustle.ai.Defuzzifier;
import dev.bustle.ai.FuzzyOr;
import dev.bustle.ai.Membership;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Turns the degrees of rules into one output's number. */
abstract sealed class Output permits MamdaniOutput, SugenoOutput {
  final Conclusion[] conclusions;
  final FuzzyOr accumulation;
  private final double otherwise;
  private final boolean keepsLast;

  Output(Variable variable, List<Conclusion> conclusions, FuzzyOr usualAccumulation) {
    List<FuzzyOr> given =
        Stream.concat(
                Stream.of(variable.accumulation),
                conclusions.stream().map(Conclusion::accumulation))
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    if (given.size() > 1) {
      throw variable.place.fault(
          "%s is accumulated in several ways, %s. Keep one ACCU."
              .formatted(quote(variable.name), given));
    }
    this.conclusions = conclusions.toArray(Conclusion[]::new);
    accumulation = given.isEmpty() ? usualAccumulation : given.get(0);
    otherwise = variable.otherwise;
    keepsLast = variable.keepsLast;
  }

  static Output of(Variable variable, List<Conclusion> conclusions, int inputs) {
    if (variable.terms.isEmpty()) {
      throw variable.place.fault("The output " + quote(variable.name) + " has no terms. Add some.");
    }
    Defuzzifier method = variable.method;
    // The centroid of singletons is their weighted average.
    boolean sugeno =
        method == Defuzzifier.WEIGHTED_AVERAGE
            || method == Defuzzifier.WEIGHTED_SUM
            || ((method == null || method == Defuzzifier.CENTROID)
                && variable.terms.get(0).isSugeno);
    for (Term term : variable.terms) {
      term.checkCoefficients(inputs);
      if (term.isSugeno != sugeno) {
        throw term.place.fault(
            "The term %s does not suit the method of %s. Constant and linear terms need a weighted average or sum (COGS), and shapes need any other."
                .formatted(quote(term.name), quote(variable.name)));
      }
    }
    return sugeno
        ? new SugenoOutput(variable, conclusions)
        : new MamdaniOutput(variable, conclusions);
  }

  /** Keeps a shape of the user's own within 0 to 1. */
  static double degree(Membership shape, double value) {
    double degree = shape.at(value);
    return degree > 0 ? Math.min(degree, 1) : 0;
  }

  final double value(double[] inputs, double[] rules, double[] scratch, double last) {
    double value = defuzzify(inputs, rules, scratch);
    if (!Double.isNaN(value)) {
      return value;
    }
    return keepsLast && !Double.isNaN(last) ? last : otherwise;
  }

  abstract int scratchLength();

  /** Returns NaN where no rule applies. */
  abstract double defuzzify(double[] inputs, double[] rules, double[] scratch);
}
