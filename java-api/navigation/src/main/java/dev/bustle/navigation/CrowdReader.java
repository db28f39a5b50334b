package dev.bustle.navigation;

import static dev.bustle.bindings.Core.*;

import dev.bustle.navigation.crowd.Simulation;
import dev.bustle.navigation.crowd.state.Agents;
import dev.bustle.navigation.crowd.state.Roster;
import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.function.IntConsumer;

/** Reads a crowd's columns out in the terms of the API. */
final class CrowdReader {
  private final Simulation simulation;
  private final Agents agents;
  private final Roster roster;

  CrowdReader(Simulation simulation) {
    this.simulation = simulation;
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

  Vec3 heading(int slot) {
    return new Vec3(
        agents.getFloat(BANK_HEADING_X, slot), 0, agents.getFloat(BANK_HEADING_Z, slot));
  }

  Vec3 velocity(int slot) {
    Vec3 heading = heading(slot);
    double speed = agents.getFloat(BANK_SPEED, slot);
    return new Vec3(heading.x() * speed, 0, heading.z() * speed);
  }

  void copyPositionsTo(FloatBuffer out) {
    forEachSlot(
        out, 3, slot -> out.put(agents.x(slot)).put(simulation.height(slot)).put(agents.z(slot)));
  }

  void copyIndicesTo(IntBuffer out) {
    forEachSlot(out, 1, slot -> out.put(agents.get(BANK_ID, slot)));
  }

  private void forEachSlot(Buffer out, int values, IntConsumer writer) {
    if (out.remaining() < values * roster.present()) {
      throw new IllegalArgumentException(
          "The buffer has room for %d values, and %d agents need %d. Clear it, or give a larger one."
              .formatted(out.remaining(), roster.present(), values * roster.present()));
    }
    for (int id = 0; id < roster.ids(); id++) {
      int slot = roster.slotOf(id);
      if (slot != Roster.ABSENT) {
        writer.accept(slot);
      }
    }
  }
}
