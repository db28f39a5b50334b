package dev.bustle.sand.engine;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.Isa;
import dev.bustle.sand.kernel.Cells;
import dev.bustle.sand.kernel.Dice;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Joins runs of resting liquid into bodies, and finds those whose surface is not level. */
final class Levelling {
  private final Cells cells;
  private final Chunks chunks;
  private final Runs[] bands;
  private final Flow flow;

  /** Whether some body may not be level. Any change to the grid makes it so. */
  boolean pending;

  // By run. A body is named by its first run, which also holds its lowest hole.
  // From it, `next` leads through those of its runs that have sources or holes.
  private long[] runs = {};
  private int[] parent = {};
  private int[] next = {};
  private short[] lowestHole = {};

  Levelling(Cells cells, Chunks chunks) {
    this.cells = cells;
    this.chunks = chunks;
    bands = new Runs[chunks.rows];
    Arrays.setAll(bands, row -> new Runs(cells, row));
    flow = new Flow(cells, chunks);
  }

  /** Brings a row of chunks' runs up to date. Rows may be surveyed at once. */
  void survey(int row, @Nullable Isa isa, boolean trustOldRuns) {
    // A change in the very tick of a survey left marks, which have since been cleared.
    if (!trustOldRuns || chunks.changedNear(row, bands[row].foundAt)) {
      bands[row].find(isa);
      bands[row].foundAt = chunks.clock();
    }
  }

  void level() {
    int count = gather();
    join(count);
    long[] uneven = unevenBodies(count);
    pending = uneven.length > 0;
    for (long body : uneven) {
      int first = (int) body;
      flow.begin(Runs.code(runs[first]), Runs.y(runs[first]), lowestHole[first]);
      for (int run = first; run >= 0; run = next[run]) {
        flow.add(runs[run]);
      }
      flow.pour();
    }
  }

  private int gather() {
    int count = Arrays.stream(bands).mapToInt(band -> band.size).sum();
    if (count > runs.length || count < runs.length / 8) {
      int room = count + count / 4;
      runs = new long[room];
      parent = new int[room];
      next = new int[room];
      lowestHole = new short[room];
    }
    int run = 0;
    for (Runs band : bands) {
      for (int i = 0; i < band.size; i++) {
        runs[run++] = band.get(i);
      }
    }
    return count;
  }

  private void join(int count) {
    int above = 0;
    for (int run = 0; run < count; run++) {
      parent[run] = run;
      int y = Runs.y(runs[run]) - 1;
      while (Runs.y(runs[above]) < y
          || (Runs.y(runs[above]) == y && Runs.right(runs[above]) <= Runs.left(runs[run]))) {
        above++;
      }
      for (int other = above;
          Runs.y(runs[other]) == y && Runs.left(runs[other]) < Runs.right(runs[run]);
          other++) {
        if (Runs.code(runs[other]) == Runs.code(runs[run])) {
          int a = root(other);
          int b = root(run);
          parent[Math.max(a, b)] = Math.min(a, b);
        }
      }
    }
  }

  private int root(int run) {
    int root = run;
    while (parent[root] != root) {
      parent[root] = parent[parent[root]];
      root = parent[root];
    }
    return root;
  }

  /** Returns the bodies whose top is above a hole, in a random order, each in the low half. */
  private long[] unevenBodies(int count) {
    for (int run = 0; run < count; run++) {
      int body = parent[parent[run]];
      parent[run] = body;
      if (body == run) {
        next[run] = -1;
        lowestHole[run] = -1;
      }
      int y = Runs.y(runs[run]);
      boolean sideHole = (runs[run] & Runs.HAS_SIDE_HOLE) != 0;
      boolean holes = sideHole || (runs[run] & Runs.EXPOSED) != 0;
      if (holes) {
        lowestHole[body] = (short) Math.max(lowestHole[body], sideHole ? y : y - 1);
      }
      if (body != run && (holes || y < Runs.y(runs[body]) + Flow.TOP_ROWS)) {
        next[run] = next[body];
        next[body] = run;
      }
    }
    int key = cells.key(SAND_LEVEL_SALT);
    return IntStream.range(0, count)
        .filter(run -> parent[run] == run && Runs.y(runs[run]) < lowestHole[run])
        .filter(
            body -> cells.program().material(Runs.code(runs[body])).definition().viscosity() < 1)
        .mapToLong(body -> (long) Dice.hash(key + body) << 32 | body)
        .sorted()
        .toArray();
  }
}
