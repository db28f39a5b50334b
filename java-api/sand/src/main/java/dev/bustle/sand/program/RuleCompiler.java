package dev.bustle.sand.program;

import static dev.bustle.bindings.Core.*;

import dev.bustle.support.NearMiss;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns one material's terms into nodes: it looks up names, simplifies, and enforces the limits.
 */
final class RuleCompiler {
  /** The lattice keeps a cell's turns in 32 bits. */
  private static final int MAX_NESTED_TURNS = 8;

  private final Names names;
  private final String material;
  private final Numbering numbering;
  private int nodes;

  /** A node with what it may do. */
  record Compiled(Node node, Footprint footprint) {}

  RuleCompiler(Names names, String material, Numbering numbering) {
    this.numbering = numbering;
    this.names = names;
    this.material = material;
  }

  /** Leaves two levels for the {@code IF} that may join a rule to its material's reactions. */
  Compiled compile(Term term) {
    return compile(term, null, 2);
  }

  Node node(int op, int a, int b, Node... children) {
    return new Node(op, a, b, SAND_NODE_SALT + 4 * nodes++, List.of(children));
  }

  int number(String name, @Nullable String label) {
    int number = names.numberNamed(name);
    if (number < 0) {
      throw fault(
          label,
          "There is no material \"%s\". %s"
              .formatted(name, NearMiss.remedy(name, names.all(), "materials")));
    }
    return number;
  }

  BitSet codes(List<String> materials, @Nullable String label) {
    BitSet codes = new BitSet();
    for (String name : materials) {
      codes.set(name.equals(Term.OUTSIDE) ? SAND_OUTSIDE : names.codeOf(number(name, label)));
    }
    return codes;
  }

  Fault fault(@Nullable String label, String problem) {
    return new Fault(material, label, problem);
  }

  private Compiled compile(Term term, @Nullable String outerLabel, int depth) {
    String label = term.label() == null ? outerLabel : term.label();
    if (depth >= SAND_MAX_DEPTH) {
      throw fault(
          label,
          "This is nested more than %s deep. Put some of its parts one after another."
              .formatted(SAND_MAX_DEPTH - 2));
    }
    if (nodes > SAND_MAX_STEPS) {
      throw fault(
          label,
          "With this, the material has more than %s parts. Make it simpler."
              .formatted(SAND_MAX_STEPS));
    }
    List<Node> children = new ArrayList<>();
    List<Footprint> footprints = new ArrayList<>();
    Footprint sofar = Footprint.none();
    for (Term part : term.children()) {
      Compiled child = compile(part, label, depth + 1);
      children.add(child.node);
      footprints.add(child.footprint);
      if (term.op() == SAND_SEQUENCE) {
        sofar = sofar.then(child.footprint);
        checkLimits(sofar, part.label() == null ? label : part.label());
      }
    }
    Node node = resolve(term, label, children.toArray(Node[]::new));
    Footprint footprint = Footprint.of(node, footprints);
    checkLimits(footprint, label);
    return new Compiled(simplified(node), footprint);
  }

  private void checkLimits(Footprint footprint, @Nullable String label) {
    if (footprint.reach() > SAND_REACH) {
      throw fault(
          label,
          "This could reach more than %s cells away. A cell moves with each swap, so use fewer swaps in one tick."
              .formatted(SAND_REACH));
    }
    if (footprint.steps > SAND_MAX_STEPS) {
      throw fault(
          label,
          "This could take %s steps in one tick, and the limit is %s. Repeat fewer times."
              .formatted(footprint.steps, SAND_MAX_STEPS));
    }
    if (footprint.nestedTurns > MAX_NESTED_TURNS) {
      throw fault(
          label,
          "This has more than %s turns or mirrors inside each other. Only the innermost counts, so remove some."
              .formatted(MAX_NESTED_TURNS));
    }
  }

  private Node resolve(Term term, @Nullable String label, Node[] children) {
    return switch (term.op()) {
      case SAND_IS, SAND_WAS, SAND_COUNT, SAND_COUNT_WAS ->
          node(term.op(), term.a(), names.indexOf(codes(term.names(), label)));
      case SAND_CONSTANT ->
          node(
              term.op(),
              term.names().isEmpty() ? term.a() : ownNumber(term.names().get(0), label),
              0);
      case SAND_MATERIAL, SAND_MATERIAL_WAS, SAND_BECOME_NUMBER ->
          node(term.op(), term.a(), numbering.shift(), children);
      default -> node(term.op(), term.a(), term.b(), children);
    };
  }

  private int ownNumber(String name, @Nullable String label) {
    return numbering.codes().indexOf(names.codeOf(number(name, label)));
  }

  /** Folds constants into the forms that the kernels run fastest. */
  private Node simplified(Node node) {
    if (node.children().isEmpty()) {
      return node;
    }
    Node first = node.child(0);
    boolean constant = first.op() == SAND_CONSTANT;
    return switch (node.op()) {
      case SAND_BECOME_NUMBER ->
          constant && first.a() >= 0 && first.a() < names.size()
              ? new Node(
                  SAND_BECOME, node.a(), numbering.codes().get(first.a()), node.salt(), List.of())
              : node;
      case SAND_ONE_IN ->
          constant
              ? new Node(
                  SAND_CHANCE,
                  Term.chance(1.0 / Math.max(1, first.a())).a(),
                  0,
                  node.salt(),
                  List.of())
              : node;
      case SAND_LESS, SAND_EQUAL -> simplifiedComparison(node);
      default -> node;
    };
  }

  private static Node simplifiedComparison(Node node) {
    Node left = node.child(0);
    Node right = node.child(1);
    boolean less = node.op() == SAND_LESS;
    if (isCount(left) && right.op() == SAND_CONSTANT) {
      return among(left, count -> less ? count < right.a() : count == right.a());
    }
    if (isCount(right) && left.op() == SAND_CONSTANT) {
      return among(right, count -> less ? left.a() < count : count == left.a());
    }
    return node;
  }

  static boolean isCount(Node node) {
    return node.op() == SAND_COUNT || node.op() == SAND_COUNT_WAS;
  }

  static Node among(Node count, IntPredicate wanted) {
    int bits = IntStream.rangeClosed(0, count.a()).filter(wanted).map(n -> 1 << n).sum();
    return new Node(SAND_AMONG, bits, 0, count.salt(), List.of(count));
  }
}
