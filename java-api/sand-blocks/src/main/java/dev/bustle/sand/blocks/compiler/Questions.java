package dev.bustle.sand.blocks.compiler;

import static dev.bustle.sand.blocks.compiler.Operands.both;

import dev.bustle.sand.Condition;
import dev.bustle.sand.Value;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;

/** Compiles the blocks that give a yes or a no. */
final class Questions {
  private static final Map<String, Condition> ANSWERS =
      Map.of("true", Condition.ALWAYS, "false", Condition.NEVER);
  private static final Map<String, BinaryOperator<Condition>> JOINS =
      Map.of("and", Condition::and, "or", Condition::or);

  private final Operands operands;
  private final Review review;
  private final Map<String, Function<Block, Optional<Condition>>> comparisons =
      Map.of(
          "comparenumberequality", this::equal,
          "comparebiggerthan", block -> below(block, "RIGHT", "LEFT"),
          "comparelessthan", block -> below(block, "LEFT", "RIGHT"));

  Questions(Operands operands, Review review) {
    this.operands = operands;
    this.review = review;
  }

  /** Returns nothing for a socket that is empty, unfinished or faulty. */
  Optional<Condition> in(Block owner, String socket) {
    return review.input(owner, socket).flatMap(this::compile);
  }

  private Optional<Condition> compile(Block block) {
    return switch (block.type()) {
      case "particle_in_direction" ->
          both(
              operands.types(block, "TYPE_PARTICLE"),
              operands.place(block, "DIRECTION"),
              Types::areAt);
      case "touching" ->
          operands.types(block, "TYPE_PARTICLE").map(types -> types.countAround().isAbove(0));
      case "one_in_chance" -> operands.number(block, "CHANCE").map(Condition::oneIn);
      case "comparison" ->
          review.choice(block, "DROPDOWN", comparisons).flatMap(compare -> compare.apply(block));
      case "bool_comparison" ->
          review.choice(block, "DROPDOWN", JOINS).flatMap(join -> joined(block, join));
      case "not" -> in(block, "BOOLEAN").map(Condition::not);
      case "boolean" -> review.choice(block, "BOOLEAN", ANSWERS);
      default -> review.misfit(block, "a question whose answer is yes or no");
    };
  }

  /** While one side is empty, the other decides. */
  private Optional<Condition> joined(Block block, BinaryOperator<Condition> join) {
    return Stream.of(in(block, "LEFT"), in(block, "RIGHT")).flatMap(Optional::stream).reduce(join);
  }

  /** A number equals a group if it equals any member. */
  private Optional<Condition> equal(Block block) {
    Optional<Types> left = operands.types(block, "LEFT");
    Optional<Types> right = operands.types(block, "RIGHT");
    boolean groupOnLeft = left.filter(types -> types.numbers().size() > 1).isPresent();
    Optional<Value> number =
        (groupOnLeft ? right : left).flatMap(types -> operands.single(block, types));
    return both(groupOnLeft ? left : right, number, Types::include);
  }

  private Optional<Condition> below(Block block, String smaller, String larger) {
    return both(operands.number(block, smaller), operands.number(block, larger), Value::isBelow);
  }
}
