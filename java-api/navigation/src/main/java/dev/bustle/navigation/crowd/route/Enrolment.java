package dev.bustle.navigation.crowd.route;

import static dev.bustle.bindings.Core.*;

import dev.bustle.navigation.crowd.state.Agents;
import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.Spot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Splits one party into those who can share routes, and finds or starts the routes of each. */
final class Enrolment {
  /** Radii are rounded up to 16 steps an octave, so that like sizes share a search. */
  private static final int RADIUS_STEP = 1 << 19;

  private static final int MEMBER_WORK = 1;
  private static final int PARTY_WORK = 30;
  private static final int ROOT_WORK = 30;
  private static final int BLOCKED_WORK = 500;

  private final Routing routing;
  private final Agents agents;
  private final Party party;
  private final Map<Destination.Key, Destination> destinations = new HashMap<>();
  private int work = PARTY_WORK;

  Enrolment(Routing routing, Party party) {
    this.routing = routing;
    this.party = party;
    agents = routing.agents;
  }

  /** Returns the work that it took. */
  int run(boolean hurried) {
    IntList slots = routing.slotsOf(routing.orders.take(party, Integer.MAX_VALUE));
    Shape shape = Shape.of(agents, slots);
    sortByKeys(slots)
        .forEach(
            (keys, alike) -> {
              List<Route> routes = new ArrayList<>();
              keys.forEach(key -> routes.add(routeFor(key, alike, hurried)));
              routing.enrol(alike, party.goal, party.order, routes, shape);
            });
    return work + slots.size() * MEMBER_WORK;
  }

  private Map<List<Destination.Key>, IntList> sortByKeys(IntList slots) {
    Map<List<Destination.Key>, IntList> sorted = new LinkedHashMap<>();
    IntList alike = slots;
    Access access = null;
    float lastRadius = 0;
    int lastRegion = -1;
    for (int i = 0; i < slots.size(); i++) {
      int slot = slots.get(i);
      float radius = agents.getFloat(BANK_RADIUS, slot);
      if (access == null || radius != lastRadius) {
        access = routing.terrain.of(rounded(radius));
        lastRegion = -1;
      }
      int region = access.region(agents.get(BANK_TRIANGLE, slot));
      if (region != lastRegion) {
        List<Destination.Key> keys = keysOf(slot, radius, region);
        alike = sorted.computeIfAbsent(keys, unused -> new IntList());
        lastRadius = radius;
        // At its own radius, which the next may share, an agent's region could be a larger one.
        lastRegion = keys.get(0).radius() == rounded(radius) ? region : -1;
      }
      alike.add(slot);
    }
    return sorted;
  }

  /** Takes the options that can be reached, at the agent's own radius if it must, or else all. */
  private List<Destination.Key> keysOf(int slot, float radius, int sharedRegion) {
    Spot start = routing.spotOf(slot);
    List<Destination.Key> open = reachable(keys(rounded(radius), sharedRegion), start);
    if (!open.isEmpty()) {
      return open;
    }
    List<Destination.Key> exact = keys(radius, routing.terrain.of(radius).region(start.triangle()));
    open = reachable(exact, start);
    return open.isEmpty() ? exact : open;
  }

  private List<Destination.Key> keys(float radius, int region) {
    return IntStream.range(0, party.goal.options())
        .mapToObj(option -> new Destination.Key(party.goal, option, radius, region))
        .toList();
  }

  private List<Destination.Key> reachable(List<Destination.Key> keys, Spot start) {
    return keys.stream().filter(key -> !destination(key, start).blocked()).toList();
  }

  private Destination destination(Destination.Key key, Spot start) {
    return destinations.computeIfAbsent(
        key,
        unused -> {
          for (Route route : routing.table.to(key.target())) {
            if (!route.retired && route.key().equals(key)) {
              return route.destination;
            }
          }
          Destination found = routing.destinationOf(key, start);
          work += found.blocked() ? BLOCKED_WORK : ROOT_WORK * found.roots().size();
          return found;
        });
  }

  private Route routeFor(Destination.Key key, IntList slots, boolean hurried) {
    List<Route> known = routing.table.to(key.target());
    int company =
        party.order == Party.Order.FRESH && !known.isEmpty() ? known.get(0).group.members() : 0;
    boolean small = slots.size() + company < Recipe.SMALL_PARTY;
    List<Integer> starts = small ? routing.trianglesOf(slots) : List.of();
    for (Route route : known) {
      boolean serves =
          route.coversRegion
              || (small && starts.stream().allMatch(t -> routing.fields.covers(route, t)));
      if (serves && !route.retired && !route.tolled && route.key().equals(key)) {
        return route;
      }
    }
    Destination destination = destination(key, routing.spotOf(slots.get(0)));
    return routing.table.add(destination, new Recipe(starts, Map.of(), small && hurried));
  }

  private static float rounded(float radius) {
    return Float.intBitsToFloat((Float.floatToIntBits(radius) + RADIUS_STEP - 1) & -RADIUS_STEP);
  }
}
