package dev.bustle.ai.tree;

import dev.bustle.ai.Behaviour.Action;
import dev.bustle.ai.Key;
import dev.bustle.ai.TreeTick;
import dev.bustle.ai.common.Limits;
import dev.bustle.ai.common.Micros;
import dev.bustle.ai.common.Place;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A node as Java or XML describes it, before it has a place in a tree. It is filled in once, by the
 * code that makes it.
 */
public final class Spec {
  /** An action and what to do when it is halted. */
  record Work(Action<Object> action, BiConsumer<Object, TreeTick> onHalt) {}

  /** The port through which XML gives a time or a count. */
  static final String AMOUNT = "amount";

  final Kind kind;
  final List<Spec> children;
  String name = "";
  Place place = Place.CODE;

  /** Microseconds, a count, or for a parallel node the successes that it needs. */
  long amount;

  int failures;

  /** A leaf's {@link Work}, predicate or consumer, or the status that a once node later gives. */
  @Nullable Object work;

  List<Key<?>> keys = List.of();

  /** From a port's name to a constant, or to an outer entry's name in braces. */
  Map<String, String> bindings = Map.of();

  boolean sharesAll;

  Spec(Kind kind, List<Spec> children) {
    kind.checkChildren(children.size());
    this.kind = kind;
    this.children = children;
  }

  public static Spec of(Kind kind, long amount, List<Spec> children) {
    Spec spec = new Spec(kind, children);
    spec.amount = amount;
    return spec;
  }

  /** The tree's type parameter vouches for the agent. */
  @SuppressWarnings("unchecked")
  public static <A> Object work(Action<A> action, BiConsumer<A, TreeTick> onHalt) {
    return new Work(
        (Action<Object>) Objects.requireNonNull(action, "action"),
        (BiConsumer<Object, TreeTick>) Objects.requireNonNull(onHalt, "onHalt"));
  }

  public static Spec leaf(Kind kind, String name, Object work, List<Key<?>> keys) {
    Spec spec = new Spec(kind, List.of());
    spec.name = Objects.requireNonNull(name, "name");
    spec.work = work;
    spec.keys = keys;
    return spec;
  }

  public static Spec parallel(int successes, int failures, List<Spec> children) {
    Spec spec = new Spec(Kind.PARALLEL, children);
    spec.amount = Limits.count("count of successes", successes, 1, children.size());
    spec.failures = Limits.count("count of failures", failures, 1, children.size());
    return spec;
  }

  public static Spec subtree(String name, Spec root, List<Key<?>> inner, List<Key<?>> outer) {
    Spec spec = new Spec(Kind.SUBTREE, List.of(root));
    spec.name = Objects.requireNonNull(name, "name");
    spec.keys = inner;
    spec.bindings = new HashMap<>();
    for (int i = 0; i < inner.size(); i++) {
      if (!inner.get(i).type().equals(outer.get(i).type())) {
        throw new IllegalArgumentException(
            "The subtree \"%s\" maps %s to %s. Give both one type."
                .formatted(name, inner.get(i), outer.get(i)));
      }
      spec.bindings.put(inner.get(i).name(), "{" + outer.get(i).name() + "}");
    }
    return spec;
  }

  Spec copy() {
    Spec copy = of(kind, amount, children);
    copy.name = name;
    copy.work = work;
    copy.keys = keys;
    copy.bindings = bindings;
    return copy;
  }

  String label() {
    if (!name.isEmpty()) {
      return name;
    }
    if (bindings.containsKey(AMOUNT)) {
      return kind.label + " " + bindings.get(AMOUNT);
    }
    return switch (kind) {
      case REPEAT, RETRY -> kind.label + (amount < 0 ? " forever" : " " + amount);
      case PARALLEL -> kind.label + " " + amount + " of " + children.size();
      default -> kind.isTimed() ? kind.label + " " + Micros.label(amount) : kind.label;
    };
  }
}
