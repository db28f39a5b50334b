package dev.bustle.ai.tree;

import static dev.bustle.ai.Status.*;

import dev.bustle.ai.Status;
import java.util.function.ToLongFunction;

/** The nodes that keep a deadline on the agent's clock. */
final class Timers {
  static final int WORDS = 2;

  private Timers() {}

  private abstract static class Timer extends Node {
    private final ToLongFunction<Run> micros;

    Timer(Site site, ToLongFunction<Run> micros) {
      super(site);
      this.micros = micros;
    }

    final void start(Run run) {
      run.setLong(slot, run.now() + micros.applyAsLong(run));
    }

    final boolean isDue(Run run) {
      return run.now() >= run.longAt(slot);
    }
  }

  /** Sleep, or with a child, delay. */
  static final class Wait extends Timer {
    private static final long CHILD_STARTED = Long.MIN_VALUE;

    Wait(Site site, ToLongFunction<Run> micros) {
      super(site, micros);
    }

    @Override
    Status tick(Run run, Object agent, boolean resumed) {
      if (!resumed) {
        start(run);
      }
      if (!isDue(run)) {
        return RUNNING;
      }
      if (children.length == 0) {
        return SUCCESS;
      }
      boolean started = isRunning(run, 0);
      run.setLong(slot, CHILD_STARTED);
      return children[0].tick(run, agent, started);
    }

    @Override
    boolean isRunning(Run run, int child) {
      return run.longAt(slot) == CHILD_STARTED;
    }
  }

  static final class Timeout extends Timer {
    Timeout(Site site, ToLongFunction<Run> micros) {
      super(site, micros);
    }

    @Override
    Status tick(Run run, Object agent, boolean resumed) {
      if (!resumed) {
        start(run);
      } else if (isDue(run)) {
        halt(run, agent);
        return FAILURE;
      }
      return children[0].tick(run, agent, resumed);
    }
  }

  static final class Cooldown extends Timer {
    Cooldown(Site site, ToLongFunction<Run> micros) {
      super(site, micros);
    }

    @Override
    Status tick(Run run, Object agent, boolean resumed) {
      if (!resumed && !isDue(run)) {
        return FAILURE;
      }
      Status status = children[0].tick(run, agent, resumed);
      if (status == SUCCESS) {
        start(run);
      }
      return status;
    }
  }
}
