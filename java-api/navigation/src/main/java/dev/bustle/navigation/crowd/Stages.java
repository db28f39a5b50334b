package dev.bustle.navigation.crowd;

import static dev.bustle.bindings.Core.*;

import dev.bustle.backend.Backend;
import dev.bustle.bindings.CrowdFrame;
import dev.bustle.bindings.Isa;
import dev.bustle.navigation.Waypoints;
import dev.bustle.navigation.crowd.kernel.Frame;
import dev.bustle.navigation.crowd.kernel.Kernels;
import dev.bustle.navigation.crowd.route.Slots;
import dev.bustle.navigation.crowd.state.CellGrid;
import java.nio.IntBuffer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The stages of one step, in order: {@link #prepare}, {@link #sort}, {@link #aim}, {@link #steer}
 * and {@link #conclude}. The middle three come in shares that may run at once, and any number of
 * shares gives the same result.
 */
public final class Stages {
  /** Every share of the sort reads every key, so more than this cost more than they save. */
  static final int MOST_SORT_SHARES = 8;

  /** Ranks rotate this often, which upsets a jam that has found a balance. */
  private static final int STEPS_PER_RANKING = 600;

  /** The kernels that take a batch from its neighbours to its new cells, while it is in cache. */
  private static final int[] STEERING = {
    CROWD_NEIGHBOURS,
    CROWD_AVOIDANCE,
    CROWD_CONTACT_PUSH,
    CROWD_WALLS,
    CROWD_CONTACT_LIMIT,
    CROWD_MOVEMENT,
    CROWD_CELL_KEYS
  };

  private final Simulation simulation;
  private final CrowdFrame frame;
  private final int[] firstCellOfShare = new int[MOST_SORT_SHARES + 1];
  private @Nullable Isa isa;
  private Frame view;
  private final Slots slots;

  /** For each batch of the step that is not yet concluded, whether someone in it arrived. */
  private boolean[] hasArrivals = {};

  private boolean concluded = true;

  public Stages(Simulation simulation) {
    this.simulation = simulation;
    frame = simulation.frame;
    view = new Frame(frame);
    slots = new Slots(simulation.routing);
  }

  public void use(Backend backend) {
    isa = backend.isNative() ? Isa.valueOf(backend.isa().toUpperCase(Locale.ROOT)) : null;
  }

  /** Runs one kernel on the frame of the latest step. */
  public int run(int kernel, int from, int to) {
    return Kernels.ofThread().run(isa, kernel, view, from, to);
  }

  public void prepare(float dt, int sortShares) {
    conclude();
    concluded = false;
    installRules();
    if (simulation.rules.waypoints() == Waypoints.SLOTS) {
      slots.reserve(simulation.largestRadius);
    }
    int held = simulation.agents.held();
    if (hasArrivals.length <= held / CROWD_BATCH) {
      hasArrivals = new boolean[1 + 2 * held / CROWD_BATCH];
    }
    frame.setInteger(FRAME_HELD, held);
    fitGrids(held);
    splitCells(held, sortShares);
    simulation.agents.swapBanks();
    frame.setInteger(FRAME_RANK_SHIFT, 7 * (int) (simulation.steps / STEPS_PER_RANKING));
    frame.setInteger(FRAME_PHASE, (int) (simulation.steps++ % WAYPOINT_PERIOD));
    frame.setReal(FRAME_DT, dt);
    simulation.time += dt;
    view = new Frame(frame);
    simulation.roster.markStale();
  }

  public void sort(int share) {
    int from = firstCellOfShare[share];
    int to = firstCellOfShare[share + 1];
    run(CROWD_CELL_SORT, from, to);
    if (to > frame.integer(FRAME_CELL_MASK)) {
      simulation.agents.setHeld(frame.table(TABLE_CELLS).ints().get(to));
    }
  }

  void aim(int share, int shares) {
    int held = simulation.agents.held();
    for (int from = share * CROWD_BATCH; from < held; from += shares * CROWD_BATCH) {
      int to = Math.min(from + CROWD_BATCH, held);
      run(CROWD_REORDER, from, to);
      if (run(CROWD_WAYPOINTS, from, to) > 0) {
        simulation.planner.noteLost();
      }
    }
  }

  void steer(int share, int shares) {
    int held = simulation.agents.held();
    for (int from = share * CROWD_BATCH; from < held; from += shares * CROWD_BATCH) {
      for (int kernel : STEERING) {
        if (run(kernel, from, Math.min(from + CROWD_BATCH, held)) > 0) {
          hasArrivals[from / CROWD_BATCH] = true;
        }
      }
    }
  }

  /** Reports the step's arrivals and moves those on links, unless that has been done. */
  void conclude() {
    if (concluded) {
      return;
    }
    concluded = true;
    for (int batch = 0; batch < hasArrivals.length; batch++) {
      if (hasArrivals[batch]) {
        hasArrivals[batch] = false;
        reportArrivals(batch * CROWD_BATCH);
      }
    }
    if (!simulation.planner.crossings.isEmpty()) {
      simulation.planner.crossings.advance(frame.real(FRAME_DT), simulation.earthworks::land);
      simulation.keysStale = true;
    }
  }

  private void reportArrivals(int from) {
    IntBuffer words = simulation.agents.ints();
    int states = simulation.agents.column(BANK_STATE);
    for (int slot = from, to = Math.min(from + CROWD_BATCH, simulation.agents.held());
        slot < to;
        slot++) {
      if ((words.get(states + slot) & (STATE_ARRIVED | STATE_REPORTED)) == STATE_ARRIVED) {
        simulation.report(slot);
      }
    }
  }

  private void installRules() {
    simulation.rules.gait().install(frame);
    frame.setInteger(
        FRAME_FLAGS,
        simulation.rules.flags()
            | (simulation.mesh.isFlat() ? 0 : FLAG_SLOPED)
            | (simulation.mesh.isLayered() ? FLAG_LAYERED : 0)
            | (simulation.habits.inUse() ? FLAG_HABITS : 0));
  }

  private void fitGrids(int held) {
    float radius = simulation.largestRadius == 0 ? 1 : simulation.largestRadius;
    simulation.ground.fit(radius);
    int maskBefore = frame.integer(FRAME_CELL_MASK);
    int rowsBefore = frame.integer(FRAME_ROWS_PER_METRE);
    CellGrid.install(simulation.mesh, held, radius, simulation.rules.gait(), frame);
    if (simulation.keysStale
        || maskBefore != frame.integer(FRAME_CELL_MASK)
        || rowsBefore != frame.integer(FRAME_ROWS_PER_METRE)) {
      view = new Frame(frame);
      run(CROWD_CELL_KEYS, 0, held);
      simulation.keysStale = false;
    }
  }

  /** Agents are still almost sorted, so evenly spaced ones mark out shares of equal work. */
  private void splitCells(int held, int shares) {
    IntBuffer words = frame.table(TABLE_AGENTS).ints();
    int keys = AGENT_KEY * frame.integer(FRAME_STRIDE);
    int cells = frame.integer(FRAME_CELL_MASK) + 1;
    for (int share = 1; share < shares; share++) {
      int key = held == 0 ? 0 : words.get(keys + (int) ((long) held * share / shares));
      firstCellOfShare[share] = Math.max(firstCellOfShare[share - 1], Math.min(key, cells - 1));
    }
    firstCellOfShare[shares] = cells;
  }
}
