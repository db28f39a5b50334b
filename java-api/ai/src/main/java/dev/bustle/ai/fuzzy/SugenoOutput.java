package dev.bustle.ai.fuzzy;

import dev.bustle.ai.Defuzzifier;
import dev.bustle.ai.FuzzyOr;
import java.util.Arrays;
import java.util.List;

/** Weighs constant and linear terms by their degrees. */
final class SugenoOutput extends Output {
  private final Term[] terms;
  private final boolean averages;

  SugenoOutput(Variable variable, List<Conclusion> conclusions) {
    super(variable, conclusions, FuzzyOr.SUM);
    terms = variable.terms.toArray(Term[]::new);
    averages = variable.method != Defuzzifier.WEIGHTED_SUM;
  }

  @Override
  int scratchLength() {
    return terms.length;
  }

  @Override
  double defuzzify(double[] inputs, double[] rules, double[] degrees) {
    Arrays.fill(degrees, 0, terms.length, 0);
    for (Conclusion conclusion : conclusions) {
      int term = conclusion.term();
      degrees[term] = accumulation.of(degrees[term], conclusion.degree(rules));
    }
    double sum = 0;
    double weights = 0;
    for (int term = 0; term < terms.length; term++) {
      if (degrees[term] > 0) {
        sum += degrees[term] * terms[term].value(inputs);
        weights += degrees[term];
      }
    }
    if (weights == 0) {
      return Double.NaN;
    }
    return averages ? sum / weights : sum;
  }
}
