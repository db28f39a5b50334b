package dev.bustle.sand.blocks.compiler;

import dev.bustle.sand.Place;
import dev.bustle.sand.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;

/**
 * Compiles the blocks that give a number, materials or a direction. Each method returns nothing for
 * a socket that is empty, unfinished or faulty.
 */
final class Operands {
  private static final Pattern ID = Pattern.compile("[0-9]{1,3}");
  private static final Pattern NUMBER = Pattern.compile("[-+]?[0-9]{1,9}(\\.[0-9]*)?");

  private final List<String> names;
  private final Review review;

  Operands(List<String> names, Review review) {
    this.names = names;
    this.review = review;
  }

  /** Joins two parts if both are there. Both are compiled first, so both report their problems. */
  static <A, B, R> Optional<R> both(Optional<A> a, Optional<B> b, BiFunction<A, B, R> join) {
    return a.flatMap(first -> b.map(second -> join.apply(first, second)));
  }

  Optional<Place> place(Block owner, String socket) {
    return review
        .input(owner, socket)
        .flatMap(
            block ->
                block.type().equals("direction")
                    ? review.choice(block, "DIRECTION", Menus.DIRECTIONS)
                    : review.misfit(block, "a direction"));
  }

  Optional<Types> types(Block owner, String socket) {
    return review.input(owner, socket).flatMap(this::types);
  }

  Optional<Value> number(Block owner, String socket) {
    return review
        .input(owner, socket)
        .flatMap(block -> types(block).flatMap(types -> single(block, types)));
  }

  Optional<Value> single(Block block, Types types) {
    List<Value> numbers = types.numbers();
    return numbers.size() == 1
        ? Optional.of(numbers.get(0))
        : review.refuse(block, "Only one material fits here. Take the others out of the group.");
  }

  private Optional<Types> types(Block block) {
    return switch (block.type()) {
      case "particle" -> name(block).map(name -> new Types(List.of(name), List.of()));
      case "group_particle" ->
          block.numberedInputs("ITEM").stream()
              .flatMap(item -> types(block, "ITEM" + item).stream())
              .reduce(Types::and);
      default -> computed(block).map(number -> new Types(List.of(), List.of(number)));
    };
  }

  private Optional<Value> computed(Block block) {
    return switch (block.type()) {
      case "custom_field_slider", "custom_field_slider_positive" -> constant(block);
      case "type_of" -> place(block, "OTHER").map(Value::materialAt);
      case "particle_properties" ->
          both(
              place(block, "OTHER"),
              review.choice(block, "PROPERTY", Menus.PROPERTIES),
              Value::property);
      case "number_of" -> types(block, "TYPE_PARTICLE").map(Types::countAround);
      case "random_from" -> both(number(block, "LEFT"), number(block, "RIGHT"), Value::random);
      case "math_operation" ->
          review
              .choice(block, "OPERATOR", Menus.OPERATORS)
              .flatMap(operator -> both(number(block, "LEFT"), number(block, "RIGHT"), operator));
      default -> review.misfit(block, "a number or a material");
    };
  }

  private Optional<String> name(Block block) {
    String id = block.field("PARTICLE");
    return ID.matcher(id).matches() && Integer.parseInt(id) < names.size()
        ? Optional.of(names.get(Integer.parseInt(id)))
        : review.refuse(block, "The material in this block no longer exists. Choose another.");
  }

  private Optional<Value> constant(Block block) {
    String number = block.field("NUMBER");
    return NUMBER.matcher(number).matches()
        ? Optional.of(Value.of((int) Double.parseDouble(number)))
        : review.refuse(
            block, "This number cannot be used. Type a whole one of up to nine digits.");
  }
}
