package dev.bustle.ai;

/** A t-norm: what "and" means in a rule, and how a rule's degree shapes the term it concludes. */
public enum FuzzyAnd {
  /** min(a, b), the usual choice. */
  MINIMUM,
  /** ab. */
  PRODUCT,
  /** Łukasiewicz's: max(0, a + b - 1). */
  BOUNDED_DIFFERENCE,
  /** ab / (2 - (a + b - ab)). */
  EINSTEIN_PRODUCT,
  /** ab / (a + b - ab). */
  HAMACHER_PRODUCT,
  /** min(a, b) if either is 1, and otherwise 0. */
  DRASTIC_PRODUCT,
  /** min(a, b) if a + b is above 1, and otherwise 0. */
  NILPOTENT_MINIMUM;

  /** Combines two degrees. */
  public double of(double a, double b) {
    return switch (this) {
      case MINIMUM -> Math.min(a, b);
      case PRODUCT -> a * b;
      case BOUNDED_DIFFERENCE -> Math.max(0, a + b - 1);
      case EINSTEIN_PRODUCT -> a * b / (2 - (a + b - a * b));
      case HAMACHER_PRODUCT -> a + b == 0 ? 0 : a * b / (a + b - a * b);
      case DRASTIC_PRODUCT -> Math.max(a, b) == 1 ? Math.min(a, b) : 0;
      case NILPOTENT_MINIMUM -> a + b > 1 ? Math.min(a, b) : 0;
    };
  }

  /** Returns the "or" that goes with this by De Morgan's law. */
  public FuzzyOr dual() {
    return switch (this) {
      case MINIMUM -> FuzzyOr.MAXIMUM;
      case PRODUCT -> FuzzyOr.ALGEBRAIC_SUM;
      case BOUNDED_DIFFERENCE -> FuzzyOr.BOUNDED_SUM;
      case EINSTEIN_PRODUCT -> FuzzyOr.EINSTEIN_SUM;
      case HAMACHER_PRODUCT -> FuzzyOr.HAMACHER_SUM;
      case DRASTIC_PRODUCT -> FuzzyOr.DRASTIC_SUM;
      case NILPOTENT_MINIMUM -> FuzzyOr.NILPOTENT_MAXIMUM;
    };
  }
}
