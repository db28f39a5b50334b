package dev.bustle.viewer.sand;

import dev.bustle.viewer.Simulation;
import java.util.ArrayDeque;
import java.util.Deque;

/** Undo and redo. Each step is the whole grid as it was just before an edit. */
final class Edits {
  private static final int MOST_STEPS = 64;
  private static final long BUDGET = Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 8);

  record Step(Runnable restore, long bytes) {}

  private final Simulation simulation;
  private final Deque<Step> undone = new ArrayDeque<>();
  private final Deque<Step> done = new ArrayDeque<>();

  Edits(Simulation simulation) {
    this.simulation = simulation;
  }

  Step now() {
    return new Step(simulation.snapshot(), simulation.snapshotBytes());
  }

  /** Notes an edit, by the state before it. */
  void remember(Step before) {
    undone.clear();
    keep(done, before);
  }

  /** Returns false if there is nothing to undo. */
  boolean undo() {
    return move(done, undone);
  }

  boolean redo() {
    return move(undone, done);
  }

  private boolean move(Deque<Step> from, Deque<Step> to) {
    Step step = from.poll();
    if (step != null) {
      keep(to, now());
      step.restore().run();
    }
    return step != null;
  }

  /** The latest step is kept even if it is over the budget alone. */
  private static void keep(Deque<Step> steps, Step step) {
    while (!steps.isEmpty()
        && (steps.size() == MOST_STEPS
            || step.bytes() + steps.stream().mapToLong(Step::bytes).sum() > BUDGET)) {
      steps.removeLast();
    }
    steps.push(step);
  }
}
