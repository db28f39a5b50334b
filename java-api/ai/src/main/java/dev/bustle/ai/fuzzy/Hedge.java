package dev.bustle.ai.fuzzy;

/** A word that bends a degree, with fuzzylite's meanings. */
enum Hedge {
  NOT,
  VERY,
  SOMEWHAT,
  EXTREMELY,
  SELDOM;

  double of(double x) {
    return switch (this) {
      case NOT -> 1 - x;
      case VERY -> x * x;
      case SOMEWHAT -> Math.sqrt(x);
      case EXTREMELY -> x <= 0.5 ? 2 * x * x : 1 - 2 * (1 - x) * (1 - x);
      case SELDOM -> x <= 0.5 ? Math.sqrt(x / 2) : 1 - Math.sqrt((1 - x) / 2);
    };
  }

  /** The hedge nearest to the term applies first. */
  static double apply(Hedge[] hedges, double degree) {
    for (int i = hedges.length - 1; i >= 0; i--) {
      degree = hedges[i].of(degree);
    }
    return degree;
  }
}
