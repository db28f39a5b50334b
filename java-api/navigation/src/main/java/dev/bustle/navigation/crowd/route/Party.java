package dev.bustle.navigation.crowd.route;

import dev.bustle.navigation.mesh.IntList;
import java.util.List;

/** Agents who were sent to one goal together, until they are on their way. */
final class Party {
  enum Order {
    /** They stand until they have a route. */
    FRESH,
    /** They keep to their old route meanwhile, and keep their spots and lanes. */
    NEW_ROUTE,
    /** They keep to their old route meanwhile. */
    NEW_SPOTS
  }

  enum Stage {
    /** Queued ahead of the rest. */
    URGENT,
    QUEUED,
    /** It has its routes, whose searches may yet have to end. */
    ENROLLED
  }

  final Target goal;
  final Order order;
  final Stage stage;

  /** Once enrolled, one for each option of the goal, and then the one that it takes. */
  final List<Route> routes;

  Shape shape = Shape.NOBODY;

  /** Those who have since left it stay in the list. {@link Orders} knows who they are. */
  final IntList ids = new IntList();

  /** Its place among the parties that have members. */
  int number;

  int cursor;
  int members;

  Party(Target goal, Order order, Stage stage, List<Route> routes) {
    this.goal = goal;
    this.order = order;
    this.stage = stage;
    this.routes = routes;
  }

  boolean isReady() {
    for (Route route : routes) {
      if (!route.isReady()) {
        return false;
      }
    }
    return true;
  }
}
