package dev.bustle.navigation.crowd.route;

import static dev.bustle.bindings.Core.*;

import dev.bustle.navigation.crowd.route.Party.Order;
import dev.bustle.navigation.crowd.state.Agents;
import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.Spot;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Sets the members of a party whose routes are ready on their way, as far as the work allows. */
final class Departure {
  // Work for one agent: to put it on a route, to give it a spot and a lane, to measure one route.
  static final int START_WORK = 2;
  static final int PLACE_WORK = 18;
  private static final int OPTION_WORK = 2;
  private static final int PARTY_WORK = 10;

  /** Nearer to its goal than this many radii, an agent needs its spot at once. */
  private static final int NEAR = 40;

  /** Those who choose between options at one time keep their shape, so they are not too few. */
  private static final int FEWEST_CHOOSING = 4096;

  private final Routing routing;
  private final Agents agents;
  private final IntPredicate isFollower;

  Departure(Routing routing, IntPredicate isFollower) {
    this.routing = routing;
    this.isFollower = isFollower;
    agents = routing.agents;
  }

  /**
   * Returns the work that it took. If {@code pressed}, those who stand set off first, and get their
   * spots and lanes in a later tick.
   */
  int run(Party party, long seed, int allowance, boolean pressed) {
    return PARTY_WORK
        + (party.routes.size() > 1
            ? choose(party, allowance)
            : go(party, seed, allowance, pressed && party.order == Order.FRESH));
  }

  /** Moves each member into a party for the route that is shortest from where it stands. */
  private int choose(Party party, int allowance) {
    List<Route> routes = party.routes;
    int each = OPTION_WORK * routes.size();
    IntList slots =
        routing.slotsOf(routing.orders.take(party, Math.max(allowance / each, FEWEST_CHOOSING)));
    List<IntList> shares = Stream.generate(IntList::new).limit(routes.size()).toList();
    for (int i = 0; i < slots.size(); i++) {
      shares.get(nearest(routes, routing.spotOf(slots.get(i)))).add(slots.get(i));
    }
    for (int option = 0; option < routes.size(); option++) {
      IntList share = shares.get(option);
      if (!share.isEmpty()) {
        List<Route> chosen = List.of(routes.get(option));
        routing.enrol(share, party.goal, party.order, chosen, Shape.of(agents, share));
      }
    }
    return each * slots.size();
  }

  private int nearest(List<Route> routes, Spot from) {
    int nearest = 0;
    double least = Double.POSITIVE_INFINITY;
    for (int option = 0; option < routes.size(); option++) {
      Route route = routes.get(option);
      Spot end = route.destination.roots().get(0);
      double cost =
          route.destination.blocked()
              ? route.target().distanceTo(end.x(), end.z())
              : routing.fields.cost(route, from.triangle(), from.x(), from.z());
      if (cost < least) {
        least = cost;
        nearest = option;
      }
    }
    return nearest;
  }

  private int go(Party party, long seed, int allowance, boolean hasty) {
    Route route = party.routes.get(0);
    int joining = party.order == Order.FRESH || route.group.members() == 0 ? party.members : 0;
    route.group.describe(routing.frame.table(TABLE_ROUTES), route, joining);
    int groupSize = Math.max(route.group.members() + joining, party.shape.count());
    Formation formation = new Formation(routing, route, party.shape, groupSize, seed);

    int each = START_WORK + (hasty || party.order == Order.NEW_ROUTE ? 0 : PLACE_WORK);
    IntList ids = routing.orders.take(party, 1 + allowance / each);
    int[] slots = routing.roster.slotsById();
    Party unplaced = new Party(party.goal, Order.NEW_SPOTS, Party.Stage.ENROLLED, party.routes);
    unplaced.shape = party.shape;
    float zone = routing.frame.table(TABLE_ROUTES).floats().get(route.record() + ROUTE_ZONE);
    double near = NEAR * route.key().radius() + (route.destination.isArea() ? 0 : zone);
    int work = START_WORK * ids.size();
    for (int i = 0; i < ids.size(); i++) {
      int id = ids.get(i);
      int slot = slots[id];
      Route old = routing.routeOf(slot);
      boolean settled = old != null && isSettled(slot, old, route);
      boolean keepsSpot = old != null && party.order == Order.NEW_ROUTE && endAlike(old, route);
      routing.assign(slot, route);
      routing.orders.withdraw(id);
      if (settled) {
        continue;
      }
      setOff(slot, route);
      if (keepsSpot) {
        continue;
      }
      boolean canWait =
          party.order == Order.NEW_ROUTE
              ? work > allowance
              : hasty
                  && (work > allowance
                      || route.target().distanceTo(agents.x(slot), agents.z(slot)) > near);
      if (canWait) {
        formation.placeRoughly(id);
        routing.orders.join(id, unplaced);
      } else {
        formation.place(slot);
        work += PLACE_WORK;
      }
    }
    return work;
  }

  /** One that has arrived stays, and so does one that was blocked and would be again just there. */
  private boolean isSettled(int slot, Route old, Route route) {
    if (!agents.has(slot, STATE_ARRIVED) || old.group != route.group) {
      return false;
    }
    Spot before = old.destination.roots().get(0);
    Spot after = route.destination.roots().get(0);
    boolean sameEnd =
        route.destination.blocked()
            && Plane.length(after.x() - before.x(), after.z() - before.z()) < route.key().radius();
    return !old.destination.blocked() || sameEnd;
  }

  private static boolean endAlike(Route old, Route route) {
    return old.group == route.group && !old.destination.blocked() && !route.destination.blocked();
  }

  private void setOff(int slot, Route route) {
    int state = (agents.get(BANK_STATE, slot) & Routing.LASTING) | MODE_WALKING | STATE_DUE;
    if (route.destination.blocked()) {
      state |= STATE_BLOCKED;
    } else if (agents.has(slot, STATE_LEAVER) && !isFollower.test(routing.idOf(slot))) {
      state |= STATE_LEAVES;
    }
    agents.set(BANK_STATE, slot, state);
  }
}
