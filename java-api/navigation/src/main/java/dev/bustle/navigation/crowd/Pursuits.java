package dev.bustle.navigation.crowd;

import static dev.bustle.bindings.Core.*;

import dev.bustle.navigation.Goal;
import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.crowd.route.Target;
import dev.bustle.navigation.crowd.state.Agents;
import dev.bustle.navigation.crowd.state.Roster;
import dev.bustle.navigation.crowd.state.Tape;
import dev.bustle.navigation.crowd.state.TapeReader;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Agents that follow others. One that is near its leader and sees it is driven straight at it. Any
 * other is routed to where the leader was, and again when that has become too wrong.
 */
public final class Pursuits {
  public static final double FARTHEST = 1000;

  /** In radii, beyond the distance that is kept. */
  private static final double SIGHT = 30;

  /** A follower closes this share of its lag in a second. */
  private static final double EAGERNESS = 2.5;

  /** The leader may stray from the route's end by this share of its distance. */
  private static final double STRAY = 0.25;

  /** Routes are renewed only on every so many ticks, so that followers share the search. */
  private static final int RENEWAL_TICKS = 4;

  /** Followers of one leader stand within this many radii, times the root of their number. */
  private static final double HUDDLE = 1.5;

  /** One that gets no nearer to a standing leader in the time to walk this many radii, settles. */
  private static final double PATIENCE = 10;

  /** It does so only within this many times the distance that it should keep. */
  private static final double NEAR_ENOUGH = 3;

  private static final class Pursuit {
    final int leader;
    final int generation;
    float distance;

    /** The nearest that it has got since the leader stopped, and when. */
    double nearest;

    double since;

    Pursuit(int leader, int generation) {
      this.leader = leader;
      this.generation = generation;
    }
  }

  private final Simulation simulation;
  private final Map<Integer, Pursuit> byFollower = new LinkedHashMap<>();

  Pursuits(Simulation simulation) {
    this.simulation = simulation;
  }

  boolean isEmpty() {
    return byFollower.isEmpty();
  }

  public boolean has(int id) {
    return !byFollower.isEmpty() && byFollower.containsKey(id);
  }

  /** Returns whether the agent did not follow this leader already. */
  boolean start(int id, int leader, float distance) {
    int generation = simulation.roster.generation(leader);
    Pursuit pursuit = byFollower.get(id);
    boolean isNew = pursuit == null || pursuit.leader != leader || pursuit.generation != generation;
    if (pursuit == null || isNew) {
      pursuit = new Pursuit(leader, generation);
      byFollower.put(id, pursuit);
    }
    pursuit.distance = distance;
    return isNew;
  }

  void cancel(int id) {
    if (!byFollower.isEmpty()) {
      byFollower.remove(id);
    }
  }

  void update() {
    Map<Integer, Integer> company = new HashMap<>();
    byFollower.values().forEach(pursuit -> company.merge(pursuit.leader, 1, Integer::sum));
    for (int id : List.copyOf(byFollower.keySet())) {
      Pursuit pursuit = Objects.requireNonNull(byFollower.get(id));
      int slot = simulation.roster.slotOf(id);
      int leader = simulation.roster.slotOf(pursuit.leader, pursuit.generation);
      if (leader == Roster.ABSENT) {
        simulation.stop(slot);
      } else if (!simulation.agents.has(slot, STATE_CROSSING)) {
        pursue(slot, leader, pursuit, company.getOrDefault(pursuit.leader, 1));
      }
    }
  }

  private void pursue(int slot, int leader, Pursuit pursuit, int company) {
    Agents agents = simulation.agents;
    double radius = agents.getFloat(BANK_RADIUS, slot);
    double touching = agents.getFloat(BANK_RADIUS, leader) + radius * (1 + 2 * PUSH_GAP);
    double kept = Math.max(pursuit.distance, touching + HUDDLE * radius * (Math.sqrt(company) - 1));
    double dx = agents.x(leader) - agents.x(slot);
    double dz = agents.z(leader) - agents.z(slot);
    double apart = Plane.length(dx, dz);
    if (agents.getFloat(BANK_SPEED, leader) > 0
        || apart < pursuit.nearest - radius
        || apart > pursuit.nearest + 4 * radius) {
      pursuit.nearest = apart;
      pursuit.since = simulation.time;
    }
    double tried = (simulation.time - pursuit.since) * agents.getFloat(BANK_TOP_SPEED, slot);
    boolean heldUp = company > 1 && apart < NEAR_ENOUGH * kept && tried > PATIENCE * radius;
    if (apart > kept + SIGHT * radius || !sees(slot, leader, radius)) {
      route(slot, leader, Math.max(STRAY * apart, 2 * radius));
    } else if (!heldUp && apart > kept + (agents.has(slot, STATE_ARRIVED) ? radius : 0)) {
      double speed = EAGERNESS * (apart - kept + radius / 4);
      simulation.steer(slot, dx / apart * speed, dz / apart * speed);
    } else {
      simulation.routing.halt(slot);
      agents.set(BANK_STATE, slot, agents.get(BANK_STATE, slot) | STATE_ARRIVED | STATE_REPORTED);
    }
  }

  private boolean sees(int slot, int leader, double radius) {
    Agents agents = simulation.agents;
    TriangleMesh mesh = simulation.mesh;
    boolean[] fits = {true};
    Spot end =
        mesh.walk(
            new Spot(agents.get(BANK_TRIANGLE, slot), agents.x(slot), agents.z(slot)),
            agents.x(leader),
            agents.z(leader),
            edge -> fits[0] &= mesh.admits(edge, radius));
    double height = mesh.heightAt(end.triangle(), end.x(), end.z());
    return fits[0]
        && end.x() == agents.x(leader)
        && end.z() == agents.z(leader)
        && Math.abs(height - simulation.height(leader)) < FLOOR_GAP;
  }

  private void route(int slot, int leader, double stray) {
    Agents agents = simulation.agents;
    TriangleMesh mesh = simulation.mesh;
    Target goal = simulation.routing.goalOf(slot);
    boolean outdated =
        goal == null
            || (simulation.ticks % RENEWAL_TICKS == 0
                && !simulation.routing.awaitsRoute(slot)
                && goal.distanceTo(agents.x(leader), agents.z(leader)) > stray);
    if (outdated) {
      Vec3 there =
          new Vec3(
              agents.x(leader) + mesh.originX(),
              simulation.height(leader) + mesh.originY(),
              agents.z(leader) + mesh.originZ());
      simulation.routing.redirect(slot, new Target(Goal.point(there), mesh));
    }
  }

  void write(Tape tape) {
    tape.putInt(byFollower.size());
    byFollower.forEach(
        (id, pursuit) -> {
          tape.putInt(id).putInt(pursuit.leader).putInt(pursuit.generation);
          tape.putFloat(pursuit.distance).putDouble(pursuit.nearest).putDouble(pursuit.since);
        });
  }

  void read(TapeReader tape) {
    byFollower.clear();
    for (int left = tape.count("the number of followers"); left > 0; left--) {
      int id = simulation.roster.readPresent(tape);
      Pursuit pursuit = new Pursuit(tape.anyInt(), tape.anyInt());
      pursuit.distance = tape.floatIn(0, FARTHEST, "a follower");
      pursuit.nearest = tape.real("a follower");
      pursuit.since = tape.real("a follower");
      byFollower.put(id, pursuit);
    }
  }
}
