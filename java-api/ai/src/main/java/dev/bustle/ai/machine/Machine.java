package dev.bustle.ai.machine;

import static dev.bustle.ai.machine.Visit.ACTIVE;
import static dev.bustle.ai.machine.Visit.EVENTS;

import dev.bustle.ai.common.Hints;
import dev.bustle.ai.common.Shape;
import dev.bustle.ai.common.Turns;
import dev.bustle.ai.machine.State.Exit;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A compiled machine, which works on any agent's words. */
public final class Machine {
  private static final State[] NOWHERE = {};

  public final Shape shape;
  public final Turns<Visit> visits;
  private final State[] states;
  private final Set<String> names;

  Machine(String name, List<State> states, Map<String, Long> eventBits) {
    this.states = states.toArray(State[]::new);
    names = states.stream().map(state -> state.spec.name).collect(Collectors.toSet());
    int deepest = states.stream().mapToInt(state -> state.depth).max().orElseThrow();
    Stream<String> structure = states.stream().map(state -> state.depth + ":" + state.spec.name);
    Shape shape =
        Shape.of(
            name,
            Visit.entered(deepest + 1),
            Stream.concat(structure, eventBits.keySet().stream()));
    this.shape = shape;
    visits = new Turns<>(() -> new Visit(shape, eventBits));
  }

  public void tick(Visit visit, Object agent, float dt) {
    visit.advance(dt);
    long offered = visit.longAt(EVENTS);
    if (visit.word(ACTIVE) == 0) {
      enter(states[0], visit, agent);
    }
    Exit exit = choose(visit, offered, agent);
    // Events wait while transitions are being taken, and lapse once a state has ignored them.
    visit.setLong(EVENTS, visit.longAt(EVENTS) & ~(exit == null ? offered : exit.eventBit()));
    if (exit != null) {
      leave(exit.target().depth, visit, agent);
      enter(exit.target(), visit, agent);
    }
    for (State state : pathOf(visit)) {
      visit.run(state.spec.update, state.depth, agent);
    }
  }

  public void stop(Visit visit, Object agent) {
    visit.advance(0);
    leave(0, visit, agent);
    visit.setWord(ACTIVE, 0);
    visit.setLong(EVENTS, 0);
  }

  public boolean isIn(Visit visit, String name) {
    if (!names.contains(name)) {
      throw new IllegalArgumentException(
          "The machine \"%s\" has no state \"%s\". %s"
              .formatted(shape.name(), name, Hints.among(name, new TreeSet<>(names), "states")));
    }
    for (State state : pathOf(visit)) {
      if (state.spec.name.equals(name)) {
        return true;
      }
    }
    return false;
  }

  public List<String> names(Visit visit) {
    return Arrays.stream(pathOf(visit)).map(state -> state.spec.name).toList();
  }

  public String toDot() {
    return MachineDot.of(shape.name(), states);
  }

  private State[] pathOf(Visit visit) {
    int active = visit.choice(ACTIVE, states.length + 1);
    return active == 0 ? NOWHERE : states[active - 1].path;
  }

  private @Nullable Exit choose(Visit visit, long events, Object agent) {
    State[] path = pathOf(visit);
    for (State state : path) {
      boolean done = state.depth + 1 < path.length && path[state.depth + 1].spec.isFinal;
      for (Exit exit : state.exits) {
        Transition transition = exit.transition();
        Predicate<Object> guard = transition.guard();
        if ((events & exit.eventBit()) == exit.eventBit()
            && visit.microsIn(state.depth) >= transition.afterMicros()
            && (done || !transition.whenDone())
            && (guard == null || guard.test(agent))) {
          return exit;
        }
      }
    }
    return null;
  }

  private void leave(int downToDepth, Visit visit, Object agent) {
    State[] path = pathOf(visit);
    for (int depth = path.length - 1; depth >= downToDepth; depth--) {
      visit.run(path[depth].spec.exit, depth, agent);
    }
  }

  /** The words are whole before any step runs, in case one throws. */
  private static void enter(State target, Visit visit, Object agent) {
    for (State state = target; state != null; state = state.first) {
      visit.setWord(ACTIVE, state.number + 1);
      visit.setLong(Visit.entered(state.depth), visit.now());
    }
    for (State state = target; state != null; state = state.first) {
      visit.run(state.spec.enter, state.depth, agent);
    }
  }
}
