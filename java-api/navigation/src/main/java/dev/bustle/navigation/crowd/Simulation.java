package dev.bustle.navigation.crowd;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.CrowdFrame;
import dev.bustle.navigation.AgentSettings;
import dev.bustle.navigation.OnArrival;
import dev.bustle.navigation.crowd.route.Planner;
import dev.bustle.navigation.crowd.route.Routing;
import dev.bustle.navigation.crowd.route.Target;
import dev.bustle.navigation.crowd.state.Agents;
import dev.bustle.navigation.crowd.state.Ground;
import dev.bustle.navigation.crowd.state.Habits;
import dev.bustle.navigation.crowd.state.Roster;
import dev.bustle.navigation.mesh.MeshEditor;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import org.jspecify.annotations.Nullable;

/** The state of a crowd, and the edits made to it between ticks. Arguments are already checked. */
public final class Simulation {
  /** A slower velocity is none, and the fastest is beyond any top speed. In metres a second. */
  private static final double SLOWEST = 1e-4;

  private static final double FASTEST = 1e4;

  /** The level as it is now. It is changed in place. */
  public final TriangleMesh mesh;

  public final CrowdFrame frame = new CrowdFrame();
  public final Agents agents;
  public final Roster roster;
  public final Habits habits = new Habits(frame);
  public final Routing routing;
  public final Pursuits pursuits;
  public final Arrivals arrivals = new Arrivals();
  public final Earthworks earthworks;
  final Ground ground;
  final Planner planner;

  public Rules rules;
  long ticks;
  long steps;
  double time;

  /** The whole second in which congestion was last reviewed. */
  long reviewed;

  /** The largest radius, and the most radii that anyone covers in a second. */
  float largestRadius;

  float briskest;

  /** Whether the two above may be too large, because an agent was removed or changed. */
  boolean extremesStale;

  /** Whether the cell keys no longer match the agents. */
  boolean keysStale = true;

  public Simulation(TriangleMesh level, int capacity, Rules rules) {
    this.rules = rules;
    MeshEditor editor = new MeshEditor(level);
    mesh = editor.mesh();
    agents = new Agents(frame, capacity);
    roster = new Roster(agents, capacity);
    ground = new Ground(mesh, frame);
    routing = new Routing(mesh, frame, agents, roster);
    pursuits = new Pursuits(this);
    planner = new Planner(routing, pursuits::has);
    earthworks = new Earthworks(this, editor);
  }

  public long ticks() {
    return ticks;
  }

  public double time() {
    return time;
  }

  public float height(int slot) {
    return mesh.isFlat() ? mesh.minY() : agents.y(slot);
  }

  /** Returns the goal that the caller gave, which a follower does not have. */
  public @Nullable Target goalOf(int slot) {
    return pursuits.has(idOf(slot)) ? null : routing.goalOf(slot);
  }

  /** Returns the new agent's id. */
  public int add(Spot spot, AgentSettings settings) {
    // Agents that come and go without a tick between must not pile up as dead slots.
    if (agents.held() > 2 * roster.present() + CROWD_BATCH) {
      agents.dropGone();
      roster.markStale();
    }
    int slot = roster.admit();
    place(slot, spot);
    describe(slot, settings);
    return idOf(slot);
  }

  public void remove(int slot) {
    planner.crossings.cancel(slot);
    stop(slot);
    roster.dismiss(idOf(slot));
    extremesStale = true;
    keysStale = true;
  }

  /** Moves an agent, which sets off afresh for the goal that it has. */
  public void teleport(int slot, Spot spot) {
    Target goal = routing.goalOf(slot);
    planner.crossings.cancel(slot);
    if (goal != null) {
      routing.send(slot, goal);
    }
    agents.setFloat(BANK_SPEED, slot, 0);
    place(slot, spot);
  }

