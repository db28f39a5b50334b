package dev.bustle.navigation;

import static dev.bustle.bindings.Core.*;

import dev.bustle.navigation.crowd.Simulation;
import dev.bustle.navigation.crowd.state.Agents;
import dev.bustle.navigation.crowd.state.Roster;
import java.util.ArrayList;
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
    boolean hasGoal = agents.mode(slot) != MODE_STILL || simulation.awaitsRoute(slot);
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
    return new VisionBox(radius * (1 + VISION_GAP), 2 * radius);
  }

  AgentSettings settings(int slot) {
    return AgentSettings.defaults()
        .withSpeed(0)
        .withRadius(decimal(agents.getFloat(BANK_RADIUS, slot)))
        .withSpeed(decimal(agents.getFloat(BANK_TOP_SPEED, slot)))
        .withOnArrival(agents.has(slot, STATE_LEAVER) ? OnArrival.LEAVE : OnArrival.STAY);
  }

  private static double decimal(float value) {
    return Double.parseDouble(Float.toString(value));
  }
}
