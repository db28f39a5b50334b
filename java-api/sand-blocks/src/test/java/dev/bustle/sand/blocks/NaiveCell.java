package dev.bustle.sand.blocks;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Runs one cell's blocks straight from their JSON. It shares nothing with the compiler. */
final class NaiveCell {
  /** A cell is its material, then these. The fade is left out, since a fresh one is random. */
  static final List<String> PROPERTIES =
      List.of("opacity", "hueShift", "extra", "extra2", "extra3");

  static final List<String> CLOCKWISE =
      List.of("UP", "UPRIGHT", "RIGHT", "DOWNRIGHT", "DOWN", "DOWNLEFT", "LEFT", "UPLEFT");

  private static final int[] DX = {0, 1, 1, 1, 0, -1, -1, -1, 0};
  private static final int[] DY = {-1, -1, 0, 1, 1, 1, 0, -1, 0};
  private static final int HERE = 8;
  private static final IntUnaryOperator FLIP_X = way -> 8 - way;
  private static final IntUnaryOperator FLIP_Y = FLIP_X.andThen(rotation(4));
  private static final IntUnaryOperator SAME = rotation(0);
  private static final Map<String, List<IntUnaryOperator>> TURNS =
      Map.of(
          "none", List.of(SAME),
          "horizontalReflection", List.of(FLIP_X, SAME),
          "verticalReflection", List.of(FLIP_Y, SAME),
          "reflection", List.of(FLIP_X.andThen(FLIP_Y), SAME, FLIP_Y, FLIP_X),
          "rotation", IntStream.range(0, 8).mapToObj(NaiveCell::rotation).toList());

  private final int[][][] rows;
  private final int tick;
  private final IntUnaryOperator below;
  private int x;
  private int y;

  NaiveCell(int[][][] rows, int x, int y, int tick, IntUnaryOperator below) {
    this.rows = rows;
    this.x = x;
    this.y = y;
    this.tick = tick;
    this.below = below;
  }

  void run(JsonNode first, IntUnaryOperator turn) {
    for (JsonNode block = first; block.isObject(); block = block.at("/next/block")) {
      perform(block, turn);
    }
  }

  private void perform(JsonNode block, IntUnaryOperator turn) {
    JsonNode body = in(block, "THEN");
    List<IntUnaryOperator> turns = TURNS.get(field(block, "TRANSFORMATION"));
    switch (type(block)) {
      case "controls_if" -> {
        int arm = 0;
        while (in(block, "IF" + arm).isObject() && !holds(in(block, "IF" + arm), turn)) {
          arm++;
        }
        run(in(block, in(block, "IF" + arm).isObject() ? "DO" + arm : "ELSE"), turn);
      }
      case "randomTransformation" -> run(body, turns.get(below.applyAsInt(turns.size())));
      case "for_each_transformation" -> turns.forEach(each -> run(body, each));
      case "rotated_by" -> run(body, rotation(number(in(block, "NUMBER"), turn)));
      case "repeat_n_times" ->
          IntStream.range(0, number(in(block, "NUMBER"), turn)).forEach(lap -> run(body, turn));
      case "every_n_frames" -> {
        int frames = number(in(block, "NUMBER"), turn);
        if (frames > 0 && tick % frames == 0) {
          run(body, turn);
        }
      }
      case "note" -> {}
      default -> write(block, way(in(block, "OTHER"), turn), turn);
    }
  }

  private void write(JsonNode block, int way, IntUnaryOperator turn) {
    int[] target = cell(way);
    if (target[0] == 255) {
      return;
    }
    switch (type(block)) {
      case "swap" -> {
        rows[y + DY[way]][x + DX[way]] = rows[y][x];
        rows[y][x] = target;
        x += DX[way];
        y += DY[way];
      }
      case "copy_myself" -> rows[y + DY[way]][x + DX[way]] = rows[y][x].clone();
      case "change_into" -> {
        List<Integer> types = types(in(block, "TYPE_PARTICLE"), turn);
        int type = types.get(below.applyAsInt(types.size()));
        if (type >= 0 && type < Blocks.NAMES.size()) {
          rows[y + DY[way]][x + DX[way]] = new int[] {type, 100, 0, 0, 0, 0};
        }
      }
      default -> {
        int slot = 1 + PROPERTIES.indexOf(field(block, "PROPERTY"));
        int sum =
            number(in(block, "CHANCE"), turn) + (type(block).equals("set_to") ? 0 : target[slot]);
        target[slot] = slot == 2 ? Math.floorMod(sum, 101) : Math.max(0, Math.min(sum, 100));
      }
    }
  }

