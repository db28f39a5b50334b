package dev.bustle.ai;

import dev.bustle.ai.common.Limits;
import dev.bustle.ai.common.Micros;
import dev.bustle.ai.tree.Kind;
import dev.bustle.ai.tree.Spec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A node of a {@link BehaviourTree}, with all below it. Import these methods statically. A
 * behaviour is immutable, and may be used in many places: each use has a state of its own.
 *
 * <p>A leaf lists the keys of the blackboard that it uses. Times are in seconds, on the agent's own
 * clock.
 *
 * @param <A> what the leaves act on: a component, a record of components, or any object
 */
// The arrays are only read, and the type parameter only keeps trees of different agents apart.
@SuppressWarnings({"varargs", "UnusedTypeParameter"})
public final class Behaviour<A> {
  /** A count with no end, for {@link #repeat} and {@link #retry}. */
  public static final int FOREVER = -1;

  /** The work of a leaf. Many threads call it at once, each for another agent. */
  @FunctionalInterface
  public interface Action<A> {
    /** Does one tick of the work, and says how it stands. */
    Status tick(A agent, TreeTick tick);
  }

  final Spec spec;

  private Behaviour(Spec spec) {
    this.spec = spec;
  }

  /** A leaf that may take many ticks. */
  public static <A> Behaviour<A> action(String name, Action<A> action, Key<?>... keys) {
    return haltable(name, action, (agent, tick) -> {}, keys);
  }

  /** An action that is told when it is halted while it runs. */
  public static <A> Behaviour<A> haltable(
      String name, Action<A> action, BiConsumer<A, TreeTick> onHalt, Key<?>... keys) {
    return leaf(Kind.ACTION, name, Spec.work(action, onHalt), keys);
  }

  /** A leaf that does something at once, and succeeds. */
  public static <A> Behaviour<A> perform(String name, Consumer<A> deed) {
    return leaf(Kind.PERFORM, name, Objects.requireNonNull(deed, "deed"));
  }

  /** A leaf that succeeds if a test holds, and otherwise fails. */
  public static <A> Behaviour<A> condition(String name, Predicate<A> test) {
    return leaf(Kind.TEST, name, Objects.requireNonNull(test, "test"));
  }

  /** A condition that reads the blackboard. */
  public static <A> Behaviour<A> condition(
      String name, BiPredicate<A, TreeTick> test, Key<?>... keys) {
    Objects.requireNonNull(test, "test");
    Action<A> action = (agent, tick) -> Status.of(test.test(agent, tick));
    return leaf(Kind.CONDITION, name, Spec.work(action, (agent, tick) -> {}), keys);
  }

  /** Runs for a time, then succeeds. */
  public static <A> Behaviour<A> sleep(float seconds) {
    return of(Kind.SLEEP, Micros.ofWait(seconds));
  }

  /** Succeeds at once. */
  public static <A> Behaviour<A> succeed() {
    return of(Kind.SUCCEED, 0);
  }

  /** Fails at once. */
  public static <A> Behaviour<A> fail() {
    return of(Kind.FAIL, 0);
  }

  /** Ticks its children in turn until one fails. It goes on from a child that is running. */
  @SafeVarargs
  public static <A> Behaviour<A> sequence(Behaviour<A>... children) {
    return of(Kind.SEQUENCE, 0, children);
  }

  /** Ticks its children in turn until one succeeds. It goes on from a child that is running. */
  @SafeVarargs
  public static <A> Behaviour<A> selector(Behaviour<A>... children) {
    return of(Kind.SELECTOR, 0, children);
  }

  /**
   * A sequence that starts at its first child on every tick, and halts one it no longer reaches.
   */
  @SafeVarargs
  public static <A> Behaviour<A> reactiveSequence(Behaviour<A>... children) {
    return of(Kind.REACTIVE_SEQUENCE, 0, children);
  }

  /**
   * A selector that starts at its first child on every tick, and halts one it no longer reaches.
   */
  @SafeVarargs
  public static <A> Behaviour<A> reactiveSelector(Behaviour<A>... children) {
    return of(Kind.REACTIVE_SELECTOR, 0, children);
  }

  /** A sequence that after a failure or a halt starts again at the same child. */
  @SafeVarargs
  public static <A> Behaviour<A> sequenceWithMemory(Behaviour<A>... children) {
    return of(Kind.SEQUENCE_WITH_MEMORY, 0, children);
  }

