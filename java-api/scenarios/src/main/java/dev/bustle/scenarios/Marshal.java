package dev.bustle.scenarios;

import static java.util.Objects.requireNonNull;

import dev.bustle.navigation.Agent;
import dev.bustle.navigation.AgentStatus;
import dev.bustle.navigation.Arrival;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.Goal;
import dev.bustle.navigation.Vec3;
import dev.bustle.scenarios.bodies.Occupancy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/** Lets a scenario's agents in, sets them off when they are due, and sends them from leg to leg. */
final class Marshal {
  /** The random stream of the first tick's entrants. Later ticks count down from it. */
  private static final long ENTRANTS = -2;

  private final Cast cast;
  private final Crowd crowd;
  private final long seed;
  private final Map<Integer, Entrance> entrances = new HashMap<>();

  private Progress progress;
  private @Nullable List<Agent> entered;

  Marshal(Scenario scenario, Cast cast, Crowd crowd, long seed) {
    this.cast = cast;
    this.crowd = crowd;
    this.seed = seed;
    progress = new Progress(cast.size(), cast.parties().size());
    int first = 0;
    for (int g = 0; g < scenario.groups(); g++) {
      List<Vec3> places = cast.places(g);
      for (int i = 0; i < places.size(); i++) {
        enter(first + i, places.get(i));
      }
      first += scenario.plan().groups().get(g).count();
    }
    for (int p = 0; p < cast.parties().size(); p++) {
      Group group = cast.parties().get(p).group();
      if (group.flowsIn()) {
        entrances.put(p, new Entrance(scenario.floor(), group));
      }
    }
  }

  Progress progress() {
    return progress;
  }

  /** Lists the agents that have entered. The list is kept, since callers index it in loops. */
  List<Agent> entered() {
    if (entered == null) {
      entered = Arrays.stream(progress.agents).filter(Objects::nonNull).toList();
    }
    return entered;
  }

  void restore(Progress saved) {
    entered = null;
    progress = new Progress(saved);
  }

  /** Sets off those who are due by a time. One who finds no room to enter waits for it. */
  void dispatch(double seconds) {
    List<Integer> entering = new ArrayList<>();
    for (int p = 0; progress.waiting > 0 && p < progress.setOff.length; p++) {
      if (entrances.containsKey(p)) {
        if (isDue(p, seconds)) {
          entering.add(p);
        }
      } else {
        while (isDue(p, seconds)) {
          setOffNext(p);
        }
      }
    }
    if (!entering.isEmpty()) {
      admit(entering, seconds);
    }
  }

  private void admit(List<Integer> parties, double seconds) {
    Occupancy bodies = new Occupancy(0);
    for (int p : parties) {
      Envelope box = requireNonNull(entrances.get(p)).bounds();
      Vec3 corner = new Vec3(box.getMinX(), 0, box.getMinY());
      for (Agent agent : crowd.agentsIn(corner, new Vec3(box.getMaxX(), 0, box.getMaxY()))) {
        bodies.add(crowd.position(agent), crowd.settings(agent).radius());
      }
    }
    Random random = Seeds.random(seed, ENTRANTS - crowd.ticks());
    for (int p : parties) {
      Party party = cast.parties().get(p);
      while (isDue(p, seconds)) {
        Vec3 at = requireNonNull(entrances.get(p)).findRoom(bodies, random).orElse(null);
        if (at == null) {
          break;
        }
        bodies.add(at, party.group().radius());
        enter(party.numbers().get(progress.setOff[p]), at);
        setOffNext(p);
      }
    }
  }

  /** Notes who arrived in the last tick, and sends on those who have further to go. */
  void noteArrivals(double seconds) {
    for (Arrival arrival : crowd.arrivals()) {
      if (arrival.isBlocked() || !progress.holds(arrival.userId(), arrival.agent())) {
        continue;
      }
      int number = (int) arrival.userId();
      List<Goal> legs = cast.partyOf(number).legs();
      int leg = progress.legs[number];
      if (leg == legs.size() || !legs.get(leg).options().contains(arrival.goal())) {
        continue; // It followed an order from outside the scenario.
      }
      progress.legs[number] = ++leg;
      if (leg < legs.size()) {
        crowd.stop(arrival.agent()); // Or a leg that repeats the last would be no new order.
        crowd.configure(arrival.agent(), cast.settings(number, leg));
        crowd.send(arrival.agent(), legs.get(leg));
      } else {
        progress.arrivalTimes[number] = seconds;
        progress.arrived++;
      }
    }
  }

  private boolean isDue(int p, double seconds) {
    Party party = cast.parties().get(p);
    return progress.setOff[p] < party.numbers().size() && party.due(progress.setOff[p]) <= seconds;
  }

  private void enter(int number, Vec3 at) {
    Agent agent = crowd.add(at, cast.settings(number, 0));
    crowd.setUserId(agent, number);
    progress.agents[number] = agent;
    entered = null;
  }

  private void setOffNext(int p) {
    Party party = cast.parties().get(p);
    Agent agent = requireNonNull(progress.agents[party.numbers().get(progress.setOff[p]++)]);
    progress.waiting--;
    if (!party.legs().isEmpty() && crowd.status(agent) != AgentStatus.GONE) {
      crowd.send(agent, party.legs().get(0));
    }
  }
}
