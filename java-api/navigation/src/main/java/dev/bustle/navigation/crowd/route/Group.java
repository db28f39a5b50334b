package dev.bustle.navigation.crowd.route;

/** All who share a goal, whatever their routes, and the room that they need. */
final class Group {
  /** The width that lanes take, in radii, times the root of the number of companions. */
  private static final double LANE_WIDTH = 2.8;

  /** The share of a goal area that bodies can cover and still let latecomers in. */
  private static final double PASSABLE_COVER = 0.5;

  final int number;
  int members;
  private double radii;
  private double bodies;

  Group(int number) {
    this.number = number;
  }

  void add(Route route) {
    double radius = route.destination.key().radius();
    members += route.members;
    radii += route.members * radius;
    bodies += route.members * Math.PI * radius * radius;
  }

  double spread() {
    return LANE_WIDTH * radii / members * Math.sqrt(members - 1);
  }

  /** How near to a goal point its members make straight for their own spots. */
  double zone(Route route) {
    double outermost = members > 1 ? Formation.OUTERMOST * Math.sqrt(members) : 0;
    return (2 + outermost) * route.destination.key().radius();
  }

  /** Whether not all can get to the goal itself, so that reaching those who did has to count. */
  boolean packs(Route route) {
    return members > 1 && bodies > PASSABLE_COVER * route.destination.area();
  }
}
