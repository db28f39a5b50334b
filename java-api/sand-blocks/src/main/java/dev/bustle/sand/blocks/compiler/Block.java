package dev.bustle.sand.blocks.compiler;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A block as Blockly saves it. Disabled blocks are not seen. */
final class Block {
  private static final Pattern NUMBER = Pattern.compile("0|[1-9][0-9]{0,8}");
  private static final int LONGEST_QUOTE = 40;

  /** How many blocks it is inside. */
  final int depth;

  private final JsonNode json;

  Block(JsonNode json, int depth) {
    this.json = json;
    this.depth = depth;
  }

  static String shortened(String text) {
    return text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
  }

  String type() {
    return json.path("type").asText("");
  }

  String id() {
    return json.path("id").asText("");
  }

  /** Returns a field as text, which is empty if there is none. */
  String field(String name) {
    return json.path("fields").path(name).asText("").strip();
  }

  /** Returns the block in a socket. */
  Optional<Block> input(String name) {
    JsonNode inner = connected(json.path("inputs").path(name));
    return inner.isObject() && isEnabled(inner)
        ? Optional.of(new Block(inner, depth + 1))
        : Optional.empty();
  }

  /** Returns the stack of blocks in a socket, from the top. */
  List<Block> stack(String name) {
    List<Block> stack = new ArrayList<>();
    JsonNode inner = connected(json.path("inputs").path(name));
    for (; inner.isObject(); inner = connected(inner.path("next"))) {
      if (isEnabled(inner)) {
        stack.add(new Block(inner, depth + 1));
      }
    }
    return stack;
  }

  /** Returns the numbers of the sockets that are named like IF0 and IF1, in rising order. */
  List<Integer> numberedInputs(String prefix) {
    return json.path("inputs")
        .propertyStream()
        .map(Map.Entry::getKey)
        .filter(name -> name.startsWith(prefix))
        .map(name -> name.substring(prefix.length()))
        .filter(NUMBER.asMatchPredicate())
        .map(Integer::valueOf)
        .sorted()
        .toList();
  }

  /** A shadow is the block that a socket shows until another covers it. */
  private static JsonNode connected(JsonNode connection) {
    return connection.path(connection.hasNonNull("block") ? "block" : "shadow");
  }

  /** Blockly has had both spellings. */
  private static boolean isEnabled(JsonNode block) {
    return block.path("enabled").asBoolean(true) && block.path("disabledReasons").isEmpty();
  }
}
