package dev.bustle.navigation.crowd.route;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The queues that would form if everyone kept to their routes, long before they do. */
final class Forecast {
  /** The worst wait on a trip, in seconds, and the portal where it is. */
  record Delay(Trip trip, float seconds, int portal) {
    float total() {
      return trip.alone + seconds;
    }
  }

  private final Map<Integer, Gate> gates = new HashMap<>();

  /** Each trip stands for {@code weight} agents. */
  Forecast(List<Trip> trips, int weight) {
    for (Trip trip : trips) {
      for (int i = 0; i < trip.narrows.length; i++) {
        gate(trip.narrows[i]).book(trip.comes[i], weight * trip.takes(i));
      }
    }
    gates.values().forEach(Gate::close);
  }

  /** Waits at narrows in a row overlap, so only the longest counts. */
  Delay delay(Trip trip, Trip booked) {
    float worst = 0;
    int portal = -1;
    for (int i = 0; i < trip.narrows.length; i++) {
      Gate gate = gate(trip.narrows[i]);
      int place = trip == booked ? i : placeIn(booked, trip.narrows[i]);
      float wait =
          place < 0
              ? gate.waitAtEnd(trip.comes[i])
              : gate.waitInTurn(booked.comes[place]) + booked.comes[place] - trip.comes[i];
      if (wait > worst) {
        worst = wait;
        portal = trip.narrows[i];
      }
    }
    return new Delay(trip, worst, portal);
  }

  /** Books a trip that is taken in place of another. */
  void rebook(Trip trip, Trip booked) {
    for (int i = 0; i < trip.narrows.length; i++) {
      if (placeIn(booked, trip.narrows[i]) < 0) {
        gate(trip.narrows[i]).addLatecomer(trip.takes(i));
      }
    }
  }

  private Gate gate(int portal) {
    return gates.computeIfAbsent(portal, unused -> new Gate());
  }

  private static int placeIn(Trip trip, int portal) {
    int place = trip.narrows.length - 1;
    while (place >= 0 && trip.narrows[place] != portal) {
      place--;
    }
    return place;
  }
}
