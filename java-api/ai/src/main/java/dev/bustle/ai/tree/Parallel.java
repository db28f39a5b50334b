package dev.bustle.ai.tree;

import static dev.bustle.ai.Status.*;

import dev.bustle.ai.Status;

/** Ticks every child that has not ended. Its words: successes, failures, and a bit a child. */
final class Parallel extends Node {
  private static final int SUCCESSES = 0;
  private static final int FAILURES = 1;
  private static final int RUNNING_BITS = 2;

  Parallel(Site site) {
    super(site);
  }

  static int words(int children) {
    return RUNNING_BITS + (children + Integer.SIZE - 1) / Integer.SIZE;
  }

  @Override
  Status tick(Run run, Object agent, boolean resumed) {
    if (!resumed) {
      for (int word = 0; word < words(children.length); word++) {
        run.setWord(slot + word, 0);
      }
    }
    for (int child = 0; child < children.length; child++) {
      if (resumed && !isRunning(run, child)) {
        continue;
      }
      Status status = children[child].tick(run, agent, resumed);
      if (resumed != (status == RUNNING)) {
        int word = slot + RUNNING_BITS + child / Integer.SIZE;
        run.setWord(word, run.word(word) ^ (1 << child));
      }
      if (status != RUNNING) {
        int counter = slot + (status == SUCCESS ? SUCCESSES : FAILURES);
        run.setWord(counter, run.word(counter) + 1);
        Status outcome = outcome(run.word(slot + SUCCESSES), run.word(slot + FAILURES));
        if (outcome != RUNNING) {
          halt(run, agent);
          return outcome;
        }
      }
    }
    return RUNNING;
  }

  @Override
  boolean isRunning(Run run, int child) {
    return (run.word(slot + RUNNING_BITS + child / Integer.SIZE) & (1 << child)) != 0;
  }

  private Status outcome(int successes, int failures) {
    if (spec.kind == Kind.PARALLEL_ALL) {
      return successes + failures < children.length ? RUNNING : Status.of(failures < spec.failures);
    }
    if (successes >= spec.amount) {
      return SUCCESS;
    }
    return failures >= spec.failures || children.length - failures < spec.amount
        ? FAILURE
        : RUNNING;
  }
}
