package dev.bustle.navigation.crowd;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.CrowdFrame;
import dev.bustle.navigation.crowd.route.Orders;
import dev.bustle.navigation.crowd.route.Planner;
import dev.bustle.navigation.crowd.route.Target;
import dev.bustle.navigation.crowd.state.Agents;
import dev.bustle.navigation.crowd.state.MeshTables;
import dev.bustle.navigation.crowd.state.Roster;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import org.jspecify.annotations.Nullable;

/** The state of a crowd, and the edits made to it between ticks. Arguments are already checked. */
public final class Simulation {
  public final TriangleMesh mesh;
  public final CrowdFrame frame = new CrowdFrame();
  public final Agents agents;
  public final Roster roster;
  final Orders orders = new Orders();
  final Planner planner;

  long seed;
  long ticks;
  long steps;

  /** The largest radius, and the most radii that anyone covers in a second. */
  float largestRadius;

  float briskest;

  /** Whether the two above may be too large, because an agent was removed or changed. */
  boolean extremesStale;

  /** Whether the cell keys no longer match the agents. */
  boolean keysStale = true;

  volatile boolean someoneIsLost;

  public Simulation(TriangleMesh mesh, int capacity, long seed, boolean projected) {
    this.mesh = mesh;
    this.seed = seed;
    agents = new Agents(frame, capacity);
    roster = new Roster(agents, capacity);
    planner = new Planner(mesh, frame, agents, roster, orders);
    MeshTables.install(mesh, frame);
    frame.setInteger(
        FRAME_FLAGS,
        (mesh.isFlat() ? 0 : FLAG_SLOPED)
            | (mesh.isLayered() ? FLAG_LAYERED : 0)
            | (projected ? FLAG_PROJECTED : 0));
  }

  public long ticks() {
    return ticks;
  }

  /** Returns the new agent's id. */
  public int add(Spot spot, float radius, float speed, boolean leaves) {
    // Agents that come and go without a tick between must not pile up as dead slots.
    if (agents.held() > 2 * roster.present() + CROWD_BATCH) {
      agents.dropGone();
      roster.markStale();
    }
    int slot = roster.admit();
    place(slot, spot);
    describe(slot, radius, speed, leaves);
    return agents.get(BANK_ID, slot);
  }

  public void remove(int slot) {
    int id = agents.get(BANK_ID, slot);
    orders.set(id, null);
    roster.dismiss(id);
    extremesStale = true;
    keysStale = true;
  }

  /** Moves an agent, which sets off afresh for the goal that it has. */
  public void teleport(int slot, Spot spot) {
    Target goal = goalOf(slot);
    order(slot, goal);
    agents.setFloat(BANK_SPEED, slot, 0);
    place(slot, spot);
  }

  /** Changes an agent, at a spot where its new radius fits. */
  public void configure(int slot, Spot spot, float radius, float speed, boolean leaves) {
    if (radius != agents.getFloat(BANK_RADIUS, slot) || leaves != agents.has(slot, STATE_LEAVER)) {
      teleport(slot, spot);
    }
    describe(slot, radius, speed, leaves);
    extremesStale = true;
  }

  /** Repeating an order changes nothing, so a caller may give it on every tick. */
  public void send(int slot, Target goal) {
    if (!goal.equals(goalOf(slot))) {
      order(slot, goal);
    }
  }

  public void stop(int slot) {
    order(slot, null);
  }

  public boolean awaitsRoute(int slot) {
    return !orders.isEmpty() && orders.of(agents.get(BANK_ID, slot)) != null;
  }

  public float height(int slot) {
    return mesh.isFlat() ? mesh.minY() : agents.y(slot);
  }

  boolean needsPlanning() {
    return someoneIsLost || !orders.isEmpty();
  }

  void beginPlanning() {
    someoneIsLost = false;
    planner.begin();
  }

  void finishPlanning() {
    planner.finish(seed);
  }

  void refreshExtremes() {
    if (extremesStale) {
      largestRadius = 0;
      briskest = 0;
      for (int slot = 0; slot < agents.held(); slot++) {
        if (agents.mode(slot) != MODE_GONE) {
          noteExtremes(agents.getFloat(BANK_RADIUS, slot), agents.getFloat(BANK_TOP_SPEED, slot));
        }
      }
      extremesStale = false;
    }
  }

  public @Nullable Target goalOf(int slot) {
    Target ordered = orders.of(agents.get(BANK_ID, slot));
    return ordered != null ? ordered : planner.goalOf(slot);
  }

  private void order(int slot, @Nullable Target goal) {
    planner.halt(slot);
    orders.set(agents.get(BANK_ID, slot), goal);
  }

  private void place(int slot, Spot spot) {
    float y = (float) mesh.heightAt(spot.triangle(), spot.x(), spot.z());
    agents.place(slot, spot.triangle(), (float) spot.x(), y, (float) spot.z());
    keysStale = true;
  }

  private void describe(int slot, float radius, float speed, boolean leaves) {
    agents.setFloat(BANK_RADIUS, slot, radius);
    agents.setFloat(BANK_TOP_SPEED, slot, speed);
    int state = agents.get(BANK_STATE, slot) & ~STATE_LEAVER;
    agents.set(BANK_STATE, slot, state | (leaves ? STATE_LEAVER : 0));
    noteExtremes(radius, speed);
  }

  private void noteExtremes(float radius, float speed) {
    largestRadius = Math.max(largestRadius, radius);
    briskest = Math.max(briskest, speed / radius);
  }
}
