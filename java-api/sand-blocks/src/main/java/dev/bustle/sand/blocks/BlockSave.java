package dev.bustle.sand.blocks;

import dev.bustle.sand.Materials;
import dev.bustle.sand.SandFileException;
import dev.bustle.sand.blocks.compiler.SaveCompiler;
import dev.bustle.sand.blocks.compiler.SaveReader;
import java.util.List;

/**
 * The block editor's save, compiled. Immutable.
 *
 * <pre>{@code
 * BlockSave save = BlockSave.compile(Files.readString(file), file.toString());
 * save.problems().forEach(problem -> System.out.println(problem.message()));
 * grid.useMaterials(save.materials());
 * }</pre>
 *
 * <p>To add a save to other materials, give its file to {@link dev.bustle.sand.Mods}.
 */
public final class BlockSave {
  /** The longest save, in bytes. */
  public static final int MAX_BYTES = SaveReader.MAX_MEGABYTES << 20;

  /** How deeply a save's JSON may nest. Each block of a stack takes two levels. */
  public static final int MAX_JSON_DEPTH = SaveReader.MAX_DEPTH;

  private final Materials materials;
  private final List<BlockProblem> problems;

  private BlockSave(Materials materials, List<BlockProblem> problems) {
    this.materials = materials;
    this.problems = problems;
  }

  /**
   * Compiles the text of a save. Any thread may call it.
   *
   * @param name what messages call the text
   * @throws SandFileException if the text is no save, is from a later version, or is too large
   */
  public static BlockSave compile(String json, String name) {
    SaveCompiler compiler = new SaveCompiler(SaveReader.entries(json, name));
    Materials materials = compiler.addTo(Materials.of());
    return new BlockSave(materials, compiler.problems());
  }

  /**
   * Returns the save's materials, each at its position in the save. The first is named "air". One
   * with a faulty block keeps its colours and does nothing, and one whose name is missing or taken
   * runs under another.
   */
  public Materials materials() {
    return materials;
  }

  /** Returns what is wrong, in the order of the materials. Unfinished blocks are not wrong. */
  public List<BlockProblem> problems() {
    return problems;
  }
}
