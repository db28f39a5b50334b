package dev.bustle.ai;

/** An s-norm: what "or" means in a rule, and how the conclusions about one output add up. */
public enum FuzzyOr {
  /** max(a, b), the usual choice. */
  MAXIMUM,
  /** The probabilistic or: a + b - ab. */
  ALGEBRAIC_SUM,
  /** min(1, a + b). */
  BOUNDED_SUM,
  /** (a + b) / (1 + ab). */
  EINSTEIN_SUM,
  /** (a + b - 2ab) / (1 - ab). */
  HAMACHER_SUM,
  /** max(a, b) if either is 0, and otherwise 1. */
  DRASTIC_SUM,
  /** max(a, b) if a + b is below 1, and otherwise 1. */
  NILPOTENT_MAXIMUM,
  /** The plain sum, which may pass 1. It is only for adding up conclusions. */
  SUM;

  /** Combines two degrees. */
  public double of(double a, double b) {
    return switch (this) {
      case MAXIMUM -> Math.max(a, b);
      case ALGEBRAIC_SUM -> a + b - a * b;
      case BOUNDED_SUM -> Math.min(1, a + b);
      case EINSTEIN_SUM -> (a + b) / (1 + a * b);
      case HAMACHER_SUM -> a * b == 1 ? 1 : (a + b - 2 * a * b) / (1 - a * b);
      case DRASTIC_SUM -> Math.min(a, b) == 0 ? Math.max(a, b) : 1;
      case NILPOTENT_MAXIMUM -> a + b < 1 ? Math.max(a, b) : 1;
      case SUM -> a + b;
    };
  }
}
