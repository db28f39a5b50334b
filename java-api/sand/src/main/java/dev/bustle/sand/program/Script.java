package dev.bustle.sand.program;

import dev.bustle.sand.ModFault;
import dev.bustle.sand.kernel.Cells;
import java.util.Map;
import java.util.Set;

/**
 * A material's behaviour in another language. Scripted cells run first in a tick, in five groups of
 * rows, and may read and write two cells away. Their chunks never sleep.
 */
public interface Script {
  /** Rows this far apart run at once. */
  int ROW_GROUPS = 5;

  /**
   * Prepares to run every scripted material of a grid's program. It is called on the first of the
   * program's scripts, before the first tick with that program.
   */
  Pass open(Cells cells);

  /** The scripts of one grid. */
  interface Pass {
    /** Starts a tick, in which some scripts must not run. The set never changes. */
    default void begin(Set<Script> stopped) {}

    /**
     * Runs the scripted cells that are not {@code SAND_DONE}, in columns {@code [left, right)} of
     * every fifth row from {@code top}, below {@code bottom}. Many threads call it at once, on
     * different rows. {@code right} may lie past the grid's edge, in its wall. No row is split
     * among calls.
     *
     * <p>It writes as {@link Cells#swap} and {@link Cells#create} do, adding {@code SAND_MARKS},
     * and sets {@code SAND_ACTED} for the chunk of each cell that wrote. The result must not depend
     * on how the rows are split among calls.
     */
    void run(int left, int right, int top, int bottom);

    /** Ends a tick, and returns the scripts that failed in it. They are stopped from then on. */
    default Map<Script, ModFault> end(long tick) {
      return Map.of();
    }

    /** Called when the grid changes its program. A grid that is dropped makes no such call. */
    default void close() {}
  }
}
