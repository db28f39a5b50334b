package dev.bustle.sand.lua;

import static dev.bustle.bindings.Core.*;

import dev.bustle.sand.kernel.Cells;
import dev.bustle.sand.kernel.Dice;
import dev.bustle.sand.program.Behaviour;
import dev.bustle.sand.program.Program;
import dev.bustle.sand.program.Script;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A machine that has a grid's mods loaded, and the addresses of its planes. The caller keeps the
 * cells reachable while it runs.
 */
final class Worker implements AutoCloseable {
  private final Machine machine = new Machine();
  private final List<LuaMod> mods;

  /** The fault of each mod in loading, where other materials than at first may trip it. */
  private final List<Fields> loadingFaults = new ArrayList<>();

  private int planes;
  private @Nullable Set<Script> skipped;

  Worker(Cells cells, List<LuaMod> mods) {
    this.mods = mods;
    Program program = cells.program();
    machine.call("attach", describe(cells, mods));
    for (int number = 0; number < mods.size(); number++) {
      LuaMod mod = mods.get(number);
      loadingFaults.add(machine.call("add", number, mod.rewritten, mod.known, owned(mod, program)));
    }
  }

  /** Runs a band, and hands over each fault with the number of its mod. */
  void run(Cells cells, Set<Script> stopped, Band band, ObjIntConsumer<Fields> faults) {
    if (planes != cells.planesInUse()) {
      planes = cells.planesInUse();
      machine.call(
          "usePlanes",
          IntStream.range(SAND_DATA, SAND_CHUNKS)
              .mapToObj(table -> cells.has(table) ? bustle_address(cells.plane(table)) : 0L)
              .toList());
    }
    for (int number = 0; number < mods.size(); number++) {
      boolean enabled = !stopped.contains(mods.get(number));
      if (!stopped.equals(skipped)) {
        machine.call("enable", number, enabled);
      }
      if (enabled && !loadingFaults.get(number).isEmpty()) {
        faults.accept(loadingFaults.get(number), number);
      }
    }
    skipped = stopped;
    int key = Dice.hash(cells.key(SAND_ROWS_SALT + SAND_KERNELS));
    int freshKey = cells.key(SAND_FRESH_SALT);
    machine
        .call("run", band.left, band.right, band.top, band.bottom, key, freshKey, cells.tick())
        .items()
        .forEach(fault -> faults.accept(fault, fault.number("mod")));
  }

  /** Every fifth row of a rectangle inside the grid. */
  record Band(int left, int right, int top, int bottom) {}

  @Override
  public void close() {
    machine.close();
  }

  /** Returns the code of each of a mod's constants whose material no later mod has replaced. */
  private static Map<String, Integer> owned(LuaMod mod, Program program) {
    Map<String, Integer> codes = new HashMap<>();
    mod.names.forEach(
        (constant, name) -> {
          int number = program.numberNamed(name);
          if (number >= 0 && mod.equals(byNumber(program, number).definition().script())) {
            codes.put(constant, program.codeOf(number));
          }
        });
    return codes;
  }

  private static Map<String, Object> describe(Cells cells, List<LuaMod> mods) {
    Program program = cells.program();
    List<String> names = new ArrayList<>();
    List<Map<String, Integer>> materials = new ArrayList<>();
    for (int number = 0; number < program.materials().size(); number++) {
      int code = program.codeOf(number);
      names.add(byNumber(program, number).definition().name());
      materials.add(Map.of("code", code, "traits", cells.traitsOf(code)));
    }
    Map<String, Integer> ids = Constants.ids(names);
    for (LuaMod mod : mods) {
      owned(mod, program).forEach((constant, code) -> ids.put(constant, cells.numberOf(code) + 1));
    }
    return Map.ofEntries(
        Map.entry("ids", ids),
        Map.entry("materials", materials),
        Map.entry("air", program.air()),
        Map.entry("width", cells.width),
        Map.entry("height", cells.height),
        Map.entry("stride", cells.stride),
        Map.entry("chunkStride", cells.chunkStride),
        Map.entry("origin", cells.index(0, 0)),
        Map.entry("codes", bustle_address(cells.codes)),
        Map.entry("flags", bustle_address(cells.flags)),
        Map.entry("start", bustle_address(cells.plane(SAND_START))),
        Map.entry("chunks", bustle_address(cells.chunks)),
        Map.entry("ROW_GROUPS", Script.ROW_GROUPS),
        Map.entry("DONE", SAND_DONE),
        Map.entry("MARKS", SAND_MARKS),
        Map.entry("OUTSIDE", SAND_OUTSIDE),
        Map.entry("ACTED", SAND_ACTED),
        Map.entry("CHUNK_SHIFT", SAND_CHUNK_SHIFT),
        Map.entry("PROPERTIES", SAND_PROPERTIES),
        Map.entry("OPACITY", SAND_OPACITY),
        Map.entry("FADE", SAND_FADE),
        Map.entry("FULL", SAND_FULL));
  }

  private static Behaviour byNumber(Program program, int number) {
    return program.material(program.codeOf(number));
  }
}
