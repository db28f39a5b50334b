package dev.bustle.navigation.crowd;

import static dev.bustle.bindings.Core.*;

import dev.bustle.navigation.crowd.route.Orders;
import dev.bustle.navigation.crowd.route.Planner;
import dev.bustle.navigation.crowd.route.Target;
import dev.bustle.navigation.crowd.state.Agents;
import dev.bustle.support.Hashes;
import java.util.List;

/** An immutable copy of all that decides a crowd's future. */
public final class SavedState {
  private static final int[] HASHED_FLOATS = {
    BANK_HEADING_X,
    BANK_HEADING_Z,
    BANK_SPEED,
    BANK_RADIUS,
    BANK_TOP_SPEED,
    BANK_WAYPOINT_X,
    BANK_WAYPOINT_Z
  };

  private final long mesh;
  private final int[] agents;
  private final int[] generations;
  private final long[] userIds;
  private final long entered;
  private final Orders orders;
  private final List<Planner.SavedRoute> routes;
  private final long seed;
  private final long ticks;
  private final long steps;
  private final int flags;
  private final float largestRadius;
  private final float briskest;
  private final boolean extremesStale;
  private final boolean someoneIsLost;

  public SavedState(Simulation from) {
    mesh = from.mesh.fingerprint();
    generations = from.roster.save();
    agents = from.agents.save(generations.length);
    userIds = from.roster.saveUserIds();
    entered = from.roster.entered();
    orders = from.orders.copy();
    routes = from.planner.save();
    seed = from.seed;
    ticks = from.ticks;
    steps = from.steps;
    flags = from.frame.integer(FRAME_FLAGS);
    largestRadius = from.largestRadius;
    briskest = from.briskest;
    extremesStale = from.extremesStale;
    someoneIsLost = from.someoneIsLost;
  }

  public long ticks() {
    return ticks;
  }

  public boolean fits(Simulation simulation) {
    return mesh == simulation.mesh.fingerprint();
  }

  public void restoreInto(Simulation to) {
    to.agents.load(agents, generations.length);
    to.roster.load(generations, entered);
    to.roster.loadUserIds(userIds);
    to.orders.load(orders);
    to.planner.load(routes);
    to.seed = seed;
    to.ticks = ticks;
    to.steps = steps;
    to.frame.setInteger(FRAME_FLAGS, flags);
    to.largestRadius = largestRadius;
    to.briskest = briskest;
    to.extremesStale = extremesStale;
    to.someoneIsLost = someoneIsLost;
    to.keysStale = true;
  }

  /** Hashes agents in the order of their slots, which breaks ties and so is state too. */
  public static long hash(Simulation of) {
    Agents agents = of.agents;
    long hash = Hashes.mix(Hashes.mix(of.mesh.fingerprint(), of.steps), of.roster.entered());
    for (int slot = 0; slot < agents.held(); slot++) {
      if (agents.mode(slot) == MODE_GONE) {
        continue;
      }
      int id = agents.get(BANK_ID, slot);
      Target goal = of.goalOf(slot);
      hash = Hashes.mix(hash, ((long) id << 32) + of.roster.generation(id));
      hash = Hashes.mix(hash, goal == null ? 0 : goal.fingerprint());
      hash = Hashes.mix(hash, agents.get(BANK_STATE, slot));
      hash = Hashes.mix(hash, agents.get(BANK_TRIANGLE, slot));
      hash = Hashes.mix(hash, agents.get(BANK_ROUTE, slot));
      hash = mix(mix(mix(hash, agents.x(slot)), of.height(slot)), agents.z(slot));
      for (int column : HASHED_FLOATS) {
        hash = mix(hash, agents.getFloat(column, slot));
      }
      for (int word = 0; word < AIM_WORDS; word++) {
        hash = mix(hash, agents.aim(id, word));
      }
    }
    return hash;
  }

  /** Adding zero drops the sign of a zero, on which backends may differ and nothing depends. */
  private static long mix(long hash, float value) {
    return Hashes.mix(hash, Float.floatToIntBits(value + 0f));
  }
}
