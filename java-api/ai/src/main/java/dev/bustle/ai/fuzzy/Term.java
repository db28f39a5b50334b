package dev.bustle.ai.fuzzy;

import dev.bustle.ai.Membership;
import dev.bustle.ai.common.Place;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A named shape, or one of Sugeno's constant and linear terms. */
public final class Term {
  final String name;
  final Place place;

  /** Null for a linear term. A constant is also a singleton, which an input can use. */
  final @Nullable Membership shape;

  final boolean isSugeno;
  private final double[] coefficients;
  private final double constant;

  private Term(
      String name,
      Place place,
      @Nullable Membership shape,
      boolean isSugeno,
      double constant,
      double... coefficients) {
    if (!Double.isFinite(constant) || !Arrays.stream(coefficients).allMatch(Double::isFinite)) {
      throw place.fault("The term " + Place.quote(name) + " is not finite. Correct its numbers.");
    }
    this.name = name;
    this.place = place;
    this.shape = shape;
    this.isSugeno = isSugeno;
    this.constant = constant;
    this.coefficients = coefficients.clone();
  }

  public static Term shaped(String name, Membership shape, Place place) {
    return new Term(name, place, shape, false, 0);
  }

  public static Term constant(String name, double value, Place place) {
    return new Term(name, place, x -> x == value ? 1 : 0, true, value);
  }

  public static Term linear(String name, double[] coefficients, Place place) {
    return new Term(name, place, null, true, 0, coefficients);
  }

  void checkCoefficients(int inputs) {
    if (shape == null && coefficients.length != inputs && coefficients.length != inputs + 1) {
      throw place.fault(
          "The linear term %s has %s numbers. Give one for each of the %s inputs, then a constant."
              .formatted(Place.quote(name), coefficients.length, inputs));
    }
  }

  double value(double[] inputs) {
    double sum = constant;
    for (int i = 0; i < coefficients.length; i++) {
      sum += i < inputs.length ? coefficients[i] * inputs[i] : coefficients[i];
    }
    return sum;
  }
}
