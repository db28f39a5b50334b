package dev.bustle.navigation;

import static dev.bustle.bindings.Core.*;

import dev.bustle.navigation.crowd.Simulation;
import dev.bustle.navigation.crowd.Vicinity;
import dev.bustle.navigation.crowd.route.Itinerary;
import dev.bustle.navigation.crowd.state.Agents;
import dev.bustle.navigation.crowd.state.Habits;
import dev.bustle.navigation.crowd.state.Roster;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Reads one agent's columns out in the terms of the API. */
final class CrowdReader {
  private final Simulation simulation;
  private final NavMesh level;
  private final Agents agents;
  private final Roster roster;

  CrowdReader(Simulation simulation, NavMesh level) {
    this.simulation = simulation;
    this.level = level;
    agents = simulation.agents;
    roster = simulation.roster;
  }

  AgentStatus status(int slot) {
    if (slot == Roster.ABSENT || agents.mode(slot) == MODE_GONE) {
      return AgentStatus.GONE;
    }
    if (agents.has(slot, STATE_ARRIVED)) {
      return agents.has(slot, STATE_BLOCKED) ? AgentStatus.BLOCKED : AgentStatus.ARRIVED;
    }
    boolean hasGoal =
        agents.mode(slot) != MODE_STILL
            || agents.has(slot, STATE_DRIVEN | STATE_CROSSING)
            || simulation.routing.awaitsRoute(slot)
            || simulation.pursuits.has(agents.get(BANK_ID, slot));
    boolean moves = agents.getFloat(BANK_TOP_SPEED, slot) > 0;
    return hasGoal && moves ? AgentStatus.WALKING : AgentStatus.IDLE;
  }

  int count(AgentStatus wanted) {
    int count = 0;
    for (int slot = 0; slot < agents.held(); slot++) {
      count += status(slot) == wanted ? 1 : 0;
    }
    return count;
  }

  List<Agent> all() {
    List<Agent> all = new ArrayList<>(roster.present());
    for (int id = 0; id < roster.ids(); id++) {
      if (roster.slotOf(id) != Roster.ABSENT) {
        all.add(new Agent(id, roster.generation(id)));
      }
    }
    return all;
  }

  List<Agent> inBox(Vec3 corner, Vec3 opposite) {
    Vec3 a = level.toLocal(corner);
    Vec3 b = level.toLocal(opposite);
    Vicinity box =
        new Vicinity(
            Math.min(a.x(), b.x()),
            Math.min(a.z(), b.z()),
            Math.max(a.x(), b.x()),
            Math.max(a.z(), b.z()));
    return Arrays.stream(box.idsIn(simulation))
        .mapToObj(id -> new Agent(id, roster.generation(id)))
        .toList();
  }

  Vec3 position(int slot) {
    return level.toWorld(agents.x(slot), simulation.height(slot), agents.z(slot));
  }

  Vec3 heading(int slot) {
    return new Vec3(
        agents.getFloat(BANK_HEADING_X, slot), 0, agents.getFloat(BANK_HEADING_Z, slot));
  }

  Vec3 velocity(int slot) {
    Vec3 heading = heading(slot);
    double speed = agents.getFloat(BANK_SPEED, slot);
    return new Vec3(heading.x() * speed, 0, heading.z() * speed);
  }

  Vec3 waypoint(int slot) {
    return level.toWorld(agents.waypointX(slot), simulation.height(slot), agents.waypointZ(slot));
  }

  VisionBox visionBox(int slot) {
    double radius = agents.getFloat(BANK_RADIUS, slot);
    return new VisionBox(radius * (1 + simulation.rules.gait().visionGap()), 2 * radius);
  }

  List<Vec3> route(int slot) {
    List<Vec3> points = new ArrayList<>();
    for (Vec3 point : Itinerary.ahead(simulation.routing, slot)) {
      points.add(level.toWorld(point.x(), point.y(), point.z()));
    }
    if (!points.isEmpty()) {
      points.add(0, position(slot));
    }
    return points;
  }

  List<Arrival> arrivals() {
    return simulation.arrivals.all().stream()
        .map(
            entry ->
                new Arrival(
                    new Agent(entry.id, entry.generation),
                    entry.userId,
                    entry.target.goal(),
                    entry.time,
                    level.toWorld(entry.x, entry.y, entry.z),
                    entry.blocked))
        .sorted(Comparator.comparingDouble(Arrival::time).thenComparingInt(a -> a.agent().index()))
        .toList();
  }

  AgentSettings settings(int slot) {
    Habits habits = simulation.habits;
    int id = agents.get(BANK_ID, slot);
    double radius = decimal(agents.getFloat(BANK_RADIUS, slot));
    double speed = decimal(agents.getFloat(BANK_TOP_SPEED, slot));
    return AgentSettings.defaults()
        .withRadius(radius)
        .withSpeed(Math.min(speed, AgentSettings.topSpeed(radius)))
        .withOnArrival(agents.has(slot, STATE_LEAVER) ? OnArrival.LEAVE : OnArrival.STAY)
        .withPriority((int) habits.get(id, HABIT_PRIORITY))
        .withTurnRate(limit(habits.get(id, HABIT_TURN_RATE)))
        .withAcceleration(limit(habits.get(id, HABIT_ACCELERATION)));
  }

  private static double limit(float value) {
    return value == 0 ? Double.POSITIVE_INFINITY : decimal(value);
  }

  private static double decimal(float value) {
    return Double.parseDouble(Float.toString(value));
  }
}
