package dev.bustle.sand.blocks.compiler;

import dev.bustle.sand.blocks.BlockProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Checks one material's blocks as they are compiled, and collects their problems. */
final class Review {
  private static final int MAX_BLOCKS = 2000;
  private static final int MAX_NESTING = 30;
  private static final int MAX_PROBLEMS = 20;

  private final int material;
  private final List<BlockProblem> problems = new ArrayList<>();
  private int blocks;

  Review(int material) {
    this.material = material;
  }

  List<BlockProblem> problems() {
    return problems;
  }

  /** Notes a problem, and returns nothing, which the faulty block then stands for. */
  <T> Optional<T> refuse(Block block, String message) {
    refuse(block.id(), message);
    return Optional.empty();
  }

  void refuse(String blockId, String message) {
    if (problems.size() < MAX_PROBLEMS) {
      problems.add(new BlockProblem(material, blockId, message));
    }
  }

  /** Counts a block, and tells whether it is within the limits. */
  boolean admits(Block block) {
    if (++blocks == MAX_BLOCKS + 1) {
      refuse(
          block,
          "A material can have up to %s blocks, and this is one too many. Delete some."
              .formatted(MAX_BLOCKS));
    } else if (blocks <= MAX_BLOCKS && block.depth > MAX_NESTING) {
      refuse(
          block,
          "Blocks can sit up to %s deep inside each other. Move this one further out."
              .formatted(MAX_NESTING));
    }
    return blocks <= MAX_BLOCKS && block.depth <= MAX_NESTING;
  }

  /** Returns the block in a socket, if there is one and it is within the limits. */
  Optional<Block> input(Block block, String socket) {
    return block.input(socket).filter(this::admits);
  }

  /** Reads a menu, whose choices are given in lower case. */
  <T> Optional<T> choice(Block block, String field, Map<String, T> choices) {
    T chosen = choices.get(block.field(field).toLowerCase(Locale.ROOT));
    return chosen != null
        ? Optional.of(chosen)
        : refuse(
            block,
            "\"%s\" is not in this block's menu. Choose again."
                .formatted(Block.shortened(block.field(field))));
  }

  <T> Optional<T> misfit(Block block, String wanted) {
    return refuse(
        block,
        "A \"%s\" block cannot be used here. Replace it with %s."
            .formatted(Block.shortened(block.type()), wanted));
  }
}
