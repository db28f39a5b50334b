package dev.bustle.ai;

import dev.bustle.ai.common.Micros;
import dev.bustle.ai.machine.MachineCompiler;
import dev.bustle.ai.machine.StateSpec;
import dev.bustle.ai.machine.StateSpec.Level;
import dev.bustle.ai.machine.Transition;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Describes a {@link StateMachine}. Steps and transitions belong to the latest state, and are tried
 * in the order given. A builder belongs to one thread.
 *
 * @param <A> what the steps act on
 */
@SuppressWarnings("unchecked") // The machine's type parameter vouches for the agent.
public final class StateMachineBuilder<A> {
  private final String name;
  private final List<StateSpec> states = new ArrayList<>();
  private final List<Transition> fromAny = new ArrayList<>();
  private boolean inAnyState;

  StateMachineBuilder(String name) {
    this.name = Objects.requireNonNull(name, "name");
  }

  /** Adds a state. Agents start in the first. */
  public StateMachineBuilder<A> state(String name) {
    states.add(new StateSpec(Objects.requireNonNull(name, "name")));
    inAnyState = false;
    return this;
  }

  /** Adds a state in which a nested machine counts as done. */
  public StateMachineBuilder<A> finalState(String name) {
    state(name).latest().isFinal = true;
    return this;
  }

  /** Makes the transitions that follow leave every state but their target, before its own. */
  public StateMachineBuilder<A> anyState() {
    inAnyState = true;
    return this;
  }

  /** Adds a step for when an agent enters the state. */
  public StateMachineBuilder<A> onEnter(BiConsumer<A, StateTick> step) {
    latest().enter.add(erased(step));
    return this;
  }

  /** Adds a step for when an agent enters the state. */
  public StateMachineBuilder<A> onEnter(Consumer<A> step) {
    Objects.requireNonNull(step, "step");
    return onEnter((agent, tick) -> step.accept(agent));
  }

  /** Adds a step for each tick that an agent ends in the state. */
  public StateMachineBuilder<A> onUpdate(BiConsumer<A, StateTick> step) {
    latest().update.add(erased(step));
    return this;
  }

  /** Adds a step for each tick that an agent ends in the state. */
  public StateMachineBuilder<A> onUpdate(Consumer<A> step) {
    Objects.requireNonNull(step, "step");
    return onUpdate((agent, tick) -> step.accept(agent));
  }

  /** Adds a step for when an agent leaves the state. */
  public StateMachineBuilder<A> onExit(BiConsumer<A, StateTick> step) {
    latest().exit.add(erased(step));
    return this;
  }

  /** Adds a step for when an agent leaves the state. */
  public StateMachineBuilder<A> onExit(Consumer<A> step) {
    Objects.requireNonNull(step, "step");
    return onExit((agent, tick) -> step.accept(agent));
  }

  /** Runs a machine inside the state. It starts afresh on each entry, and hears the same events. */
  public StateMachineBuilder<A> nest(StateMachine<A> machine) {
    if (latest().nested != null) {
      throw new IllegalStateException(
          "The state \"" + latest().name + "\" already holds a machine. Add a state for this one.");
    }
    latest().nested = machine.level;
    return this;
  }

  /** Goes to a state when a guard holds. The label is for pictures. */
  public StateMachineBuilder<A> when(String label, Predicate<A> guard, String target) {
    return add(label, null, 0, Objects.requireNonNull(guard, "guard"), target);
  }

  /** Goes to a state after so many seconds in this one. */
  public StateMachineBuilder<A> after(float seconds, String target) {
    long micros = Micros.ofWait(seconds);
    return add("after " + Micros.label(micros), null, micros, null, target);
  }

  /** Goes to a state when a guard holds, but only after so many seconds in this one. */
  public StateMachineBuilder<A> after(float seconds, Predicate<A> guard, String target) {
    Objects.requireNonNull(guard, "guard");
    long micros = Micros.ofWait(seconds);
    return add("after " + Micros.label(micros) + ", guarded", null, micros, guard, target);
  }

  /** Goes to a state when an event has been sent. */
  public StateMachineBuilder<A> on(String event, String target) {
    return add("on " + event, Objects.requireNonNull(event, "event"), 0, null, target);
  }

  /** Goes to a state when an event has been sent, if a guard holds. */
  public StateMachineBuilder<A> on(String event, Predicate<A> guard, String target) {
    Objects.requireNonNull(guard, "guard");
    return add(
        "on " + event + ", guarded", Objects.requireNonNull(event, "event"), 0, guard, target);
  }

  /** Goes to a state when the nested machine is in a {@link #finalState}. */
  public StateMachineBuilder<A> whenDone(String target) {
    Objects.requireNonNull(target, "target");
    latest().transitions.add(new Transition("done", null, 0, true, null, target));
    return this;
  }

  /**
   * Returns the machine.
   *
   * @throws IllegalArgumentException if a transition names no state of this machine
   */
  public StateMachine<A> build() {
    Level level = new Level(states.stream().map(StateSpec::copy).toList(), List.copyOf(fromAny));
    return new StateMachine<>(MachineCompiler.compile(name, level), level, 0);
  }

  private StateMachineBuilder<A> add(
      String label,
      @Nullable String event,
      long micros,
      @Nullable Predicate<A> guard,
      String target) {
    Objects.requireNonNull(label, "label");
    Objects.requireNonNull(target, "target");
    (inAnyState ? fromAny : latest().transitions)
        .add(new Transition(label, event, micros, false, (Predicate<Object>) guard, target));
    return this;
  }

  private BiConsumer<Object, StateTick> erased(BiConsumer<A, StateTick> step) {
    return (BiConsumer<Object, StateTick>) Objects.requireNonNull(step, "step");
  }

  private StateSpec latest() {
    if (states.isEmpty() || inAnyState) {
      throw new IllegalStateException("This belongs to one state. Call state(name) before it.");
    }
    return states.get(states.size() - 1);
  }
}
