package dev.bustle.editor.studio;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bustle.sand.Materials;
import dev.bustle.sand.blocks.BlockProblem;
import dev.bustle.sand.blocks.BlockSave;
import java.util.List;
import java.util.UUID;

/**
 * A save, compiled.
 *
 * @param id comes from the text alone, so it still holds after a restart
 */
public record Revision(String id, String save, Materials materials, List<BlockProblem> problems) {
  /** Before anything has been saved. */
  static final Revision NONE = new Revision("", "", Materials.of(), List.of());

  static Revision compile(String save, String name) {
    BlockSave compiled = BlockSave.compile(save, name);
    String id = UUID.nameUUIDFromBytes(save.getBytes(UTF_8)).toString();
    return new Revision(id, save, compiled.materials(), compiled.problems());
  }
}
