package dev.bustle.ai;

import dev.bustle.ai.fuzzy.Polyline;
import java.util.Arrays;
import java.util.Objects;

/**
 * How far a value belongs to a fuzzy term, from 0 to 1. The shapes here are immutable and give the
 * same bits on every JVM. A shape of your own should use {@link StrictMath} to keep that so.
 */
@FunctionalInterface
public interface Membership {
  /** Returns the degree, from 0 to 1. */
  double at(double value);

  /** Rises from {@code left} to 1 at {@code peak}, and falls to 0 at {@code right}. */
  static Membership triangle(double left, double peak, double right) {
    return trapezoid(left, peak, peak, right);
  }

  /** Rises from a to b, is 1 up to c, and falls to 0 at d. An infinite end makes a shoulder. */
  static Membership trapezoid(double a, double b, double c, double d) {
    require(a <= b && b <= c && c <= d, "The corners must not decrease", a, b, c, d);
    return x -> {
      if (x < a || x > d) {
        return 0;
      }
      if (x < b && Double.isFinite(a)) {
        return (x - a) / (b - a);
      }
      return x > c && Double.isFinite(d) ? (d - x) / (d - c) : 1;
    };
  }

  /** Is 1 from one value to another, and 0 elsewhere. */
  static Membership rectangle(double from, double to) {
    return trapezoid(from, from, to, to);
  }

  /** Goes straight from 0 at one value to 1 at another, which may be lower, and stays there. */
  static Membership ramp(double zeroAt, double oneAt) {
    require(nonZero(oneAt - zeroAt), "The ends must be finite and differ", zeroAt, oneAt);
    return x -> Math.min(1, Math.max(0, (x - zeroAt) / (oneAt - zeroAt)));
  }

  /** A {@link #ramp} that is smoothed by two parabolas: the S shape, or falling, the Z shape. */
  static Membership smoothRamp(double zeroAt, double oneAt) {
    Membership ramp = ramp(zeroAt, oneAt);
    return x -> {
      double t = ramp.at(x);
      return t <= 0.5 ? 2 * t * t : 1 - 2 * (1 - t) * (1 - t);
    };
  }

  /** The normal curve, scaled to a peak of 1. */
  static Membership gaussian(double mean, double deviation) {
    require(
        Double.isFinite(mean) && nonZero(deviation),
        "The mean must be finite, and the deviation not 0",
        mean,
        deviation);
    return x -> {
      double z = (x - mean) / deviation;
      return StrictMath.exp(-z * z / 2);
    };
  }

  /** The generalised bell, which is 1/2 at {@code halfWidth} from its centre. */
  static Membership bell(double centre, double halfWidth, double slope) {
    require(
        Double.isFinite(centre) && nonZero(halfWidth) && Double.isFinite(slope),
        "The numbers must be finite, and the width not 0",
        centre,
        halfWidth,
        slope);
    return x -> 1 / (1 + StrictMath.pow(Math.abs((x - centre) / halfWidth), 2 * slope));
  }

  /** The logistic curve, which is 1/2 at its centre, and falls if the slope is negative. */
  static Membership sigmoid(double centre, double slope) {
    require(
        Double.isFinite(centre) && nonZero(slope),
        "The centre must be finite, and the slope not 0",
        centre,
        slope);
    return x -> 1 / (1 + StrictMath.exp(-slope * (x - centre)));
  }

  /** Joins points given as value, degree, value, degree, and is level beyond the ends. */
  static Membership points(double... valuesAndDegrees) {
    return new Polyline(valuesAndDegrees);
  }

  /** Returns the product with another shape. A rising and a falling one make a hill. */
  default Membership times(Membership other) {
    Objects.requireNonNull(other, "other");
    return x -> at(x) * other.at(x);
  }

  private static boolean nonZero(double value) {
    return Double.isFinite(value) && value != 0;
  }

  private static void require(boolean holds, String rule, double... numbers) {
    if (!holds) {
      throw new IllegalArgumentException(
          rule + ", but the shape has " + Arrays.toString(numbers) + ". Correct its numbers.");
    }
  }
}
