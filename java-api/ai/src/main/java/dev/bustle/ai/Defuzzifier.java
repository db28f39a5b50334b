package dev.bustle.ai;

/** How an output's conclusions become one number. The last two are Sugeno's, the rest Mamdani's. */
public enum Defuzzifier {
  /** The centre of gravity. */
  CENTROID,
  /** The value that halves the area. */
  BISECTOR,
  /** The lowest value of the highest degree. */
  SMALLEST_OF_MAXIMUM,
  /** The mean of the values of the highest degree. */
  MEAN_OF_MAXIMUM,
  /** The highest value of the highest degree. */
  LARGEST_OF_MAXIMUM,
  /** Of constant and linear terms, each weighted by its degree. */
  WEIGHTED_AVERAGE,
  /** As the weighted average, but not divided by the sum of the degrees. */
  WEIGHTED_SUM
}
