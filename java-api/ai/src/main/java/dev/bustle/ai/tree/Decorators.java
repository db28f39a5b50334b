package dev.bustle.ai.tree;

import static dev.bustle.ai.Status.*;

import dev.bustle.ai.Status;
import java.util.function.ToLongFunction;

/** The nodes that change what their one child returns, or how often it runs. */
final class Decorators {
  private Decorators() {}

  static final class Mapping extends Node {
    private final Status forSuccess;
    private final Status forFailure;

    Mapping(Site site, Status forSuccess, Status forFailure) {
      super(site);
      this.forSuccess = forSuccess;
      this.forFailure = forFailure;
    }

    @Override
    Status tick(Run run, Object agent, boolean resumed) {
      Status status = children[0].tick(run, agent, resumed);
      return status == SUCCESS ? forSuccess : status == FAILURE ? forFailure : RUNNING;
    }
  }

  /**
   * Repeat and retry. One round a tick means that every tick returns. Its word is twice the rounds
   * so far, plus 1 while the child runs.
   */
  static final class Loop extends Node {
    private final Status again;
    private final ToLongFunction<Run> rounds;

    Loop(Site site, Status again, ToLongFunction<Run> rounds) {
      super(site);
      this.again = again;
      this.rounds = rounds;
    }

    @Override
    Status tick(Run run, Object agent, boolean resumed) {
      long limit = rounds.applyAsLong(run);
      if (limit == 0 && !resumed) {
        return again;
      }
      int word = resumed ? run.word(slot) : 0;
      Status status = children[0].tick(run, agent, (word & 1) != 0);
      if (status == RUNNING) {
        run.setWord(slot, word | 1);
        return RUNNING;
      }
      int done = (word >>> 1) + 1;
      run.setWord(slot, done << 1);
      return status != again || (limit >= 0 && done >= limit) ? status : RUNNING;
    }

    @Override
    boolean isRunning(Run run, int child) {
      return (run.word(slot) & 1) != 0;
    }
  }

  /** Its word is 0 until the child has ended, then 1 for success or 2 for failure. */
  static final class Once extends Node {
    Once(Site site) {
      super(site);
    }

    @Override
    Status tick(Run run, Object agent, boolean resumed) {
      if (run.word(slot) != 0) {
        return spec.work instanceof Status later ? later : Status.of(run.word(slot) == 1);
      }
      Status status = children[0].tick(run, agent, resumed);
      if (status != RUNNING) {
        run.setWord(slot, status == SUCCESS ? 1 : 2);
      }
      return status;
    }
  }
}