  /** Changes an agent. If its radius changes, it must be teleported to where that fits. */
  public void configure(int slot, AgentSettings settings) {
    boolean left = agents.has(slot, STATE_LEAVER);
    float radius = agents.getFloat(BANK_RADIUS, slot);
    float speed = agents.getFloat(BANK_TOP_SPEED, slot);
    describe(slot, settings);
    Target goal = goalOf(slot);
    if (goal != null && left != agents.has(slot, STATE_LEAVER)) {
      routing.send(slot, goal);
    }
    extremesStale |= radius != (float) settings.radius() || speed != (float) settings.speed();
  }

  /** Repeating an order changes nothing, so a caller may give it on every tick. */
  public void send(int slot, Target goal) {
    if (!goal.equals(goalOf(slot))) {
      pursuits.cancel(idOf(slot));
      routing.send(slot, goal);
    }
  }

  public void stop(int slot) {
    pursuits.cancel(idOf(slot));
    routing.halt(slot);
  }

  public void drive(int slot, double velocityX, double velocityZ) {
    pursuits.cancel(idOf(slot));
    steer(slot, velocityX, velocityZ);
  }

  public void follow(int slot, int leaderSlot, double distance) {
    if (pursuits.start(idOf(slot), idOf(leaderSlot), (float) distance)) {
      routing.halt(slot);
    }
  }

  void steer(int slot, double velocityX, double velocityZ) {
    double speed = Plane.length(velocityX, velocityZ);
    if (!agents.has(slot, STATE_DRIVEN) || speed < SLOWEST) {
      routing.halt(slot);
    }
    if (speed >= SLOWEST) {
      routing.release(slot);
      double scale = Math.min(FASTEST / speed, 1);
      agents.set(BANK_STATE, slot, agents.get(BANK_STATE, slot) | STATE_DRIVEN);
      agents.setFloat(BANK_WAYPOINT_X, slot, (float) (velocityX * scale));
      agents.setFloat(BANK_WAYPOINT_Z, slot, (float) (velocityZ * scale));
    }
  }

  /** Takes note of an agent that the kernels have brought to its goal. */
  void report(int slot) {
    agents.set(BANK_STATE, slot, agents.get(BANK_STATE, slot) | STATE_REPORTED);
    Target target = routing.targetOf(slot);
    if (target != null && !pursuits.has(idOf(slot))) {
      arrivals.add(this, slot, target);
    }
    if (agents.mode(slot) == MODE_GONE) {
      pursuits.cancel(idOf(slot));
      planner.crossings.cancel(slot);
      routing.release(slot);
    }
  }

  void place(int slot, Spot spot) {
    float y = (float) mesh.heightAt(spot.triangle(), spot.x(), spot.z());
    agents.place(slot, spot.triangle(), (float) spot.x(), y, (float) spot.z());
    keysStale = true;
  }

  void refreshExtremes() {
    if (extremesStale) {
      largestRadius = 0;
      briskest = 0;
      for (int slot = 0; slot < agents.held(); slot++) {
        if (agents.mode(slot) != MODE_GONE) {
          noteExtremes(slot);
        }
      }
      extremesStale = false;
    }
  }

  private void noteExtremes(int slot) {
    float radius = agents.getFloat(BANK_RADIUS, slot);
    largestRadius = Math.max(largestRadius, radius);
    briskest = Math.max(briskest, agents.getFloat(BANK_TOP_SPEED, slot) / radius);
  }

  private void describe(int slot, AgentSettings settings) {
    agents.setFloat(BANK_RADIUS, slot, (float) settings.radius());
    agents.setFloat(BANK_TOP_SPEED, slot, (float) settings.speed() + 0f);
    int leaver = settings.onArrival() == OnArrival.LEAVE ? STATE_LEAVER : 0;
    agents.set(BANK_STATE, slot, (agents.get(BANK_STATE, slot) & ~STATE_LEAVER) | leaver);
    habits.set(
        idOf(slot),
        roster.ids(),
        settings.priority(),
        limit(settings.turnRate()),
        limit(settings.acceleration()));
    noteExtremes(slot);
  }

  private int idOf(int slot) {
    return agents.get(BANK_ID, slot);
  }

  private static float limit(double value) {
    return Double.isInfinite(value) ? 0 : (float) value;
  }
}
