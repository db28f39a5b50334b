package dev.bustle.navigation.crowd;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.navigation.crowd.state.TapeReader.require;

import dev.bustle.navigation.crowd.state.Agents;
import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.TriangleMesh;
import dev.bustle.support.Hashes;
import java.util.Arrays;
import java.util.BitSet;

/** Checks that agents read from a file are such as a crowd could have. */
final class AgentCheck {
  /** Twice what a caller may put on one spot. */
  private static final int MOST_IN_A_PILE = 4000;

  /** In metres, for rounding. */
  private static final double SLACK = 0.01;

  private final Simulation simulation;
  private final Agents agents;
  private final TriangleMesh mesh;

  AgentCheck(Simulation simulation) {
    this.simulation = simulation;
    agents = simulation.agents;
    mesh = simulation.mesh;
  }

  void run() {
    BitSet ids = new BitSet();
    IntList squares = new IntList();
    for (int slot = 0; slot < agents.held(); slot++) {
      if (agents.mode(slot) == MODE_GONE) {
        require(agents.get(BANK_ROUTE, slot) == 0, "the route of an agent that has gone");
        continue;
      }
      int id = agents.get(BANK_ID, slot);
      require(id >= 0 && id < simulation.roster.ids() && !ids.get(id), "an agent's id");
      ids.set(id);
      checkBody(slot);
      checkMotion(slot, id);
      checkPlace(slot);
      squares.add(squareOf(slot));
    }
    require(simulation.roster.left() >= 0, "the number who entered");
    require(simulation.largestRadius == 0 || simulation.largestRadius >= 0.05f, "a radius");
    int[] sorted = squares.toArray();
    Arrays.sort(sorted);
    for (int i = MOST_IN_A_PILE; i < sorted.length; i++) {
      require(sorted[i] != sorted[i - MOST_IN_A_PILE], "a pile of over 4,000 agents on one spot");
    }
  }

  private void checkBody(int slot) {
    float radius = agents.getFloat(BANK_RADIUS, slot);
    float top = agents.getFloat(BANK_TOP_SPEED, slot);
    require(radius >= 0.05f && radius <= simulation.largestRadius, "an agent's radius");
    require(top == 0 || (top >= 1e-4f && top / radius <= simulation.briskest), "an agent's speed");
  }

  private void checkMotion(int slot, int id) {
    float x = agents.getFloat(BANK_HEADING_X, slot);
    float z = agents.getFloat(BANK_HEADING_Z, slot);
    float speed = agents.getFloat(BANK_SPEED, slot);
    require(x * x + z * z < 1.001f && speed >= 0 && speed <= 4001, "an agent's velocity");
    require(
        isNear(agents.getFloat(BANK_WAYPOINT_X, slot), agents.getFloat(BANK_WAYPOINT_Z, slot))
            && isNear(agents.aim(id, AIM_X), agents.aim(id, AIM_Z)),
        "an agent's waypoint");
    require(agents.aim(id, AIM_LANE) >= 0 && agents.aim(id, AIM_LANE) <= 1, "an agent's lane");
    require(agents.mode(slot) == MODE_STILL || !agents.has(slot, STATE_DRIVEN), "an agent's state");
  }

  private void checkPlace(int slot) {
    int t = agents.get(BANK_TRIANGLE, slot);
    double x = agents.x(slot);
    double y = simulation.height(slot);
    double z = agents.z(slot);
    String what = "an agent's position";
    require(t >= 0 && t < mesh.triangleCount(), what);
    require(x >= mesh.minX() && x <= mesh.maxX() && z >= mesh.minZ() && z <= mesh.maxZ(), what);
    require(Math.abs(y) < 1e6, what);
    if (!agents.has(slot, STATE_CROSSING)) {
      require(!mesh.isVacant(t) && Math.abs(mesh.heightAt(t, x, z) - y) < FLOOR_GAP / 2, what);
      boolean inside = true;
      boolean beside = false;
      for (int edge = 3 * t; edge < 3 * t + 3; edge++) {
        inside &= mesh.side(edge, x, z) >= 0;
        beside |= mesh.squareToEdge(edge, x, z) < SLACK * SLACK;
      }
      double radius = agents.getFloat(BANK_RADIUS, slot);
      require((inside || beside) && mesh.clearance(t, x, z, radius) > radius / 2, what);
    }
  }

  /** Returns a hash of the square that an agent stands in, whose side is one or two diameters. */
  private int squareOf(int slot) {
    int size = Math.getExponent(agents.getFloat(BANK_RADIUS, slot)) + 2;
    long column = (long) Math.scalb(agents.x(slot) - mesh.minX(), -size);
    long row = (long) Math.scalb(agents.z(slot) - mesh.minZ(), -size);
    return (int) Hashes.mix(Hashes.mix(Hashes.mix(0, size), column), row);
  }

  private static boolean isNear(float x, float z) {
    return Math.abs(x) + Math.abs(z) < 1e6f;
  }
}
