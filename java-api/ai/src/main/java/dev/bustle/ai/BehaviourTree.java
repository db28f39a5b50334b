package dev.bustle.ai;

import dev.bustle.ai.common.InWorld;
import dev.bustle.ai.common.Outlined;
import dev.bustle.ai.tree.Palette;
import dev.bustle.ai.tree.RootBlackboard;
import dev.bustle.ai.tree.Run;
import dev.bustle.ai.tree.Tree;
import dev.bustle.ai.tree.TreeCompiler;
import dev.bustle.ai.tree.XmlFiles;
import dev.bustle.entities.DynamicBuffer;
import dev.bustle.entities.Entity;
import dev.bustle.entities.EntitySystem;
import dev.bustle.entities.World;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/**
 * One behaviour tree for any number of agents.
 *
 * <pre>{@code
 * BehaviourTree<Boss> boss = BehaviourTree.of("boss", reactiveSelector(
 *     sequence(condition("hurt", Boss::isHurt), perform("heal", Boss::heal)),
 *     sequence(perform("fire", Boss::fire), sleep(2))));
 * world.create(Boss.class, TreeState.class);
 * world.addSystem("bosses", boss.system(Boss.class));
 * }</pre>
 *
 * <p>A tree is immutable, and any number of threads may tick different agents at once. An agent's
 * state is an entity's {@link TreeState} buffer, or a row of {@link AgentStates}. When the root
 * ends, the next tick starts it again.
 *
 * @param <A> what the leaves act on: a component, a record of components, or any object
 */
public final class BehaviourTree<A> {
  private final Tree tree;
  private final long seed;
  private final Outlined<A, Status> entityTick = new Outlined<>(this::tickEntity);

  private BehaviourTree(Tree tree, long seed) {
    this.tree = tree;
    this.seed = seed;
  }

  /** Makes a tree of up to 20,000 nodes, 200 deep. */
  public static <A> BehaviourTree<A> of(String name, Behaviour<A> root) {
    return new BehaviourTree<>(TreeCompiler.compile(name, root.spec), 0);
  }

  /**
   * Reads the main tree of a BehaviorTree.CPP file.
   *
   * @param leaves what the file's own node names stand for; their keys are the nodes' ports
   * @throws AiFileException if it cannot be read, is faulty, or has a node that is not known
   */
  public static <A> BehaviourTree<A> load(Path file, List<Behaviour<A>> leaves) {
    return new BehaviourTree<>(new XmlFiles(file).compile(null, Behaviour.specs(leaves)), 0);
  }

  /** Reads the tree that has this ID. */
  public static <A> BehaviourTree<A> load(Path file, String id, List<Behaviour<A>> leaves) {
    return new BehaviourTree<>(new XmlFiles(file).compile(id, Behaviour.specs(leaves)), 0);
  }

  /** Reads XML from memory. It can include no files. */
  public static <A> BehaviourTree<A> parse(String xml, List<Behaviour<A>> leaves) {
    return new BehaviourTree<>(new XmlFiles(xml).compile(null, Behaviour.specs(leaves)), 0);
  }

  /** Returns XML that describes leaves and their ports to an editor: a TreeNodesModel. */
  public static <A> String palette(List<Behaviour<A>> leaves) {
    return Palette.of(Behaviour.specs(leaves));
  }

  /** Returns the same tree with other random numbers. The seed is at first 0. */
  public BehaviourTree<A> withSeed(long seed) {
    return new BehaviourTree<>(tree, seed);
  }

  /**
   * Returns a system that ticks, in parallel, each entity with this component and a {@link
   * TreeState}. For leaves that need more, write a query and call {@code tick} from it.
   */
  public EntitySystem system(Class<A> component) {
    return new InWorld<>(
        TreeState.class,
        component,
        this::showIn,
        dt -> (state, entity, agent) -> tick(state, entity, agent, dt));
  }

  /**
   * Makes {@link World#inspect} show each entity's running branches. A {@link #system} calls it.
   */
  public void showIn(World world) {
    InWorld.describe(
        world,
        tree.shape,
        TreeState.class,
        state -> running(state).stream().reduce((a, b) -> a + "; " + b).orElse("between runs"));
  }

  /** Returns the states of so many new agents, for use without a world. */
  public AgentStates newStates(int agents) {
    return new AgentStates(tree.shape, agents);
  }

  /** Ticks an entity. Its handle only seeds its random numbers. */
  public Status tick(DynamicBuffer<TreeState> state, Entity entity, A agent, float dt) {
    return entityTick.tick(state, entity.bits(), agent, dt);
  }

  /** Ticks an agent outside a world. */
  public Status tick(AgentStates states, int index, A agent, float dt) {
    try (Run run = open(states, states.toWrite(tree.shape, index), index)) {
      return tree.tick(run, agent, dt);
    }
  }

  /** Halts whatever the entity is running, so that its next tick starts at the root. */
  public void halt(DynamicBuffer<TreeState> state, Entity entity, A agent) {
    try (Run run = tree.runs.open(state, entity.bits(), seed)) {
      tree.halt(run, agent);
      run.save(state);
    }
  }

  /** Halts whatever the agent is running, so that its next tick starts at the root. */
  public void halt(AgentStates states, int index, A agent) {
    try (Run run = open(states, states.toWrite(tree.shape, index), index)) {
      tree.halt(run, agent);
    }
  }

  /**
   * Returns the root's blackboard, for as long as the buffer lasts. Leaves use their tick instead.
   */
  public Blackboard blackboard(DynamicBuffer<TreeState> state) {
    Objects.requireNonNull(state, "state");
    return new RootBlackboard(() -> tree.runs.open(state, 0, seed), run -> run.save(state));
  }

  /** Returns the root's blackboard. */
  public Blackboard blackboard(AgentStates states, int index) {
    Objects.requireNonNull(states, "states");
    return new RootBlackboard(
        () -> open(states, states.toRead(tree.shape, index), index),
        run -> states.token().checkWrite());
  }

  /** Returns the way from the root to each running node, as in "selector / sequence / aim". */
  public List<String> running(DynamicBuffer<TreeState> state) {
    try (Run run = tree.runs.open(state, 0, seed)) {
      return tree.branches(run);
    }
  }

  /** Returns the way from the root to each running node. */
  public List<String> running(AgentStates states, int index) {
    try (Run run = open(states, states.toRead(tree.shape, index), index)) {
      return tree.branches(run);
    }
  }

  /** Returns the tree in Graphviz's language. */
  public String toDot() {
    return tree.toDot();
  }

  private Status tickEntity(DynamicBuffer<?> state, long id, A agent, float dt) {
    try (Run run = tree.runs.open(state, id, seed)) {
      Status status = tree.tick(run, agent, dt);
      run.save(state);
      return status;
    }
  }

  private Run open(AgentStates states, int base, int index) {
    return tree.runs.open(states.words, base, index, seed);
  }
}
