package dev.bustle.sand.blocks.compiler;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;

/**
 * A material of a save.
 *
 * @param name as it was typed, which may be blank
 * @param base its top block, which has no parts if the workspace is empty
 */
public record Entry(String name, Block base) {
  static boolean fits(JsonNode json) {
    return json.has("blockly_workspace") || json.has("display_name");
  }

  static Entry of(JsonNode json) {
    JsonNode blocks = json.at("/blockly_workspace/blocks/blocks");
    Block base =
        blocks
            .valueStream()
            .map(block -> new Block(block, 0))
            .filter(block -> block.type().equals("particle_base"))
            .findFirst()
            .orElse(new Block(MissingNode.getInstance(), 0));
    String name = base.field("NAME");
    return new Entry(name.isEmpty() ? json.path("display_name").asText("").strip() : name, base);
  }
}
