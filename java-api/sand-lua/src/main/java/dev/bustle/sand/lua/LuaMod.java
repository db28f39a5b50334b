package dev.bustle.sand.lua;

import dev.bustle.sand.kernel.Cells;
import dev.bustle.sand.program.Script;
import java.util.Map;

/** One reading of a file, shared by its materials. A file that is read again is another mod. */
final class LuaMod implements Script {
  final String file;
  final String rewritten;

  /** The constants that there were before it. */
  final Map<String, Integer> known;

  /** The name of the material for each constant that it adds. */
  final Map<String, String> names;

  LuaMod(String file, String rewritten, Map<String, Integer> known, Map<String, String> names) {
    this.file = file;
    this.rewritten = rewritten;
    this.known = known;
    this.names = names;
  }

  @Override
  public Pass open(Cells cells) {
    return new LuaPass(cells);
  }
}
