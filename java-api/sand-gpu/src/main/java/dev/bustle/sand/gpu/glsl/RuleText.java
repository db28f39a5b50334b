package dev.bustle.sand.gpu.glsl;

import static dev.bustle.bindings.Core.*;

import dev.bustle.sand.program.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;

/**
 * One rule as GLSL, with a {@link #HOLE} for each of its numbers. No name or other text of a user's
 * gets into it. Long chains are kept flat, since compilers recurse on nesting.
 */
final class RuleText {
  static final char HOLE = '$';

  /** What fills the holes, in their order. */
  final List<Integer> numbers = new ArrayList<>();

  final String text;

  private final boolean lockstep;
  private final IntUnaryOperator planeOf;
  private final ToIntFunction<Node> actionOf;
  private int variables;

  /** The expressions for the turn and the random key that are in force. */
  private record Scope(String turn, String key) {}

  /**
   * Writes a rule.
   *
   * @param planeOf gives a property's plane in the shader
   * @param actionOf gives the number by which lockstep lists a reaction
   */
  RuleText(Node rule, boolean lockstep, IntUnaryOperator planeOf, ToIntFunction<Node> actionOf) {
    this.lockstep = lockstep;
    this.planeOf = planeOf;
    this.actionOf = actionOf;
    text = statement(rule, new Scope("0", "key"));
  }

  private String statement(Node node, Scope scope) {
    return switch (node.op()) {
      case SAND_SEQUENCE ->
          String.join("", node.children().stream().map(each -> statement(each, scope)).toList());
      case SAND_IF -> choice(node, scope);
      case SAND_REPEAT, SAND_EACH_TURN -> loop(node, scope);
      case SAND_RANDOM_TURN, SAND_TURN -> turned(node, scope);
      default -> write(node, scope) + ";\n";
    };
  }

  private String choice(Node node, Scope scope) {
    String open = variable("open");
    StringBuilder out = new StringBuilder("bool " + open + " = true;\n");
    int size = node.children().size();
    for (int arm = 0; arm < size; arm += 2) {
      String test = arm + 1 < size ? test(node.child(arm), scope) : "true";
      String body = statement(node.child(Math.min(arm + 1, size - 1)), scope);
      out.append("if (%s && %s) {\n%s = false;\n%s}\n".formatted(open, test, open, body));
    }
    return out.toString();
  }

  private String loop(Node node, Scope scope) {
    boolean turns = node.op() == SAND_EACH_TURN;
    String lap = variable("lap");
    String laps = variable("laps");
    Scope inner = new Scope(turns ? variable("turn") : scope.turn, variable("key"));
    return declare("int", laps, turns ? hole(node.b()) + " + zero" : value(node.child(0), scope))
        + "for (int %s = 0; %s < %s; %s++) {\n".formatted(lap, lap, laps, lap)
        + declare("uint", inner.key, call("keyOfRound", scope.key, hole(node.salt()), lap))
        + (turns ? declare("int", inner.turn, call("unpackTurn", hole(node.a()), lap)) : "")
        + statement(node.child(turns ? 0 : 1), inner)
        + "}\n";
  }

  private String turned(Node node, Scope scope) {
    boolean random = node.op() == SAND_RANDOM_TURN;
    Scope inner = new Scope(variable("turn"), scope.key);
    String turn =
        random
            ? call("unpackTurn", hole(node.a()), pick(node, scope, node.b()))
            : value(node.child(0), scope) + " & 7";
    return declare("int", inner.turn, turn) + statement(node.child(random ? 0 : 1), inner);
  }

  private String write(Node node, Scope scope) {
    if (lockstep) {
      return "action = " + hole(node.op() == SAND_REACT ? actionOf.applyAsInt(node) : node.b());
    }
    String target = place(node, scope);
    return switch (node.op()) {
      case SAND_SWAP -> call("swapWith", target);
      case SAND_COPY -> call("copyTo", target);
      case SAND_BECOME -> call("become", target, hole(node.b()));
      case SAND_BECOME_NUMBER ->
          call("becomeNumber", target, value(node.child(0), scope), hole(node.b()));
      case SAND_SET -> call("setProperty", plane(node), target, value(node.child(0), scope));
      case SAND_INCREASE -> call("increase", plane(node), target, value(node.child(0), scope));
      default -> throw unknown(node);
    };
  }

