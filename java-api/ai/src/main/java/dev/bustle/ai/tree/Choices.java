package dev.bustle.ai.tree;

import static dev.bustle.ai.Status.*;

import dev.bustle.ai.Status;

/** The nodes that run one child at a time. Their word says which. */
final class Choices {
  private Choices() {}

  private abstract static class Choice extends Node {
    Choice(Site site) {
      super(site);
    }

    @Override
    final boolean isRunning(Run run, int child) {
      return run.word(slot) == child;
    }
  }

  /** A sequence goes on after a success, and a selector after a failure. */
  static final class Chain extends Choice {
    private final Status goOn;
    private final boolean remembers;

    Chain(Site site, Status goOn) {
      super(site);
      this.goOn = goOn;
      remembers = spec.kind == Kind.SEQUENCE_WITH_MEMORY;
    }

    @Override
    Status tick(Run run, Object agent, boolean resumed) {
      int child = resumed || remembers ? run.choice(slot, children.length) : 0;
      Status status = children[child].tick(run, agent, resumed);
      while (status == goOn && ++child != children.length) {
        status = children[child].tick(run, agent, false);
      }
      run.setWord(slot, status == goOn ? 0 : child);
      return status;
    }
  }

  static final class Reactive extends Choice {
    private final Status goOn;

    Reactive(Site site, Status goOn) {
      super(site);
      this.goOn = goOn;
    }

    @Override
    Status tick(Run run, Object agent, boolean resumed) {
      int running = resumed ? run.choice(slot, children.length) : -1;
      int child = 0;
      Status status;
      do {
        status = children[child].tick(run, agent, child == running);
      } while (status == goOn && ++child != children.length);
      if (running > child) {
        children[running].halt(run, agent);
      }
      run.setWord(slot, child);
      return status;
    }
  }

  static final class Drawn extends Choice {
    Drawn(Site site) {
      super(site);
    }

    @Override
    Status tick(Run run, Object agent, boolean resumed) {
      if (!resumed) {
        run.setWord(slot, run.random().nextInt(children.length));
      }
      return children[run.choice(slot, children.length)].tick(run, agent, resumed);
    }
  }

  /** The first child chooses the second or the third. "While" asks it again on every tick. */
  static final class Branch extends Choice {
    Branch(Site site) {
      super(site);
    }

    @Override
    Status tick(Run run, Object agent, boolean resumed) {
      int running = resumed ? run.choice(slot, children.length) : -1;
      int chosen = running;
      if (running <= 0 || spec.kind == Kind.WHILE_DO_ELSE) {
        Status test = children[0].tick(run, agent, running == 0);
        chosen = test == RUNNING ? 0 : test == SUCCESS ? 1 : 2;
      }
      if (running > 0 && running != chosen) {
        children[running].halt(run, agent);
      }
      run.setWord(slot, chosen);
      if (chosen == 0) {
        return RUNNING;
      }
      return chosen < children.length
          ? children[chosen].tick(run, agent, chosen == running)
          : FAILURE;
    }
  }
}
