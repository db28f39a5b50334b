package dev.bustle.sand.blocks;

import static dev.bustle.sand.blocks.Blocks.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bustle.sand.Material;
import dev.bustle.sand.Property;
import dev.bustle.sand.SandGrid;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Unfinished programs run, and faulty ones are refused on their block. */
class ProblemsTest {
  @Test
  void aBlockWithAnEmptySocketDoesNothing() {
    ObjectNode halfASum = block("math_operation", "OPERATOR", "addition", "LEFT", number(9));

    assertThat(
            extraAfter(
                block("swap"),
                add(halfASum),
                add(group()),
                block("repeat_n_times", "THEN", add(number(2))),
                when(block("not"), add(number(4))),
                block("controls_if"),
                add(number(1))))
        .isEqualTo(1);
  }

  @Test
  void anArmWithNoBlocksIsDroppedUnlessAnElseFollows() {
    assertThat(
            extraAfter(
                block(
                    "controls_if",
                    "IF0",
                    answer(true),
                    "IF1",
                    answer(true),
                    "DO1",
                    add(number(1)))))
        .isEqualTo(1);
    assertThat(extraAfter(when(answer(true), null, add(number(1))))).isZero();
    assertThat(extraAfter(when(answer(false), null, add(number(1))))).isEqualTo(1);
    assertThat(extraAfter(when(null, add(number(2)), add(number(1))))).isEqualTo(1);
  }

  @Test
  void halfOfAnAndDecidesAlone() {
    ObjectNode half = block("bool_comparison", "DROPDOWN", "and", "RIGHT", answer(true));

    assertThat(extraAfter(when(half, add(number(1))))).isEqualTo(1);
  }

  @Test
  void disabledAndLooseBlocksAreSkipped() {
    ObjectNode newer = block("unknown");
    newer.putArray("disabledReasons").add("MANUALLY_DISABLED");
    ObjectNode entry = material("Actor", null);
    entry.withArray("/blockly_workspace/blocks/blocks").insert(0, block("unknown"));

    assertThat(extraAfter(add(number(2)).put("enabled", false), newer, add(number(1))))
        .isEqualTo(1);
    assertThat(BlockSave.compile(save(entry), "a").problems()).isEmpty();
  }

  @Test
  void everyMaterialsProblemsAreReportedAndTheSoundOnesRun() {
    BlockSave save =
        BlockSave.compile(
            save(
                material("Far", repeat(5, swap("DOWN"))),
                material("Sound", swap("DOWN")),
                material("Long", stack(swap("DOWN"), repeat(99_999, add(number(1))))),
                material(
                    "Muddled",
                    stack(swap("DOWN"), make("SIDEWAYS", particle(5)), add(answer(true))))),
            "a");
    SandGrid grid = grid(save.materials(), 4, 2);
    for (int x = 0; x < 4; x++) {
      grid.set(x, 0, save.materials().list().get(x + 1).name());
    }
    grid.step();

    assertThat(save.problems())
        .extracting(BlockProblem::material, BlockProblem::blockId)
        .containsExactly(
            tuple(1, "repeat_n_times"),
            tuple(3, "repeat_n_times"),
            tuple(4, "particle"),
            tuple(4, "direction"),
            tuple(4, "boolean"));
    assertThat(Stream.of(0, 1, 2, 3).map(x -> grid.get(x, 1).name()))
        .containsExactly("air", "Sound", "air", "air");
    assertThat(save.materials().get("Far").color()).isEqualTo(0xC08040);
  }

  @Test
  void theSwapThatGoesTooFarIsBlamed() {
    ObjectNode[] swaps = Stream.generate(() -> swap("UP")).limit(6).toArray(ObjectNode[]::new);
    swaps[4].put("id", "fifth");

    assertThat(problem(stack(swaps)))
        .isEqualTo(
            new BlockProblem(
                1,
                "fifth",
                "This could reach more than 4 cells away. A cell moves with each swap, so use fewer swaps in one tick."));
  }

  @Test
  void nestedLoopsAndCountsAreRefusedWithoutBeingUnrolled() {
    assertThat(problem(nested(25, add(number(1)), body -> repeat(999_999_999, body))).message())
        .contains("steps");
    assertThat(
            problem(add(nested(25, number(1), type -> block("number_of", "TYPE_PARTICLE", type)))))
        .extracting(BlockProblem::blockId)
        .isEqualTo("increase_by");
  }

  @Test
  void deepAndLongProgramsMeetTheirLimits() {
    assertThat(
            extraAfter(nested(28, add(number(1)), body -> stack(add(number(1)), repeat(1, body)))))
        .isEqualTo(29);
    assertThat(
            problem(when(nested(250, answer(true), it -> block("not", "BOOLEAN", it)), swap("UP"))))
        .extracting(BlockProblem::message)
        .isEqualTo("Blocks can sit up to 30 deep inside each other. Move this one further out.");

    String note = "{\"type\":\"note\",\"next\":{\"block\":";
    for (int notes : List.of(2000, 2001)) {
      String stack = note.repeat(notes) + "null" + "}}".repeat(notes);
      String json = saveOf(block("x")).replace(block("x").toString(), stack);
      assertThat(BlockSave.compile(json, "a").problems()).hasSize(notes - 2000);
    }
  }

  @Test
  void aMaterialWithABadNameRunsUnderAnother() {
    BlockSave save =
        BlockSave.compile(
            save(
                Stream.of("Sand", "sand ", "Sand 2", "", "Air", "x".repeat(65))
                    .map(name -> material(name, null))
                    .toArray(ObjectNode[]::new)),
            "a");

    assertThat(save.materials().list())
        .extracting(Material::name)
        .containsExactly(
            "air", "Sand", "sand 3", "Sand 2", "Material 2", "Air 2", "x".repeat(60) + " 2");
    assertThat(save.problems()).extracting(BlockProblem::material).containsExactly(2, 4, 5, 6);
  }

  private static ObjectNode nested(int depth, ObjectNode core, UnaryOperator<ObjectNode> wrap) {
    return depth == 0 ? core : wrap.apply(nested(depth - 1, core, wrap));
  }

  private static BlockProblem problem(ObjectNode program) {
    List<BlockProblem> problems = BlockSave.compile(saveOf(program), "a").problems();
    assertThat(problems).hasSize(1);
    return problems.get(0);
  }

  private static int extraAfter(ObjectNode... program) {
    BlockSave save = BlockSave.compile(saveOf(stack(program)), "a");
    assertThat(save.problems()).isEmpty();
    SandGrid grid = grid(save.materials(), 1, 1);
    grid.fill("Actor");
    grid.step();
    return grid.property(0, 0, Property.EXTRA);
  }
}
