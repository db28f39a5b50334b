package dev.bustle.navigation;

import static dev.bustle.bindings.Core.*;

import dev.bustle.navigation.crowd.Simulation;
import dev.bustle.navigation.crowd.state.Agents;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;

/** Copies a value of every agent into a buffer, in the order of their indices. */
final class BulkReader {
  private final Simulation simulation;
  private final CrowdReader reader;
  private final Agents agents;

  BulkReader(Simulation simulation, CrowdReader reader) {
    this.simulation = simulation;
    this.reader = reader;
    agents = simulation.agents;
  }

  void positions(FloatBuffer out) {
    int at = claim(out, 3);
    for (int slot : simulation.roster.slotsById()) {
      if (slot >= 0) {
        out.put(at, agents.x(slot))
            .put(at + 1, simulation.height(slot))
            .put(at + 2, agents.z(slot));
        at += 3;
      }
    }
  }

  void waypoints(FloatBuffer out) {
    int at = claim(out, 2);
    for (int slot : simulation.roster.slotsById()) {
      if (slot >= 0) {
        out.put(at, agents.waypointX(slot)).put(at + 1, agents.waypointZ(slot));
        at += 2;
      }
    }
  }

  /** Copies headings, which {@code timesSpeed} makes velocities. */
  void headings(FloatBuffer out, boolean timesSpeed) {
    int at = claim(out, 2);
    FloatBuffer floats = agents.floats();
    int x = agents.column(BANK_HEADING_X);
    int z = agents.column(BANK_HEADING_Z);
    int speed = agents.column(BANK_SPEED);
    for (int slot : simulation.roster.slotsById()) {
      if (slot >= 0) {
        float scale = timesSpeed ? floats.get(speed + slot) : 1;
        out.put(at, floats.get(x + slot) * scale).put(at + 1, floats.get(z + slot) * scale);
        at += 2;
      }
    }
  }

  void column(int column, FloatBuffer out) {
    int at = claim(out, 1);
    FloatBuffer floats = agents.floats();
    int first = agents.column(column);
    for (int slot : simulation.roster.slotsById()) {
      if (slot >= 0) {
        out.put(at++, floats.get(first + slot));
      }
    }
  }

  void indices(IntBuffer out) {
    int at = claim(out, 1);
    int[] slots = simulation.roster.slotsById();
    for (int id = 0; id < slots.length; id++) {
      if (slots[id] >= 0) {
        out.put(at++, id);
      }
    }
  }

  void userIds(LongBuffer out) {
    int at = claim(out, 1);
    int[] slots = simulation.roster.slotsById();
    for (int id = 0; id < slots.length; id++) {
      if (slots[id] >= 0) {
        out.put(at++, simulation.roster.userId(id));
      }
    }
  }

  void groups(IntBuffer out) {
    int at = claim(out, 1);
    IntBuffer routes = simulation.frame.table(TABLE_ROUTES).ints();
    int route = agents.column(BANK_ROUTE);
    for (int slot : simulation.roster.slotsById()) {
      if (slot >= 0) {
        out.put(at++, routes.get(agents.ints().get(route + slot) * ROUTE_WORDS + ROUTE_GROUP) - 1);
      }
    }
  }

  void statuses(ByteBuffer out) {
    int at = claim(out, 1);
    for (int slot : simulation.roster.slotsById()) {
      if (slot >= 0) {
        @SuppressWarnings("EnumOrdinal") // The ordinal is what the API promises.
        int status = reader.status(slot).ordinal();
        out.put(at++, (byte) status);
      }
    }
  }

  /** Advances the buffer past this many values for each agent, and returns where they start. */
  private int claim(Buffer out, int values) {
    int present = simulation.roster.present();
    if (out.remaining() < values * present) {
      throw new IllegalArgumentException(
          "The buffer has room for %d values, and %d agents need %d. Clear it, or give a larger one."
              .formatted(out.remaining(), present, values * present));
    }
    int start = out.position();
    out.position(start + values * present);
    return start;
  }
}
