package dev.bustle.navigation.path;

import dev.bustle.navigation.mesh.Spot;
import org.jspecify.annotations.Nullable;

/**
 * Steers a {@link ShortestSearch}. An estimate is never more than a whole path through its view.
 */
interface Guide {
  /** Returns where the search ends, or null if it goes everywhere. */
  @Nullable Spot goal();

  double estimateCorner(View corner);

  double estimateOpening(View opening);

  /** Returns whether entering a triangle by this half-edge of it is of no use. */
  boolean isFruitless(int entry);

  /** Is told of each vertex that a view holds. */
  default void saw(View from, int vertex, double x, double z) {}
}
