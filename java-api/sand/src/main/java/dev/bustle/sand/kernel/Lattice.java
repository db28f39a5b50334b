package dev.bustle.sand.kernel;

import static dev.bustle.bindings.Core.*;

import java.util.Objects;

/**
 * The twin of {@code lattice.cpp}. Cells a period apart cannot meet, so each runs its whole rule.
 * The cells of a phase form squads by material, and a rule is walked once for each squad.
 */
final class Lattice {
  private static final int CODES = 256;

  private final SquadWalker walker = new SquadWalker();
  private final int[] waiting = new int[CODES * Squad.SIZE];
  private final int[] sizes = new int[CODES];

  void run(Cells cells, int left, int right, int top, int bottom) {
    int period = cells.program().period();
    for (int phase = 0; phase < period; phase++) {
      int key = cells.key(SAND_PHASE_SALT + 16 * (top % period) + phase);
      for (int y = top; y < bottom; y += period) {
        int residue = Dice.order(Dice.hash(cells.key(SAND_COLUMNS_SALT) + y), period, phase);
        int first = cells.index(left + Math.floorMod(residue - left, period), y);
        enlist(cells, first, cells.index(right, y), period, key);
      }
      for (int code = 0; code < cells.tables.materials.length; code++) {
        if (sizes[code] > 0) {
          runSquad(cells, code, key);
        }
      }
    }
  }

  /** Cells that are not ready are written to the list and not counted, which takes no branch. */
  private void enlist(Cells cells, int first, int end, int period, int key) {
    for (int at = first; at < end; at += period) {
      int code = cells.code(at);
      int flags = cells.flags(at);
      int size = sizes[code];
      waiting[code * Squad.SIZE + size] = at;
      sizes[code] = size += flags / SAND_ON_LATTICE & ~(flags / SAND_DONE) & 1;
      if (size == Squad.SIZE) {
        runSquad(cells, code, key);
      }
    }
  }

  private void runSquad(Cells cells, int code, int key) {
    int size = sizes[code];
    sizes[code] = 0;
    walker.run(
        cells,
        Objects.requireNonNull(cells.tables.materials[code].lattice()),
        waiting,
        code * Squad.SIZE,
        size,
        key);
  }
}
