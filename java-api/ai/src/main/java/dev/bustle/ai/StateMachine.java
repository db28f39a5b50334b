package dev.bustle.ai;

import dev.bustle.ai.common.InWorld;
import dev.bustle.ai.common.Outlined;
import dev.bustle.ai.machine.Machine;
import dev.bustle.ai.machine.StateSpec.Level;
import dev.bustle.ai.machine.Visit;
import dev.bustle.entities.DynamicBuffer;
import dev.bustle.entities.Entity;
import dev.bustle.entities.EntitySystem;
import dev.bustle.entities.World;
import java.util.List;

/**
 * One state machine for any number of agents.
 *
 * <pre>{@code
 * StateMachine<Guard> guard = StateMachine.<Guard>builder("guard")
 *     .state("watch").when("sees", Guard::seesIntruder, "chase")
 *     .state("chase").onUpdate(Guard::run).after(5, "watch").on("hit", "flee")
 *     .state("flee").nest(fleeing).whenDone("watch")
 *     .build();
 * world.create(Guard.class, MachineState.class);
 * world.addSystem("guards", guard.system(Guard.class));
 * }</pre>
 *
 * <p>A tick takes at most one transition, trying the outermost state's first, and then runs the
 * update steps from the outside in. A machine is immutable, and any number of threads may tick
 * different agents at once. An agent's state is an entity's {@link MachineState} buffer, or a row
 * of {@link AgentStates}.
 *
 * @param <A> what the steps act on: a component, a record of components, or any object
 */
public final class StateMachine<A> {
  final Level level;
  private final Machine machine;
  private final long seed;
  private final Outlined<A, A> entityTick = new Outlined<>(this::tickEntity);

  StateMachine(Machine machine, Level level, long seed) {
    this.machine = machine;
    this.level = level;
    this.seed = seed;
  }

  /** Begins a machine of up to 10,000 states and 64 events, nested up to 32 deep. */
  public static <A> StateMachineBuilder<A> builder(String name) {
    return new StateMachineBuilder<>(name);
  }

  /** Returns the same machine with other random numbers. The seed is at first 0. */
  public StateMachine<A> withSeed(long seed) {
    return new StateMachine<>(machine, level, seed);
  }

  /**
   * Returns a system that ticks, in parallel, each entity with this component and a {@link
   * MachineState}. For steps that need more, write a query and call {@code tick} from it.
   */
  public EntitySystem system(Class<A> component) {
    return new InWorld<>(
        MachineState.class,
        component,
        this::showIn,
        dt -> (state, entity, agent) -> tick(state, entity, agent, dt));
  }

  /** Makes {@link World#inspect} show each entity's active states. A {@link #system} calls it. */
  public void showIn(World world) {
    InWorld.describe(
        world, machine.shape, MachineState.class, state -> String.join(" / ", active(state)));
  }

  /** Returns the states of so many new agents, for use without a world. */
  public AgentStates newStates(int agents) {
    return new AgentStates(machine.shape, agents);
  }

  /** Ticks an entity. Its handle only seeds its random numbers. */
  public void tick(DynamicBuffer<MachineState> state, Entity entity, A agent, float dt) {
    entityTick.tick(state, entity.bits(), agent, dt);
  }

  /** Ticks an agent outside a world. */
  public void tick(AgentStates states, int index, A agent, float dt) {
    try (Visit visit = toWrite(states, index)) {
      machine.tick(visit, agent, dt);
    }
  }

  /**
   * Sends an entity an event, which waits until a tick takes its transition, or takes none at all.
   * The entity's own steps use {@link StateTick#send} instead.
   *
   * @throws IllegalArgumentException if no transition of the machine has this event
   */
  public void send(DynamicBuffer<MachineState> state, String event) {
    try (Visit visit = machine.visits.open(state, 0, seed)) {
      visit.send(event);
      visit.save(state);
    }
  }

  /** Sends an event to an agent outside a world. */
  public void send(AgentStates states, int index, String event) {
    try (Visit visit = toWrite(states, index)) {
      visit.send(event);
    }
  }

  /** Runs the entity's exit steps, so that its next tick enters the first state. */
  public void stop(DynamicBuffer<MachineState> state, Entity entity, A agent) {
    try (Visit visit = machine.visits.open(state, entity.bits(), seed)) {
      machine.stop(visit, agent);
      visit.save(state);
    }
  }

  /** Runs the agent's exit steps, so that its next tick enters the first state. */
  public void stop(AgentStates states, int index, A agent) {
    try (Visit visit = toWrite(states, index)) {
      machine.stop(visit, agent);
    }
  }

  /** Tells whether a state of this name is active, at any depth. A misspelt name throws. */
  public boolean isIn(DynamicBuffer<MachineState> state, String name) {
    try (Visit visit = machine.visits.open(state, 0, seed)) {
      return machine.isIn(visit, name);
    }
  }

  /** Tells whether a state of this name is active, at any depth. A misspelt name throws. */
  public boolean isIn(AgentStates states, int index, String name) {
    try (Visit visit = toRead(states, index)) {
      return machine.isIn(visit, name);
    }
  }

  /** Returns the active states, the outermost first. There are none before the first tick. */
  public List<String> active(DynamicBuffer<MachineState> state) {
    try (Visit visit = machine.visits.open(state, 0, seed)) {
      return machine.names(visit);
    }
  }

  /** Returns the active states, the outermost first. There are none before the first tick. */
  public List<String> active(AgentStates states, int index) {
    try (Visit visit = toRead(states, index)) {
      return machine.names(visit);
    }
  }

  /** Returns the machine in Graphviz's language. */
  public String toDot() {
    return machine.toDot();
  }

  private A tickEntity(DynamicBuffer<?> state, long id, A agent, float dt) {
    try (Visit visit = machine.visits.open(state, id, seed)) {
      machine.tick(visit, agent, dt);
      visit.save(state);
      return agent;
    }
  }

  private Visit toRead(AgentStates states, int index) {
    return machine.visits.open(states.words, states.toRead(machine.shape, index), index, seed);
  }

  private Visit toWrite(AgentStates states, int index) {
    return machine.visits.open(states.words, states.toWrite(machine.shape, index), index, seed);
  }
}
