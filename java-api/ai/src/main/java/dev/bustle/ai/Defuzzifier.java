package dev.bustle.ai;

/** How an output's conclusions become one number. The last two are Sugeno's, the rest Mamdani's. */
public enum Defuzzifier {
  /** The centre of gravity. */
  CENTROID,
  /** The value that halves the area. */
  BISECTOR,
  SMALLEST_OF_MAXIMUM,
  MEAN_OF_MAXIMUM,
  LARGEST_OF_MAXIMUM,
  /** Of constant and linear terms, each weighted by its degree. */
  WEIGHTED_AVERAGE,
  WEIGHTED_SUM
}
