package dev.bustle.sand.blocks.compiler;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.bustle.sand.Materials;
import dev.bustle.sand.ModFormat;
import dev.bustle.sand.SandFileException;
import dev.bustle.sand.blocks.BlockProblem;
import dev.bustle.support.InputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Reads a .json save as a mod. Like any mod, it is refused whole if a part is faulty. */
public final class BlocksFormat implements ModFormat {
  private static final int MOST_LISTED = 5;

  @Override
  public String extension() {
    return ".json";
  }

  @Override
  public Materials addTo(Materials earlier, Path path) {
    String file = path.toString();
    String json = text(path);
    SaveCompiler compiler = new SaveCompiler(SaveReader.entries(json, file));
    Materials materials;
    try {
      materials = compiler.addTo(earlier);
    } catch (IllegalArgumentException tooMany) {
      throw new SandFileException(file, String.valueOf(tooMany.getMessage()));
    }
    List<BlockProblem> faults = compiler.faults();
    if (!faults.isEmpty()) {
      throw new SandFileException(file, lineOf(faults.get(0), json), describe(faults, compiler));
    }
    return materials;
  }

  private static String text(Path path) {
    try {
      return InputFile.text(path, SaveReader.MAX_MEGABYTES);
    } catch (IOException e) {
      throw new SandFileException(path.toString(), String.valueOf(e.getMessage()));
    }
  }

  private static int lineOf(BlockProblem fault, String json) {
    int at = json.indexOf(TextNode.valueOf(fault.blockId()).toString());
    return (int) json.substring(0, at + 1).lines().count() + (at < 0 ? 1 : 0);
  }

  private static String describe(List<BlockProblem> faults, SaveCompiler compiler) {
    String listed =
        faults.stream()
            .limit(MOST_LISTED)
            .map(
                fault ->
                    "In \"%s\": %s ".formatted(compiler.name(fault.material()), fault.message()))
            .collect(Collectors.joining());
    int unlisted = faults.size() - MOST_LISTED;
    return listed
        + (unlisted > 0 ? "There are %s more. ".formatted(unlisted) : "")
        + "Open the file in the block editor to see each problem on its block.";
  }
}