  /** Draws one child, and runs that to its end. */
  @SafeVarargs
  public static <A> Behaviour<A> random(Behaviour<A>... children) {
    return of(Kind.RANDOM, 0, children);
  }

  /** Ticks all its children on each tick. It succeeds when all have, and fails when one does. */
  @SafeVarargs
  public static <A> Behaviour<A> parallel(Behaviour<A>... children) {
    return parallel(children.length, 1, children);
  }

  /**
   * Ticks all its children on each tick, until so many have succeeded or failed, or success is out
   * of reach. It then halts the rest.
   */
  @SafeVarargs
  public static <A> Behaviour<A> parallel(int successes, int failures, Behaviour<A>... children) {
    return new Behaviour<>(Spec.parallel(successes, failures, specs(children)));
  }

  /** Ticks all its children on each tick, and ends as the first to end does. */
  @SafeVarargs
  public static <A> Behaviour<A> race(Behaviour<A>... children) {
    return parallel(1, 1, children);
  }

  /** Swaps success and failure. */
  public static <A> Behaviour<A> invert(Behaviour<A> child) {
    return of(Kind.INVERT, 0, child);
  }

  /** Turns failure into success. */
  public static <A> Behaviour<A> forceSuccess(Behaviour<A> child) {
    return of(Kind.FORCE_SUCCESS, 0, child);
  }

  /** Turns success into failure. */
  public static <A> Behaviour<A> forceFailure(Behaviour<A> child) {
    return of(Kind.FORCE_FAILURE, 0, child);
  }

  /** Starts its child at most once a tick, until it has succeeded so many times, or fails. */
  public static <A> Behaviour<A> repeat(int times, Behaviour<A> child) {
    return of(Kind.REPEAT, Limits.count("count", times, FOREVER, Integer.MAX_VALUE), child);
  }

  /** Starts its child at most once a tick, until it succeeds, or has failed so many times. */
  public static <A> Behaviour<A> retry(int attempts, Behaviour<A> child) {
    return of(Kind.RETRY, Limits.count("count", attempts, FOREVER, Integer.MAX_VALUE), child);
  }

  /** Halts its child and fails, if that runs for too long. */
  public static <A> Behaviour<A> timeout(float seconds, Behaviour<A> child) {
    return of(Kind.TIMEOUT, Micros.ofWait(seconds), child);
  }

  /** Waits, then ticks its child. */
  public static <A> Behaviour<A> delay(float seconds, Behaviour<A> child) {
    return of(Kind.DELAY, Micros.ofWait(seconds), child);
  }

  /** Fails for a time after each success of its child. */
  public static <A> Behaviour<A> cooldown(float seconds, Behaviour<A> child) {
    return of(Kind.COOLDOWN, Micros.ofWait(seconds), child);
  }

  /** Runs its child to its end once, and from then on repeats the result. */
  public static <A> Behaviour<A> once(Behaviour<A> child) {
    return of(Kind.ONCE, 0, child);
  }

  /** Gives a branch a name and a blackboard of its own, which shares only these keys. */
  public static <A> Behaviour<A> subtree(String name, Behaviour<A> root, Key<?>... shared) {
    return new Behaviour<>(Spec.subtree(name, root.spec, List.of(shared), List.of(shared)));
  }

  /** A subtree in which each key of the map stands for the outer key that it maps to. */
  public static <A> Behaviour<A> subtree(
      String name, Behaviour<A> root, Map<? extends Key<?>, ? extends Key<?>> innerToOuter) {
    List<Key<?>> inner = new ArrayList<>(innerToOuter.keySet());
    List<Key<?>> outer = new ArrayList<>(innerToOuter.values());
    return new Behaviour<>(Spec.subtree(name, root.spec, inner, outer));
  }

  private static <A> Behaviour<A> leaf(Kind kind, String name, Object work, Key<?>... keys) {
    return new Behaviour<>(Spec.leaf(kind, name, work, List.of(keys)));
  }

  @SafeVarargs
  private static <A> Behaviour<A> of(Kind kind, long amount, Behaviour<A>... children) {
    return new Behaviour<>(Spec.of(kind, amount, specs(children)));
  }

  static List<Spec> specs(List<? extends Behaviour<?>> behaviours) {
    return behaviours.stream().map(behaviour -> behaviour.spec).toList();
  }

  private static List<Spec> specs(Behaviour<?>[] behaviours) {
    return specs(List.of(behaviours));
  }
}
