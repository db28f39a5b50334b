package dev.bustle.benchmarks;

/**
 * A measured value.
 *
 * @param error half the width of the 99.9% confidence interval; NaN with too few samples to tell
 */
public record Estimate(double value, double error, String unit) {
  /** Returns this divided by an independent estimate in the same unit. */
  public Estimate over(Estimate divisor) {
    if (!unit.equals(divisor.unit)) {
      throw new IllegalArgumentException("Cannot compare " + unit + " with " + divisor.unit);
    }
    double ratio = value / divisor.value;
    return new Estimate(ratio, Math.hypot(error, ratio * divisor.error) / divisor.value, "x");
  }

  /** Returns this in another unit, of which there are {@code factor} to each of the present one. */
  public Estimate times(double factor, String newUnit) {
    return new Estimate(value * factor, error * factor, newUnit);
  }

  /** Returns the lower of the two: for times, a peer's better set-up. */
  public Estimate min(Estimate other) {
    return value <= other.value ? this : other;
  }
}
