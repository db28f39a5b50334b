package dev.bustle.ai.machine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A state in its place in a machine, shared by all agents. It is filled in while compiling. */
final class State {
  /** A transition with its names looked up. */
  record Exit(Transition transition, long eventBit, State target) {}

  final StateSpec spec;
  final int number;
  final int depth;

  /** From the outermost state down to this one. */
  final State[] path;

  /** Where its nested machine starts. */
  @Nullable State first;

  Exit[] exits = {};

  State(StateSpec spec, int number, @Nullable State parent) {
    this.spec = spec;
    this.number = number;
    depth = parent == null ? 0 : parent.depth + 1;
    path = parent == null ? new State[1] : Arrays.copyOf(parent.path, depth + 1);
    path[depth] = this;
  }
}
