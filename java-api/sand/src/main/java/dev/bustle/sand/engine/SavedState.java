package dev.bustle.sand.engine;

import static dev.bustle.bindings.Core.*;

import dev.bustle.sand.ModFault;
import dev.bustle.sand.kernel.Cells;
import dev.bustle.sand.program.Behaviour;
import dev.bustle.sand.program.Definition;
import dev.bustle.sand.program.Program;
import dev.bustle.sand.program.Script;
import dev.bustle.support.Hashes;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.stream.IntStream;

/** A copy of all that decides a grid's future. Marks, the start plane and sleep do not. */
public final class SavedState {
  private final int width;
  private final int height;
  private final long seed;
  private final long ticks;
  private final boolean torus;
  private final Program program;
  private final Map<Script, ModFault> stopped;
  private final int planes;
  private final byte[][] tables = new byte[SAND_CHUNKS][];

  public SavedState(Simulation simulation) {
    simulation.sync();
    Cells cells = simulation.cells;
    width = cells.width;
    height = cells.height;
    seed = simulation.seed();
    ticks = simulation.ticks();
    torus = cells.isTorus();
    program = cells.program();
    stopped = simulation.stopped;
    planes = cells.planesInUse();
    for (int table : stateTables(cells)) {
      tables[table] = new byte[width * height];
      for (int y = 0; y < height; y++) {
        cells.plane(table).get(cells.index(0, y), tables[table], y * width, width);
      }
    }
  }

  public long ticks() {
    return ticks;
  }

  public void restoreInto(Simulation simulation) {
    Cells cells = simulation.cells;
    if (cells.width != width || cells.height != height) {
      throw new IllegalArgumentException(
          "The snapshot has %s x %s cells, and this grid %s x %s. Restore it into a grid of its size."
              .formatted(width, height, cells.width, cells.height));
    }
    simulation.admit(program);
    simulation.beginEdit();
    cells.usePlanes(planes);
    cells.use(program);
    simulation.stopped = stopped;
    simulation.setClock(seed, ticks, torus);
    for (int table : stateTables(cells)) {
      for (int y = 0; y < height; y++) {
        cells.plane(table).put(cells.index(0, y), tables[table], y * width, width);
      }
    }
    simulation.rewrite((y, row) -> {});
  }

  public static long hash(Simulation simulation) {
    simulation.sync();
    Cells cells = simulation.cells;
    long hash = Hashes.mix(Hashes.mix(cells.width, simulation.seed()), simulation.ticks());
    hash = Hashes.mix(hash, cells.isTorus() ? 1 : 0);
    for (Behaviour material : cells.program().materials()) {
      hash = Hashes.mix(hash, Definition.key(material.definition().name()).hashCode());
    }
    for (int table : stateTables(cells)) {
      hash = Hashes.mix(hash, table);
      ByteBuffer plane = cells.plane(table);
      for (int y = 0; y < cells.height; y++) {
        for (int x = 0; x < cells.width; x += Long.BYTES) {
          hash = Hashes.mix(hash, plane.getLong(cells.index(x, y)));
        }
      }
    }
    return hash;
  }

  private static int[] stateTables(Cells cells) {
    return IntStream.range(0, SAND_CHUNKS)
        .filter(table -> table == SAND_CODES || (table >= SAND_DATA && cells.has(table)))
        .toArray();
  }
}
