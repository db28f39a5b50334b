package dev.bustle.navigation;

/** How a path is searched for. Both planners reach the same goals. */
public enum PathPlanner {
  /** Paths that average within 1% of the shortest, in about half the time. The default. */
  FAST,

  /**
   * The true shortest path as seen from above, on any number of floors and by way of any links. An
   * agent with a radius takes the route that is shortest for a point, of those that it fits
   * through. Among {@link CostArea cost areas} no exact method is known, and it only searches more
   * finely.
   */
  SHORTEST
}
