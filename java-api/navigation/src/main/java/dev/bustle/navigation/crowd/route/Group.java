package dev.bustle.navigation.crowd.route;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.Words;
import java.util.ArrayList;
import java.util.List;

/** All who share a goal, whatever their routes, and the room that they need. */
final class Group {
  /** The width that lanes take, in radii, times the root of the number of companions. */
  private static final double LANE_WIDTH = 2.8;

  /** The share of a goal area that bodies can cover and still let latecomers in. */
  private static final double PASSABLE_COVER = 0.5;

  final int number;

  /** In rising order of their numbers. */
  final List<Route> routes = new ArrayList<>(1);

  Group(int number) {
    this.number = number;
  }

  void add(Route route) {
    int place = routes.size();
    while (place > 0 && routes.get(place - 1).number > route.number) {
      place--;
    }
    routes.add(place, route);
  }

  int members() {
    int members = 0;
    for (Route route : routes) {
      members += route.members;
    }
    return members;
  }

  /** Writes what depends on its size into its routes' records, with some who are about to join. */
  void describe(Words records, Route joined, int joining) {
    int members = members() + joining;
    double radii = 0;
    double bodies = 0;
    for (Route route : routes) {
      double radius = route.key().radius();
      int count = route.members + (route == joined ? joining : 0);
      radii += count * radius;
      bodies += count * Math.PI * radius * radius;
    }
    double spread = members > 1 ? LANE_WIDTH * radii / members * Math.sqrt(members - 1) : 0;
    double outermost = members > 1 ? Formation.OUTERMOST * Math.sqrt(members) : 0;
    for (Route route : routes) {
      // Where not all can get to the goal itself, reaching those who did has to count.
      boolean packs = members > 1 && bodies > PASSABLE_COVER * route.destination.area();
      float zone = (float) ((2 + outermost) * route.key().radius());
      records.floats().put(route.record() + ROUTE_SPREAD, (float) spread);
      records.floats().put(route.record() + ROUTE_ZONE, zone);
      records.ints().put(route.record() + ROUTE_PACKS, packs ? STATE_PACKS : 0);
    }
  }
}
