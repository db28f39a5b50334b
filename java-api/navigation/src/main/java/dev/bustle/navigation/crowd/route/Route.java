package dev.bustle.navigation.crowd.route;

import dev.bustle.bindings.Core;
import java.lang.ref.WeakReference;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of one search, shared by all who are bound for its destination. It is never searched
 * again: agents move to a new route, and it goes with the last of them.
 */
final class Route {
  /** How much of it a change of the level has outdated. */
  enum Staleness {
    NONE,
    FIELD,
    SPOTS
  }

  final int number;
  final Destination destination;
  final Group group;
  final boolean coversRegion;

  /** Null once its field is installed. */
  @Nullable Recipe recipe;

  /** The result of its search, until that is installed. */
  @Nullable IntBuffer found;

  // Where its field is, and a copy that snapshots share while any of them lives.
  int shelf;
  int offset;
  int length;
  @Nullable WeakReference<int[]> copy;

  int members;

  /** How many parties, and reviews of congestion, wait to use it. */
  int pins;

  /** Whether the level has changed since the search, so that nobody new may take it. */
  boolean retired;

  /** Whether it goes round congestion, so that only a review may put an agent on it. */
  boolean tolled;

  Staleness staleness = Staleness.NONE;

  Route(int number, Destination destination, Group group, boolean coversRegion) {
    this.number = number;
    this.destination = destination;
    this.group = group;
    this.coversRegion = coversRegion;
  }

  boolean isReady() {
    return length > 0;
  }

  Destination.Key key() {
    return destination.key();
  }

  Target target() {
    return destination.key().target();
  }

  int record() {
    return number * Core.ROUTE_WORDS;
  }
}
