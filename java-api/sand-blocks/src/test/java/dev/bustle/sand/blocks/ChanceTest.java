package dev.bustle.sand.blocks;

import static dev.bustle.sand.blocks.Blocks.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bustle.sand.Property;
import dev.bustle.sand.SandGrid;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The blocks that draw give each outcome its share. */
class ChanceTest {
  private static final int ACTORS = 60;

  @Test
  void oneInFourIsAQuarter() {
    ObjectNode question = block("one_in_chance", "CHANCE", number(4));

    assertThat(shares(when(question, add(number(1)))).get("....A.... 1"))
        .isCloseTo(0.25, within(0.03));
    assertThat(shares(when(question, make("HERE", particle(2)))).get("....R.... 0"))
        .isCloseTo(0.25, within(0.03));
  }

  @Test
  void aRandomNumberIncludesBothEndsInEitherOrder() {
    assertEven(add(block("random_from", "LEFT", number(7), "RIGHT", number(3))), 5);
  }

  @Test
  void aRandomDirectionIsAnyOfNine() {
    assertEven(make("RAND", particle(2)), 9);
  }

  @Test
  void aGroupToChangeIntoGivesAnyOfItsMembers() {
    assertEven(make("UP", group(particle(0), particle(2), particle(3))), 3);
  }

  @Test
  void aRandomTransformationIsAnyOfItsSet() {
    Map.of(
            "none",
            1,
            "horizontalReflection",
            2,
            "verticalReflection",
            2,
            "reflection",
            4,
            "rotation",
            8)
        .forEach(
            (set, ways) ->
                assertEven(
                    block("randomTransformation", "TRANSFORMATION", set, "THEN", swap("UPLEFT")),
                    ways));
  }

  private static void assertEven(ObjectNode program, int ways) {
    assertThat(shares(program).values())
        .hasSize(ways)
        .allSatisfy(share -> assertThat(share).isCloseTo(1.0 / ways, within(0.03)));
  }

  /** An outcome is the nine cells round an actor, and the extra of the middle one. */
  private static Map<String, Double> shares(ObjectNode program) {
    SandGrid grid =
        grid(BlockSave.compile(saveOf(program), "a").materials(), 3 * ACTORS, 3 * ACTORS);
    for (int actor = 0; actor < ACTORS * ACTORS; actor++) {
      grid.set(actor % ACTORS * 3 + 1, actor / ACTORS * 3 + 1, "Actor");
    }
    grid.step();
    Map<String, Double> shares = new HashMap<>();
    for (int actor = 0; actor < ACTORS * ACTORS; actor++) {
      int left = actor % ACTORS * 3;
      int top = actor / ACTORS * 3;
      StringBuilder outcome = new StringBuilder();
      for (int near = 0; near < 9; near++) {
        outcome.append(
            grid.get(left + near % 3, top + near / 3).name().replace("air", ".").charAt(0));
      }
      outcome.append(' ').append(grid.property(left + 1, top + 1, Property.EXTRA));
      shares.merge(outcome.toString(), 1.0 / ACTORS / ACTORS, Double::sum);
    }
    return shares;
  }
}
