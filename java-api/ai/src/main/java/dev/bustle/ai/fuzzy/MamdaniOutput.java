package dev.bustle.ai.fuzzy;

import dev.bustle.ai.Defuzzifier;
import dev.bustle.ai.FuzzyAnd;
import dev.bustle.ai.FuzzyOr;
import dev.bustle.ai.Membership;
import dev.bustle.ai.common.Place;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Adds up the activated shapes at the midpoints of equal slices of the range. */
final class MamdaniOutput extends Output {
  private static final int SLICES = 1000;

  private final Defuzzifier method;
  private final double min;
  private final double step;

  // Each term's samples, of which those outside first to end are 0.
  private final double[][] samples;
  private final int[] first;
  private final int[] end;

  MamdaniOutput(Variable variable, List<Conclusion> conclusions) {
    super(variable, conclusions, FuzzyOr.MAXIMUM);
    method = Objects.requireNonNullElse(variable.method, Defuzzifier.CENTROID);
    min = variable.min;
    step = (variable.max - min) / SLICES;
    if (!(step > 0 && Double.isFinite(step))) {
      throw variable.place.fault(
          "The output " + Place.quote(variable.name) + " has shapes, so give it a finite range.");
    }
    samples = new double[variable.terms.size()][SLICES];
    first = new int[samples.length];
    end = new int[samples.length];
    for (int term = 0; term < samples.length; term++) {
      sample(term, variable.terms.get(term));
    }
  }

  private void sample(int index, Term term) {
    Membership shape = Objects.requireNonNull(term.shape);
    for (int i = 0; i < SLICES; i++) {
      samples[index][i] = degree(shape, at(i + 0.5));
      if (samples[index][i] > 0) {
        first[index] = end[index] == 0 ? i : first[index];
        end[index] = i + 1;
      }
    }
    if (end[index] == 0) {
      throw term.place.fault(
          "The term %s lies outside the output's range, or covers under 1/%s of it. Change the term or the range."
              .formatted(Place.quote(term.name), SLICES));
    }
  }

  @Override
  int scratchLength() {
    return SLICES;
  }

  @Override
  double defuzzify(double[] inputs, double[] rules, double[] heights) {
    Arrays.fill(heights, 0, SLICES, 0);
    for (Conclusion conclusion : conclusions) {
      double degree = conclusion.degree(rules);
      if (degree > 0) {
        add(conclusion.term(), conclusion.activation(), degree, heights);
      }
    }
    double area = 0;
    double moment = 0;
    for (int i = 0; i < SLICES; i++) {
      area += heights[i];
      moment += heights[i] * i;
    }
    if (area == 0) {
      return Double.NaN;
    }
    return at(
        switch (method) {
          case CENTROID -> moment / area + 0.5;
          case BISECTOR -> bisector(heights, area);
          default -> maximum(heights) + 0.5;
        });
  }

  private void add(int term, FuzzyAnd activation, double degree, double[] heights) {
    double[] shape = samples[term];
    int to = end[term];
    if (activation == FuzzyAnd.MINIMUM && accumulation == FuzzyOr.MAXIMUM) {
      // The usual pair has a loop of its own, which HotSpot vectorises.
      for (int i = first[term]; i < to; i++) {
        heights[i] = Math.max(heights[i], Math.min(degree, shape[i]));
      }
    } else {
      for (int i = first[term]; i < to; i++) {
        heights[i] = accumulation.of(heights[i], activation.of(degree, shape[i]));
      }
    }
  }

  /** Comes from both ends, so that between two equal hills it lands in the middle. */
  private static double bisector(double[] heights, double area) {
    double half = area * (0.5 - 1e-12);
    int left = 0;
    int right = SLICES - 1;
    double before = 0;
    double after = 0;
    while (before + heights[left] < half) {
      before += heights[left++];
    }
    while (after + heights[right] < half) {
      after += heights[right--];
    }
    double fromLeft = heights[left] == 0 ? 0 : (half - before) / heights[left];
    double fromRight = heights[right] == 0 ? 0 : (half - after) / heights[right];
    return (left + fromLeft + right + 1 - fromRight) / 2;
  }

  private double maximum(double[] heights) {
    double top = 0;
    for (int i = 0; i < SLICES; i++) {
      top = Math.max(top, heights[i]);
    }
    int smallest = -1;
    int largest = 0;
    int sum = 0;
    int count = 0;
    for (int i = 0; i < SLICES; i++) {
      if (heights[i] >= top * (1 - 1e-9)) {
        smallest = smallest < 0 ? i : smallest;
        largest = i;
        sum += i;
        count++;
      }
    }
    return switch (method) {
      case SMALLEST_OF_MAXIMUM -> smallest;
      case LARGEST_OF_MAXIMUM -> largest;
      default -> (double) sum / count;
    };
  }

  private double at(double slices) {
    return min + slices * step;
  }
}