  private boolean holds(JsonNode block, IntUnaryOperator turn) {
    JsonNode left = in(block, "LEFT");
    JsonNode right = in(block, "RIGHT");
    return switch (type(block) + field(block, "DROPDOWN")) {
      case "particle_in_direction" ->
          types(in(block, "TYPE_PARTICLE"), turn)
              .contains(cell(way(in(block, "DIRECTION"), turn))[0]);
      case "touching" -> countAround(block, turn) > 0;
      case "one_in_chance" -> number(in(block, "CHANCE"), turn) <= 1 || below.applyAsInt(2) == 0;
      case "comparisoncompareNumberEquality" -> types(right, turn).contains(number(left, turn));
      case "comparisoncompareBiggerThan" -> number(left, turn) > number(right, turn);
      case "comparisoncompareLessThan" -> number(left, turn) < number(right, turn);
      case "bool_comparisonand" -> holds(left, turn) && holds(right, turn);
      case "bool_comparisonor" -> holds(left, turn) || holds(right, turn);
      case "not" -> !holds(in(block, "BOOLEAN"), turn);
      default -> Boolean.parseBoolean(field(block, "BOOLEAN"));
    };
  }

  private int number(JsonNode block, IntUnaryOperator turn) {
    return switch (type(block)) {
      case "particle" -> Integer.parseInt(field(block, "PARTICLE"));
      case "type_of" -> cell(way(in(block, "OTHER"), turn))[0];
      case "particle_properties" ->
          cell(way(in(block, "OTHER"), turn))[1 + PROPERTIES.indexOf(field(block, "PROPERTY"))];
      case "number_of" -> countAround(block, turn);
      case "math_operation", "random_from" ->
          combine(block, number(in(block, "LEFT"), turn), number(in(block, "RIGHT"), turn));
      default -> Integer.parseInt(field(block, "NUMBER"));
    };
  }

  private int combine(JsonNode block, int a, int b) {
    return switch (field(block, "OPERATOR")) {
      case "addition" -> a + b;
      case "subtraction" -> a - b;
      case "multiplication" -> a * b;
      case "division" -> b == 0 ? 0 : a / b;
      case "modulo" -> b == 0 ? 0 : a % b;
      case "difference" -> Math.abs(a - b);
      default -> Math.min(a, b) + below.applyAsInt(Math.abs(a - b) + 1);
    };
  }

  private List<Integer> types(JsonNode block, IntUnaryOperator turn) {
    if (!type(block).equals("group_particle")) {
      return List.of(number(block, turn));
    }
    List<Integer> types = new ArrayList<>();
    block.path("inputs").forEach(item -> types.add(number(item.get("shadow"), turn)));
    return types;
  }

  private int countAround(JsonNode block, IntUnaryOperator turn) {
    List<Integer> types = types(in(block, "TYPE_PARTICLE"), turn);
    return (int) IntStream.range(0, 8).filter(way -> types.contains(cell(way)[0])).count();
  }

  private int way(JsonNode direction, IntUnaryOperator turn) {
    return switch (field(direction, "DIRECTION")) {
      case "HERE" -> HERE;
      case "RAND" -> below.applyAsInt(9);
      default -> turn.applyAsInt(CLOCKWISE.indexOf(field(direction, "DIRECTION"))) & 7;
    };
  }

  private int[] cell(int way) {
    int column = x + DX[way];
    int row = y + DY[way];
    boolean inside = row >= 0 && row < rows.length && column >= 0 && column < rows[0].length;
    return inside ? rows[row][column] : Arrays.copyOf(new int[] {255}, 6);
  }

  private static IntUnaryOperator rotation(int eighths) {
    return way -> way + eighths;
  }

  private static JsonNode in(JsonNode block, String socket) {
    return block.at("/inputs/" + socket + "/block");
  }

  private static String field(JsonNode block, String name) {
    return block.at("/fields/" + name).asText();
  }

  private static String type(JsonNode block) {
    return block.get("type").asText();
  }
}
