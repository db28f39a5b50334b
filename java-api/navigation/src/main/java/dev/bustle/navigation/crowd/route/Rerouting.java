package dev.bustle.navigation.crowd.route;

import static dev.bustle.bindings.Core.*;

import dev.bustle.navigation.crowd.route.Party.Order;
import dev.bustle.navigation.crowd.route.Party.Stage;
import dev.bustle.navigation.crowd.route.Route.Staleness;
import dev.bustle.navigation.crowd.state.Agents;
import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.MeshChange;
import dev.bustle.navigation.mesh.Plane;
import java.nio.IntBuffer;
import java.util.BitSet;
import java.util.List;

/**
 * Finds the routes that a change of the level has outdated, and orders new ones for their users.
 */
final class Rerouting {
  private final Routing routing;
  private final Agents agents;
  private boolean due;

  Rerouting(Routing routing) {
    this.routing = routing;
    agents = routing.agents;
  }

  boolean isDue() {
    return due;
  }

  void recall() {
    due = routing.table.all().stream().anyMatch(route -> route.staleness != Staleness.NONE);
  }

  /** Routes lose the changed triangles at once, and serve as they are until new ones are ready. */
  void note(MeshChange change, boolean opens) {
    requeueEnrolled();
    int[] triangles = change.triangles();
    for (Route route : routing.table.all()) {
      route.retired = true;
      boolean spots = touchesSpots(route, change);
      boolean touched = spots || change.linksChanged();
      for (int triangle : triangles) {
        touched |= routing.fields.erase(route, triangle);
      }
      if (touched || (opens && route.destination.blocked())) {
        outdate(route, spots ? Staleness.SPOTS : Staleness.FIELD);
      }
    }
    if (opens) {
      outdateDetours(change);
    }
  }

  /** Takes whole routes until it has so many members, and returns the work that it took. */
  int orderStale(int members) {
    if (!due) {
      return 0;
    }
    BitSet chosen = chooseStale(members);
    int ordered = 0;
    Party[] parties = new Party[chosen.length()];
    IntBuffer words = agents.ints();
    int numbers = agents.column(BANK_ROUTE);
    for (int slot = 0, held = agents.held(); slot < held; slot++) {
      if (!chosen.get(words.get(numbers + slot)) || isAtGoal(slot)) {
        continue;
      }
      Route route = routing.table.get(words.get(numbers + slot));
      Order order = route.staleness == Staleness.SPOTS ? Order.NEW_SPOTS : Order.NEW_ROUTE;
      Party waiting = routing.orders.of(routing.idOf(slot));
      if (waiting == null || (waiting.order == Order.NEW_ROUTE && order == Order.NEW_SPOTS)) {
        if (parties[route.number] == null) {
          parties[route.number] = routing.orders.open(route.key().goal(), order, Stage.QUEUED);
        }
        routing.orders.join(routing.idOf(slot), parties[route.number]);
        ordered++;
      }
    }
    chosen.stream().mapToObj(routing.table::get).forEach(route -> route.staleness = Staleness.NONE);
    return ordered / 2;
  }

  private BitSet chooseStale(int members) {
    BitSet chosen = new BitSet();
    int left = members;
    due = false;
    for (Route route : routing.table.all()) {
      if (route.staleness != Staleness.NONE && left > 0) {
        chosen.set(route.number);
        left -= route.members;
      } else if (route.staleness != Staleness.NONE) {
        due = true;
      }
    }
    return chosen;
  }

  private boolean isAtGoal(int slot) {
    return (agents.get(BANK_STATE, slot) & (STATE_ARRIVED | STATE_BLOCKED)) == STATE_ARRIVED;
  }

  /** Their searches and destinations were for the level as it was. */
  private void requeueEnrolled() {
    for (Party party : List.copyOf(routing.orders.at(Stage.ENROLLED))) {
      Party again = new Party(party.goal, party.order, Stage.URGENT, List.of());
      IntList ids = routing.orders.take(party, Integer.MAX_VALUE);
      for (int i = 0; i < ids.size(); i++) {
        routing.orders.join(ids.get(i), again);
      }
    }
  }

  private boolean touchesSpots(Route route, MeshChange change) {
    float zone = routing.frame.table(TABLE_ROUTES).floats().get(route.record() + ROUTE_ZONE);
    return gap(route.target(), change) <= (route.destination.isArea() ? 0 : zone);
  }

  /** A way through the change is at least as long as the straight lines to it and on from it. */
  private void outdateDetours(MeshChange change) {
    for (int slot = 0; slot < agents.held(); slot++) {
      Route route = routing.routeOf(slot);
      if (route == null || route.staleness != Staleness.NONE || isAtGoal(slot)) {
        continue;
      }
      double x = agents.x(slot);
      double z = agents.z(slot);
      double there =
          Plane.length(
              x - Plane.clamp(x, change.minX(), change.maxX()),
              z - Plane.clamp(z, change.minZ(), change.maxZ()));
      Target goal = route.key().goal();
      double onwards = Double.POSITIVE_INFINITY;
      for (int option = 0; option < goal.options(); option++) {
        onwards = Math.min(onwards, gap(goal.option(option), change));
      }
      if (there + onwards < routing.fields.cost(route, routing.triangleOf(slot), x, z)) {
        outdate(route, Staleness.FIELD);
      }
    }
  }

  private void outdate(Route route, Staleness staleness) {
    route.staleness = route.staleness == Staleness.SPOTS ? Staleness.SPOTS : staleness;
    due = true;
  }

  private static double gap(Target target, MeshChange change) {
    return Plane.length(
        Math.max(0, Math.max(change.minX() - target.maxX(), target.minX() - change.maxX())),
        Math.max(0, Math.max(change.minZ() - target.maxZ(), target.minZ() - change.maxZ())));
  }
}
