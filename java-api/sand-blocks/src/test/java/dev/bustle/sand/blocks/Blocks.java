package dev.bustle.sand.blocks;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.Materials;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandSettings;
import java.util.List;
import java.util.Map;

/** Writes blocks as Blockly saves them. A block's id is its type, unless a test gives another. */
final class Blocks {
  /** It has no threads of its own, so it need not be closed. */
  static final JobSystem JOBS = JobSystem.create(1);

  /** The materials of {@link #saveOf}. Only the actor has a program. */
  static final List<String> NAMES = List.of("air", "Actor", "Red", "Blue");

  private Blocks() {}

  /** Takes names and parts in turn: a block for a socket, null for an empty one, or a field. */
  static ObjectNode block(String type, Object... parts) {
    ObjectNode block = JsonNodeFactory.instance.objectNode().put("type", type).put("id", type);
    for (int i = 0; i < parts.length; i += 2) {
      String name = (String) parts[i];
      if (parts[i + 1] instanceof ObjectNode inner) {
        block.withObjectProperty("inputs").putObject(name).set("block", inner);
      } else if (parts[i + 1] instanceof Integer number) {
        block.withObjectProperty("fields").put(name, number);
      } else if (parts[i + 1] != null) {
        block.withObjectProperty("fields").put(name, (String) parts[i + 1]);
      }
    }
    return block;
  }

  static ObjectNode stack(ObjectNode... blocks) {
    for (int i = 1; i < blocks.length; i++) {
      blocks[i - 1].putObject("next").set("block", blocks[i]);
    }
    return blocks[0];
  }

  static ObjectNode number(int value) {
    return block("custom_field_slider", "NUMBER", value);
  }

  static ObjectNode particle(int id) {
    return block("particle", "PARTICLE", String.valueOf(id));
  }

  static ObjectNode group(ObjectNode... items) {
    ObjectNode group = block("group_particle");
    group.putObject("extraState").put("itemCount", items.length);
    for (int i = 0; i < items.length; i++) {
      group.withObjectProperty("inputs").putObject("ITEM" + i).set("shadow", items[i]);
    }
    return group;
  }

  static ObjectNode direction(String name) {
    return block("direction", "DIRECTION", name);
  }

  static ObjectNode answer(boolean yes) {
    return block("boolean", "BOOLEAN", String.valueOf(yes));
  }

  static ObjectNode swap(String direction) {
    return block("swap", "OTHER", direction(direction));
  }

  static ObjectNode make(String direction, ObjectNode type) {
    return block("change_into", "OTHER", direction(direction), "TYPE_PARTICLE", type);
  }

  static ObjectNode add(ObjectNode amount) {
    return block("increase_by", "PROPERTY", "extra", "OTHER", direction("HERE"), "CHANCE", amount);
  }

  static ObjectNode repeat(int times, ObjectNode body) {
    return block("repeat_n_times", "NUMBER", number(times), "THEN", body);
  }

  static ObjectNode when(ObjectNode question, ObjectNode body) {
    return block("controls_if", "IF0", question, "DO0", body);
  }

  static ObjectNode when(ObjectNode question, ObjectNode body, ObjectNode otherwise) {
    ObjectNode choice = block("controls_if", "IF0", question, "DO0", body, "ELSE", otherwise);
    choice.putObject("extraState").put("hasElse", true);
    return choice;
  }

  static ObjectNode material(String name, ObjectNode program) {
    ObjectNode entry = JsonNodeFactory.instance.objectNode().put("display_name", name);
    entry
        .withArray("/blockly_workspace/blocks/blocks")
        .add(block("particle_base", "NAME", name, "COLOR", "#c08040", "THEN", program));
    return entry;
  }

  /** Returns a save of Empty and these materials. */
  static String save(ObjectNode... materials) {
    ArrayNode entries = JsonNodeFactory.instance.arrayNode().add(material("Empty", null));
    return "{\"version\":1,\"materials\":" + entries.addAll(List.of(materials)) + "}";
  }

  static String saveOf(ObjectNode program) {
    return save(material("Actor", program), material("Red", null), material("Blue", null));
  }

  static SandGrid grid(Materials materials, int width, int height) {
    return SandGrid.create(JOBS, width, height, materials, SandSettings.defaults());
  }

  static Map<String, Integer> after(int ticks, SandGrid grid) {
    for (int tick = 0; tick < ticks; tick++) {
      grid.step();
    }
    return grid.counts();
  }
}
