package dev.bustle.benchmarks;

import org.jspecify.annotations.Nullable;

/** One row of the report: an estimate, which way is better, and its target if it has one. */
public record Figure(String name, Estimate estimate, Better better, @Nullable Double target) {
  /** The direction in which a figure improves. */
  public enum Better {
    HIGHER,
    LOWER
  }

  /** A figure that must reach its target. */
  public static Figure atLeast(String name, Estimate estimate, double target) {
    return new Figure(name, estimate, Better.HIGHER, target);
  }

  /** A figure that must not pass its target. */
  public static Figure atMost(String name, Estimate estimate, double target) {
    return new Figure(name, estimate, Better.LOWER, target);
  }

  /** A figure with no target, such as a speed-up. */
  public static Figure higherIsBetter(String name, Estimate estimate) {
    return new Figure(name, estimate, Better.HIGHER, null);
  }

  /** A figure with no target, such as a time. */
  public static Figure lowerIsBetter(String name, Estimate estimate) {
    return new Figure(name, estimate, Better.LOWER, null);
  }

  /** Tells whether the value meets the target. Returns null if there is no target. */
  public @Nullable Boolean met() {
    if (target == null) {
      return null;
    }
    return better == Better.HIGHER ? estimate.value() >= target : estimate.value() <= target;
  }
}
