package dev.bustle.navigation.crowd.route;

import dev.bustle.bindings.Core;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The way to one destination, shared by all who are bound there. */
final class Route {
  final int number;
  final Destination destination;

  /** Null until the first search is decided. */
  @Nullable Recipe recipe;

  /** The result of a search, until it is copied into the table. */
  @Nullable Field found;

  // Its words in TABLE_FIELDS.
  int offset;
  int length;

  // Counted afresh whenever orders are planned.
  int members;
  boolean missesSomeone;
  boolean packs;
  final Set<Integer> starts = new LinkedHashSet<>();

  Route(int number, Destination destination) {
    this.number = number;
    this.destination = destination;
  }

  Target target() {
    return destination.key().target();
  }

  int record() {
    return number * Core.ROUTE_WORDS;
  }
}
