package dev.bustle.sand.blocks.compiler;

import static dev.bustle.sand.blocks.compiler.Operands.both;

import dev.bustle.sand.Condition;
import dev.bustle.sand.Place;
import dev.bustle.sand.Property;
import dev.bustle.sand.Rule;
import dev.bustle.sand.Turns;
import dev.bustle.sand.Value;
import java.util.List;
import java.util.Optional;

/**
 * Compiles the blocks that do something. A block with an empty socket does nothing, so a material
 * runs while it is being built.
 */
final class Statements {
  private final Review review;
  private final Operands operands;
  private final Questions questions;

  private interface Write {
    Rule of(Place place, Property property, Value value);
  }

  Statements(List<String> names, Review review) {
    this.review = review;
    operands = new Operands(names, review);
    questions = new Questions(operands, review);
  }

  /** Compiles the stack in a socket, and labels each rule with its block's id. */
  Optional<Rule> in(Block owner, String socket) {
    Rule[] rules =
        owner.stack(socket).stream()
            .filter(review::admits)
            .flatMap(block -> compile(block).map(rule -> rule.withLabel(block.id())).stream())
            .toArray(Rule[]::new);
    return rules.length == 0 ? Optional.empty() : Optional.of(Rule.sequence(rules));
  }

  private Optional<Rule> compile(Block block) {
    return switch (block.type()) {
      case "controls_if" -> choice(block);
      case "swap" -> operands.place(block, "OTHER").map(Rule::swap);
      case "copy_myself" -> operands.place(block, "OTHER").map(Rule::copyTo);
      case "change_into" ->
          both(
              operands.types(block, "TYPE_PARTICLE"),
              operands.place(block, "OTHER"),
              Types::makeAt);
      case "set_to" -> write(block, Rule::set);
      case "increase_by" -> write(block, Rule::increase);
      case "randomTransformation" -> both(turns(block), in(block, "THEN"), Rule::randomly);
      case "for_each_transformation" -> both(turns(block), in(block, "THEN"), Rule::forEach);
      case "rotated_by" -> both(operands.number(block, "NUMBER"), in(block, "THEN"), Rule::rotated);
      case "repeat_n_times" ->
          both(operands.number(block, "NUMBER"), in(block, "THEN"), Rule::repeat);
      case "every_n_frames" ->
          both(
              operands.number(block, "NUMBER").map(Condition::every),
              in(block, "THEN"),
              Rule::when);
      case "note" -> Optional.empty();
      default -> review.misfit(block, "a block that does something, such as a swap");
    };
  }

  /**
   * As in the paper, an arm with no blocks in it is dropped. Before an else it stays, or the else
   * would run although the answer was yes.
   */
  private Optional<Rule> choice(Block block) {
    boolean hasElse = !block.stack("ELSE").isEmpty();
    Rule.Choice choice = null;
    for (int arm : block.numberedInputs("IF")) {
      Optional<Condition> question = questions.in(block, "IF" + arm);
      Rule body = in(block, "DO" + arm).orElse(Rule.NOTHING);
      if (question.isPresent() && (hasElse || !block.stack("DO" + arm).isEmpty())) {
        choice =
            choice == null ? Rule.when(question.get(), body) : choice.orWhen(question.get(), body);
      }
    }
    Optional<Rule> otherwise = in(block, "ELSE");
    if (choice == null) {
      return otherwise.map(rule -> Rule.when(Condition.ALWAYS, rule));
    }
    return Optional.of(otherwise.isPresent() ? choice.otherwise(otherwise.get()) : choice);
  }

  private Optional<Rule> write(Block block, Write write) {
    Optional<Property> property = review.choice(block, "PROPERTY", Menus.PROPERTIES);
    Optional<Place> place = operands.place(block, "OTHER");
    Optional<Value> amount = operands.number(block, "CHANCE");
    return property.flatMap(which -> both(place, amount, (at, by) -> write.of(at, which, by)));
  }

  private Optional<Turns> turns(Block block) {
    return review.choice(block, "TRANSFORMATION", Menus.TRANSFORMATIONS);
  }
}
