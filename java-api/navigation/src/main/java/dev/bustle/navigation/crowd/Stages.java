package dev.bustle.navigation.crowd;

import static dev.bustle.bindings.Core.*;

import dev.bustle.backend.Backend;
import dev.bustle.bindings.CrowdFrame;
import dev.bustle.bindings.Isa;
import dev.bustle.navigation.crowd.kernel.Frame;
import dev.bustle.navigation.crowd.kernel.Kernels;
import dev.bustle.navigation.crowd.state.CellGrid;
import dev.bustle.navigation.crowd.state.WallGrid;
import java.nio.IntBuffer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The stages of one step, in order: {@link #prepare}, {@link #sort}, {@link #aim} and {@link
 * #steer}. The last three come in shares that may run at once, and any number of shares gives the
 * same result.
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
  private float wallGridRadius;

  public Stages(Simulation simulation) {
    this.simulation = simulation;
    frame = simulation.frame;
    view = new Frame(frame);
  }

  public void use(Backend backend) {
    isa = backend.isNative() ? Isa.valueOf(backend.isa().toUpperCase(Locale.ROOT)) : null;
  }

  /** Runs one kernel on the frame of the latest step. */
  public int run(int kernel, int from, int to) {
    return Kernels.ofThread().run(isa, kernel, view, from, to);
  }

  public void prepare(float dt, int sortShares) {
    if (simulation.needsPlanning()) {
      simulation.beginPlanning();
      simulation.planner.search();
      simulation.finishPlanning();
    }
    int held = simulation.agents.held();
    frame.setInteger(FRAME_HELD, held);
    fitGrids(held);
    splitCells(held, sortShares);
    frame.setInteger(FRAME_BANK, frame.integer(FRAME_BANK) ^ 1);
    frame.setInteger(FRAME_RANK_SHIFT, 7 * (int) (simulation.steps / STEPS_PER_RANKING));
    frame.setInteger(FRAME_PHASE, (int) (simulation.steps++ % WAYPOINT_PERIOD));
    frame.setReal(FRAME_DT, dt);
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
        simulation.someoneIsLost = true;
      }
    }
  }

  void steer(int share, int shares) {
    int held = simulation.agents.held();
    for (int from = share * CROWD_BATCH; from < held; from += shares * CROWD_BATCH) {
      for (int kernel : STEERING) {
        run(kernel, from, Math.min(from + CROWD_BATCH, held));
      }
    }
  }

  void stepSerially(float dt) {
    prepare(dt, 1);
    sort(0);
    aim(0, 1);
    steer(0, 1);
  }

  private void fitGrids(int held) {
    float radius = simulation.largestRadius == 0 ? 1 : simulation.largestRadius;
    if (radius > wallGridRadius || radius < wallGridRadius / 2) {
      // Room to grow, or a stream of ever larger agents would rebuild it on every tick.
      wallGridRadius = wallGridRadius == 0 ? radius : radius * 1.25f;
      WallGrid.install(simulation.mesh, wallGridRadius, frame);
    }
    int maskBefore = frame.integer(FRAME_CELL_MASK);
    int rowsBefore = frame.integer(FRAME_ROWS_PER_METRE);
    CellGrid.install(simulation.mesh, held, radius, frame);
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
