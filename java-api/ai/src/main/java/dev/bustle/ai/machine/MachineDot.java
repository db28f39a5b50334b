package dev.bustle.ai.machine;

import static dev.bustle.ai.common.Dot.quoted;

import dev.bustle.ai.machine.State.Exit;

/** Draws a machine, with each nested one in a frame. */
final class MachineDot {
  private MachineDot() {}

  static String of(String name, State[] states) {
    StringBuilder dot = new StringBuilder("digraph " + quoted(name) + " {\n");
    dot.append("  node [shape=box, style=rounded];\n");
    dot.append("  start [shape=point];\n  start -> s0;\n");
    level(states, states[0], "  ", dot);
    for (State state : states) {
      for (Exit exit : state.exits) {
        dot.append(
            "  s%s -> s%s [label=%s];\n"
                .formatted(state.number, exit.target().number, quoted(exit.transition().label())));
      }
    }
    return dot.append("}\n").toString();
  }

  /** The states of one level have consecutive numbers. */
  private static void level(State[] states, State first, String indent, StringBuilder dot) {
    for (int i = first.number; i < states.length && areSiblings(first, states[i]); i++) {
      State state = states[i];
      String node =
          "s%s [label=%s%s];\n"
              .formatted(i, quoted(state.spec.name), state.spec.isFinal ? ", peripheries=2" : "");
      if (state.first == null) {
        dot.append(indent).append(node);
      } else {
        dot.append(indent).append("subgraph cluster_%s {\n".formatted(i));
        dot.append(indent).append("  ").append(node);
        dot.append(indent)
            .append("  s%s -> s%s [style=dashed];\n".formatted(i, state.first.number));
        level(states, state.first, indent + "  ", dot);
        dot.append(indent).append("}\n");
      }
    }
  }

  private static boolean areSiblings(State a, State b) {
    return a.depth == b.depth
        && (a.depth == 0 || a.path[a.depth - 1].number == b.path[a.depth - 1].number);
  }
}
