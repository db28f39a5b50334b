package dev.bustle.sand.blocks;

import static dev.bustle.sand.blocks.Blocks.*;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Makes finished programs of every kind of block. */
final class RandomBlocks {
  private final Random random;

  RandomBlocks(Random random) {
    this.random = random;
  }

  ObjectNode statements(int depth) {
    return stack(
        Stream.generate(() -> statement(depth))
            .limit(1 + random.nextInt(depth + 1))
            .toArray(ObjectNode[]::new));
  }

  private ObjectNode statement(int depth) {
    return switch (random.nextInt(depth == 0 ? 6 : 16)) {
      case 0 -> block(oneOf("swap", "copy_myself", "note"), "OTHER", way(true));
      case 1 -> block("swap", "OTHER", way(true));
      case 2 -> block("change_into", "OTHER", way(true), "TYPE_PARTICLE", types());
      case 3, 4, 5 ->
          block(
              oneOf("set_to", "increase_by"),
              "PROPERTY",
              property(),
              "OTHER",
              way(true),
              "CHANCE",
              value(2, true));
      case 6, 7, 8 ->
          block(
              oneOf("randomTransformation", "for_each_transformation"),
              "TRANSFORMATION",
              oneOf("none", "horizontalReflection", "verticalReflection", "reflection", "rotation"),
              "THEN",
              statements(depth - 1));
      case 9, 10, 11 ->
          block(
              oneOf("rotated_by", "repeat_n_times", "every_n_frames"),
              "NUMBER",
              value(1, true),
              "THEN",
              statements(depth - 1));
      case 12 -> when(question(2), statements(depth - 1));
      case 13 -> when(question(2), statements(depth - 1), statements(depth - 1));
      default ->
          block(
              "controls_if",
              "IF0",
              question(1),
              "DO0",
              statements(depth - 1),
              "IF1",
              question(1),
              "DO1",
              statements(depth - 1));
    };
  }

  private ObjectNode question(int depth) {
    return switch (random.nextInt(depth == 0 ? 8 : 11)) {
      case 0 -> block("particle_in_direction", "DIRECTION", way(false), "TYPE_PARTICLE", types());
      case 1 ->
          block("particle_in_direction", "DIRECTION", way(true), "TYPE_PARTICLE", anyParticle());
      case 2 -> block("touching", "TYPE_PARTICLE", types());
      case 3 -> block("one_in_chance", "CHANCE", value(0, false));
      case 4 -> answer(random.nextBoolean());
      case 5 -> compare("compareNumberEquality", value(0, false), types());
      case 6, 7 ->
          compare(oneOf("compareBiggerThan", "compareLessThan"), value(1, true), value(1, true));
      case 8 -> block("not", "BOOLEAN", question(depth - 1));
      default ->
          block(
              "bool_comparison",
              "DROPDOWN",
              oneOf("and", "or"),
              "LEFT",
              question(depth - 1),
              "RIGHT",
              question(depth - 1));
    };
  }

  private static ObjectNode compare(String how, ObjectNode left, ObjectNode right) {
    return block("comparison", "DROPDOWN", how, "LEFT", left, "RIGHT", right);
  }

  private ObjectNode value(int depth, boolean mayDraw) {
    return switch (random.nextInt(depth == 0 ? 5 : 10)) {
      case 0 -> number(random.nextInt(12) - 4);
      case 1 -> block("custom_field_slider_positive", "NUMBER", random.nextInt(4));
      case 2 -> anyParticle();
      case 3 -> block("type_of", "OTHER", way(mayDraw));
      case 4 -> block("particle_properties", "PROPERTY", property(), "OTHER", way(mayDraw));
      case 5 -> block("number_of", "TYPE_PARTICLE", types());
      case 6 -> block("random_from", "LEFT", number(random.nextInt(4) - 1), "RIGHT", anyParticle());
      default ->
          block(
              "math_operation",
              "OPERATOR",
              oneOf(
                  "addition", "subtraction", "multiplication", "division", "modulo", "difference"),
              "LEFT",
              value(depth - 1, mayDraw),
              "RIGHT",
              value(depth - 1, mayDraw));
    };
  }

  private ObjectNode types() {
    return switch (random.nextInt(5)) {
      case 0 -> value(0, false);
      case 1 -> group(anyParticle(), value(0, false));
      case 2 -> group(anyParticle(), anyParticle());
      default -> anyParticle();
    };
  }

  private ObjectNode anyParticle() {
    return particle(random.nextInt(NAMES.size()));
  }

  private ObjectNode way(boolean mayDraw) {
    int draw = random.nextInt(mayDraw ? 12 : 11);
    return direction(draw < 8 ? NaiveCell.CLOCKWISE.get(draw) : draw < 11 ? "HERE" : "RAND");
  }

  private String property() {
    return NaiveCell.PROPERTIES.get(random.nextInt(NaiveCell.PROPERTIES.size()));
  }

  private String oneOf(String... choices) {
    return List.of(choices).get(random.nextInt(choices.length));
  }
}