  private String test(Node node, Scope scope) {
    return switch (node.op()) {
      case SAND_ALL, SAND_ANY -> joined(node.op() == SAND_ALL, node.children(), scope);
      case SAND_NOT -> "!" + test(node.child(0), scope);
      case SAND_IS, SAND_WAS -> call("inSet", hole(node.b()), code(node, scope));
      case SAND_ROLL -> call("rolled", hole(node.a()), hole(node.b()));
      case SAND_CHANCE ->
          lockstep
              ? call("rolledChance", hole(node.a()), hole(node.salt()))
              : "(int(%s >> 8) < %s)".formatted(draw(node, scope), hole(node.a()));
      case SAND_ONE_IN -> call("oneIn", value(node.child(0), scope), draw(node, scope));
      case SAND_EVERY -> call("every", value(node.child(0), scope));
      case SAND_LESS -> "(" + operands(node, " < ", scope) + ")";
      case SAND_EQUAL -> "(" + operands(node, " == ", scope) + ")";
      case SAND_AMONG -> call("among", hole(node.a()), value(node.child(0), scope));
      default -> throw unknown(node);
    };
  }

  private String joined(boolean all, List<Node> tests, Scope scope) {
    if (tests.size() < 2) {
      return tests.isEmpty() ? String.valueOf(all) : test(tests.get(0), scope);
    }
    int half = tests.size() / 2;
    return "(%s %s %s)"
        .formatted(
            joined(all, tests.subList(0, half), scope),
            all ? "&&" : "||",
            joined(all, tests.subList(half, tests.size()), scope));
  }

  private String value(Node node, Scope scope) {
    return switch (node.op()) {
      case SAND_CONSTANT -> hole(node.a());
      case SAND_MATERIAL, SAND_MATERIAL_WAS -> call("numberOf", code(node, scope), hole(node.b()));
      case SAND_PROPERTY -> call("read", plane(node), place(node, scope));
      case SAND_COUNT -> call("countNow", String.valueOf(node.a()), hole(node.b()));
      case SAND_COUNT_WAS -> call("countAtStart", String.valueOf(node.a()), hole(node.b()));
      case SAND_RANDOM -> call("between", operands(node, ", ", scope), draw(node, scope));
      case SAND_PLUS -> call("sum", operands(node, ", ", scope));
      case SAND_MINUS -> call("subtract", operands(node, ", ", scope));
      case SAND_TIMES -> call("product", operands(node, ", ", scope));
      case SAND_DIVIDE -> call("quotient", operands(node, ", ", scope));
      case SAND_MODULO -> call("remainder", operands(node, ", ", scope));
      case SAND_DIFFERENCE -> call("difference", operands(node, ", ", scope));
      default -> throw unknown(node);
    };
  }

  private String operands(Node node, String between, Scope scope) {
    return value(node.child(0), scope) + between + value(node.child(1), scope);
  }

  private String code(Node node, Scope scope) {
    return call(node.readsStart() ? "startAt" : "codeAt", place(node, scope));
  }

  private String place(Node node, Scope scope) {
    boolean anywhere = node.a() == SAND_ANYWHERE;
    return "at + " + call("offset", hole(node.a()), anywhere ? pick(node, scope, 9) : scope.turn);
  }

  private String pick(Node node, Scope scope, int choices) {
    return "int(below(%s, uint(%s)))".formatted(draw(node, scope), hole(choices));
  }

  private String draw(Node node, Scope scope) {
    return call("draw", scope.key, hole(node.salt()));
  }

  private String plane(Node node) {
    return String.valueOf(planeOf.applyAsInt(node.b()));
  }

  /** Callers must make their holes in the order in which they stand in the text. */
  private String hole(int number) {
    numbers.add(number);
    return String.valueOf(HOLE);
  }

  private String variable(String name) {
    return name + variables++;
  }

  private static String declare(String type, String name, String value) {
    return type + " " + name + " = " + value + ";\n";
  }

  private static String call(String function, String... arguments) {
    return function + "(" + String.join(", ", arguments) + ")";
  }

  private static AssertionError unknown(Node node) {
    return new AssertionError("Operation " + node.op() + " has no GLSL here.");
  }
}
