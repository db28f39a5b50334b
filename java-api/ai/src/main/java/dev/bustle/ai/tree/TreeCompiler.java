package dev.bustle.ai.tree;

import static dev.bustle.ai.Status.*;

import dev.bustle.ai.Key;
import dev.bustle.ai.common.Place;
import dev.bustle.ai.common.Shape;
import dev.bustle.ai.tree.Node.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Gives every use of a spec a node and words of its own, and ties ports to entries. */
public final class TreeCompiler {
  private static final int MAX_NODES = 20_000;
  private static final int MAX_DEPTH = 200;

  private final Memory memory = new Memory();
  private final List<Ports> ports = new ArrayList<>();
  private final List<String> structure = new ArrayList<>();

  private TreeCompiler() {}

  public static Tree compile(String name, Spec spec) {
    return new TreeCompiler().tree(name, spec);
  }

  static void checkDepth(int depth, Place place) {
    if (depth > MAX_DEPTH) {
      throw place.fault("The tree nests over " + MAX_DEPTH + " deep. Flatten it.");
    }
  }

  static void checkSize(int nodes, Place place) {
    if (nodes > MAX_NODES) {
      throw place.fault(
          "The tree has over " + MAX_NODES + " nodes, counting each use of a subtree. Split it.");
    }
  }

  private Tree tree(String name, Spec spec) {
    Scope scope = new Scope(null, Map.of(), false);
    memory.reserve(Tree.HEADER_WORDS);
    Node root = node(spec, scope, 1);
    memory.typeAssignments();
    ports.add(Run.ROOT_PORTS, memory.portsOf("The tree \"" + name + "\"", scope));
    Shape shape =
        Shape.of(name, memory.words(), Stream.concat(structure.stream(), memory.structure()));
    return new Tree(shape, root, List.copyOf(ports), memory.texts());
  }

  private Node node(Spec spec, Scope scope, int depth) {
    checkDepth(depth, spec.place);
    checkSize(structure.size() + 1, spec.place);
    structure.add(spec.kind.label + ":" + spec.name + ":" + spec.children.size());
    Scope inner =
        spec.kind == Kind.SUBTREE ? new Scope(scope, spec.bindings, spec.sharesAll) : scope;
    Node[] children = new Node[spec.children.size()];
    for (int i = 0; i < children.length; i++) {
      children[i] = node(spec.children.get(i), inner, depth + 1);
    }
    Site site = new Site(spec, List.of(children), memory.reserve(words(spec)));
    return switch (spec.kind) {
      case ACTION, CONDITION -> new Leaves.Acting(site, portsOf(spec, scope));
      case PERFORM -> new Leaves.Performing(site);
      case TEST -> new Leaves.Testing(site);
      case SUCCEED, FAIL -> new Leaves.Fixed(site);
      case ASSIGN -> assignment(site, scope);
      case SEQUENCE, SEQUENCE_WITH_MEMORY -> new Choices.Chain(site, SUCCESS);
      case SELECTOR -> new Choices.Chain(site, FAILURE);
      case REACTIVE_SEQUENCE -> new Choices.Reactive(site, SUCCESS);
      case REACTIVE_SELECTOR -> new Choices.Reactive(site, FAILURE);
      case RANDOM -> new Choices.Drawn(site);
      case IF_THEN_ELSE, WHILE_DO_ELSE -> new Choices.Branch(site);
      case PARALLEL, PARALLEL_ALL -> new Parallel(site);
      case INVERT -> new Decorators.Mapping(site, FAILURE, SUCCESS);
      case FORCE_SUCCESS -> new Decorators.Mapping(site, SUCCESS, SUCCESS);
      case FORCE_FAILURE -> new Decorators.Mapping(site, FAILURE, FAILURE);
      case SUBTREE -> new Decorators.Mapping(site, SUCCESS, FAILURE);
      case REPEAT -> new Decorators.Loop(site, SUCCESS, amount(spec, scope));
      case RETRY -> new Decorators.Loop(site, FAILURE, amount(spec, scope));
      case ONCE -> new Decorators.Once(site);
      case SLEEP, DELAY -> new Timers.Wait(site, amount(spec, scope));
      case TIMEOUT -> new Timers.Timeout(site, amount(spec, scope));
      case COOLDOWN -> new Timers.Cooldown(site, amount(spec, scope));
    };
  }

  private static int words(Spec spec) {
    return switch (spec.kind) {
      case PARALLEL, PARALLEL_ALL -> Parallel.words(spec.children.size());
      case SLEEP, DELAY, TIMEOUT, COOLDOWN -> Timers.WORDS;
      case INVERT, FORCE_SUCCESS, FORCE_FAILURE, SUBTREE -> 0;
      default -> spec.children.isEmpty() ? 0 : 1;
    };
  }

  /** Returns the leaf's number, which leaves room for the root's ports. */
  private int portsOf(Spec leaf, Scope scope) {
    Entry[] entries =
        leaf.keys.stream().map(key -> memory.port(leaf, key, scope)).toArray(Entry[]::new);
    ports.add(
        new Ports("The leaf \"" + leaf.name + "\"", leaf.keys.toArray(Key<?>[]::new), entries));
    return ports.size();
  }

  private Node assignment(Site site, Scope scope) {
    Entry target = memory.untyped(site.spec(), XmlNodes.TARGET, scope);
    Entry source = memory.untyped(site.spec(), XmlNodes.VALUE, scope);
    memory.assign(target, source, site.spec().place);
    return new Leaves.Assigning(site, target, source);
  }

  private ToLongFunction<Run> amount(Spec spec, Scope scope) {
    if (!spec.bindings.containsKey(Spec.AMOUNT)) {
      long amount = spec.amount;
      return run -> amount;
    }
    Entry entry = memory.port(spec, Key.ofInt(Spec.AMOUNT), scope);
    long unit = spec.kind.isTimed() ? XmlNodes.MICROS_PER_UNIT : 1;
    return run -> entry.read(run) * unit;
  }
}
