package dev.bustle.ai.machine;

import dev.bustle.ai.common.Hints;
import dev.bustle.ai.machine.State.Exit;
import dev.bustle.ai.machine.StateSpec.Level;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Numbers the states of a machine and of those nested in it, and checks every name. */
public final class MachineCompiler {
  private static final int MAX_STATES = 10_000;
  private static final int MAX_DEPTH = 32;

  private final String name;
  private final List<State> states = new ArrayList<>();
  private final Map<String, Long> eventBits = new LinkedHashMap<>();

  private MachineCompiler(String name) {
    this.name = name;
  }

  public static Machine compile(String name, Level top) {
    MachineCompiler compiler = new MachineCompiler(name);
    compiler.level(top, null);
    return new Machine(name, compiler.states, compiler.eventBits);
  }

  /** Returns the state in which the level starts. */
  private State level(Level level, @Nullable State parent) {
    require(!level.states().isEmpty(), "has no state. Call state(name) first.");
    require(
        states.size() + level.states().size() <= MAX_STATES,
        "has over " + MAX_STATES + " states. Split it.");
    require(
        parent == null || parent.depth + 1 < MAX_DEPTH,
        "nests over " + MAX_DEPTH + " deep. Flatten it.");
    Map<String, State> byName = new LinkedHashMap<>();
    for (StateSpec spec : level.states()) {
      State state = new State(spec, states.size(), parent);
      require(
          byName.put(spec.name, state) == null,
          "has two states named \"" + spec.name + "\". Rename one.");
      states.add(state);
    }
    List<Exit> fromAny = level.fromAny().stream().map(any -> exit(any, byName)).toList();
    for (State state : byName.values()) {
      List<Exit> exits = new ArrayList<>(fromAny);
      exits.removeIf(any -> any.target().number == state.number);
      for (Transition own : state.spec.transitions) {
        exits.add(exit(own, byName));
        Level nested = state.spec.nested;
        require(
            !own.whenDone()
                || (nested != null && nested.states().stream().anyMatch(s -> s.isFinal)),
            "would wait for ever in \""
                + state.spec.name
                + "\". For whenDone, nest a machine that has a finalState.");
      }
      state.exits = exits.toArray(Exit[]::new);
      state.first = state.spec.nested == null ? null : level(state.spec.nested, state);
    }
    return byName.values().iterator().next();
  }

  private Exit exit(Transition transition, Map<String, State> siblings) {
    String wanted = transition.target();
    State target = siblings.get(wanted);
    if (target == null) {
      throw refusal(
          "has no state \""
              + wanted
              + "\" to go to. "
              + Hints.among(wanted, siblings.keySet(), "states"));
    }
    String event = transition.event();
    long bit =
        event == null ? 0 : eventBits.computeIfAbsent(event, unused -> 1L << eventBits.size());
    require(
        eventBits.size() <= Long.SIZE, "has over " + Long.SIZE + " events. Use guards for some.");
    return new Exit(transition, bit, target);
  }

  private void require(boolean holds, String problem) {
    if (!holds) {
      throw refusal(problem);
    }
  }

  private IllegalArgumentException refusal(String problem) {
    return new IllegalArgumentException("The machine \"" + name + "\" " + problem);
  }
}
