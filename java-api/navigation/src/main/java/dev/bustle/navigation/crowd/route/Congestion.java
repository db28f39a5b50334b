package dev.bustle.navigation.crowd.route;

import static dev.bustle.bindings.Core.*;

import dev.bustle.navigation.crowd.route.Forecast.Delay;
import dev.bustle.navigation.crowd.state.Agents;
import dev.bustle.navigation.crowd.state.Gait;
import dev.bustle.navigation.crowd.state.Tape;
import dev.bustle.navigation.crowd.state.TapeReader;
import dev.bustle.navigation.mesh.IntList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Reroutes round queues before they form. Each review forecasts the waits, moves those who gain
 * most by another known route, and starts searches that shun the worst portals for the next review.
 */
final class Congestion {
  /** A larger crowd takes turns. */
  private static final int MOST_REVIEWED = 1024;

  /** An agent changes its route only to save this many seconds, and this share of its time. */
  private static final float LEAST_GAIN = 3;

  private static final float LEAST_SHARE = 0.1f;

  /** One that has already gone out of its way needs a far better reason, or it would dither. */
  private static final float LEAST_SHARE_AGAIN = 0.5f;

  /** A review starts this many corridors' worth of searches. A whole region counts as a party. */
  private static final int SEARCH_QUOTA = 8 * Recipe.SMALL_PARTY;

  private final Routing routing;
  private final Agents agents;
  private final List<Route> proposals = new ArrayList<>();

  Congestion(Routing routing) {
    this.routing = routing;
    agents = routing.agents;
  }

  void review(Gait gait, long review) {
    if (proposals.stream().anyMatch(route -> !route.isReady())) {
      return;
    }
    IntList walking = walking();
    int weight = Math.max((walking.size() + MOST_REVIEWED - 1) / MOST_REVIEWED, 1);
    List<Trip> trips = new ArrayList<>();
    for (int i = (int) (review % weight); i < walking.size(); i += weight) {
      int slot = walking.get(i);
      trips.add(new Trip(routing, slot, routing.table.get(agents.get(BANK_ROUTE, slot)), gait));
    }
    Forecast forecast = new Forecast(trips, weight);
    List<Delay> delays =
        trips.stream()
            .map(trip -> forecast.delay(trip, trip))
            .filter(delay -> delay.seconds() > LEAST_GAIN)
            .sorted(Comparator.comparingDouble(delay -> -delay.total()))
            .toList();

    Map<Route, IntList> movers = new LinkedHashMap<>();
    Map<Destination.Key, List<Delay>> held = new LinkedHashMap<>();
    Map<Integer, Float> tolls = new HashMap<>();
    for (Delay delay : delays) {
      boolean minds = delay.seconds() > worthwhile(delay);
      Trip better = minds ? bestTrip(delay, forecast, gait) : delay.trip();
      if (better != delay.trip()) {
        forecast.rebook(better, delay.trip());
        movers.computeIfAbsent(better.route, unused -> new IntList()).add(better.slot);
        continue;
      }
      tolls.merge(delay.portal(), delay.seconds() * better.speed, Math::max);
      if (minds) {
        held.computeIfAbsent(keyOf(better, 0), unused -> new ArrayList<>()).add(delay);
      }
    }
    movers.forEach(this::move);
    forget();
    propose(new ArrayList<>(held.values()), tolls, review);
  }

  void forget() {
    proposals.forEach(routing.table::unpin);
    proposals.clear();
  }

  void write(Tape tape) {
    tape.putInt(proposals.size());
    proposals.forEach(route -> tape.putInt(route.number));
  }

  void read(TapeReader tape) {
    proposals.clear();
    for (int left = tape.count("the number of detours"); left > 0; left--) {
      keep(routing.table.get(tape.anyInt()));
    }
  }

  private IntList walking() {
    IntList slots = new IntList();
    for (int slot : routing.roster.slotsById()) {
      Route route = slot >= 0 && agents.mode(slot) == MODE_WALKING ? routing.routeOf(slot) : null;
      if (route != null
          && !agents.has(slot, STATE_CROSSING)
          && agents.getFloat(BANK_TOP_SPEED, slot) > 0
          && routing.fields.covers(route, routing.triangleOf(slot))) {
        slots.add(slot);
      }
    }
    return slots;
  }

  private static float worthwhile(Delay delay) {
    float share = delay.trip().route.tolled ? LEAST_SHARE_AGAIN : LEAST_SHARE;
    return Math.max(LEAST_GAIN, share * delay.total());
  }

  private Trip bestTrip(Delay delay, Forecast forecast, Gait gait) {
    Trip booked = delay.trip();
    Trip best = booked;
    float toBeat = delay.total() - worthwhile(delay);
    int options = routing.awaitsRoute(booked.slot) ? 0 : booked.route.key().goal().options();
    for (int option = 0; option < options; option++) {
      Destination.Key key = keyOf(booked, option);
      for (Route route : routing.table.to(key.target())) {
        if (route != booked.route
            && !route.retired
            && route.key().equals(key)
            && route.destination.blocked() == booked.route.destination.blocked()
            && routing.fields.covers(route, routing.triangleOf(booked.slot))) {
          Trip trip = new Trip(routing, booked.slot, route, gait);
          float total = forecast.delay(trip, booked).total();
          // The route that others already use wins a near tie, so that copies of it die out.
          float bias = route.members == 0 ? 1 : 0;
          if (total + bias < toBeat) {
            best = trip;
            toBeat = total + bias;
          }
        }
      }
    }
    return best;
  }

  private Destination.Key keyOf(Trip trip, int option) {
    Destination.Key key = trip.route.key();
    int region = routing.terrain.of(key.radius()).region(routing.triangleOf(trip.slot));
    return new Destination.Key(key.goal(), option, key.radius(), region);
  }

  private void move(Route route, IntList slots) {
    Shape shape = Shape.of(agents, slots);
    routing.enrol(slots, route.key().goal(), Party.Order.NEW_ROUTE, List.of(route), shape);
  }

  private void propose(List<List<Delay>> held, Map<Integer, Float> tolls, long review) {
    Collections.rotate(held, (int) (review * 7 % Math.max(held.size(), 1)));
    int quota = SEARCH_QUOTA;
    for (int i = 0; i < held.size() && quota > 0; i++) {
      IntList slots = new IntList();
      held.get(i).forEach(delay -> slots.add(delay.trip().slot));
      Trip first = held.get(i).get(0).trip();
      boolean small = !first.route.coversRegion && slots.size() < Recipe.SMALL_PARTY;
      Recipe recipe = new Recipe(small ? routing.trianglesOf(slots) : List.of(), tolls, false);
      for (int option = 0; option < first.route.key().goal().options(); option++) {
        Destination destination =
            routing.destinationOf(keyOf(first, option), routing.spotOf(first.slot));
        Route route = routing.table.add(destination, recipe);
        route.tolled = true;
        keep(route);
        quota -= small ? 1 : Recipe.SMALL_PARTY;
      }
    }
  }

  private void keep(Route route) {
    route.pins++;
    proposals.add(route);
  }
}
