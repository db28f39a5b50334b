package dev.bustle.navigation.crowd.state;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.CrowdFrame;
import dev.bustle.bindings.Words;
import dev.bustle.navigation.mesh.TriangleMesh;

/** Sizes the cells that agents are sorted into. Their count follows the crowd, not the level. */
public final class CellGrid {
  private static final int FEWEST_CELLS = 256;

  /** Rows this far apart never share a cell within an agent's reach. */
  private static final int NARROWEST_ROW = 16;

  /** Rows at multiples of the golden section spread evenly round the cells, however many. */
  private static final double GOLDEN_SECTION = 0.3819660112501051;

  private CellGrid() {}

  public static void install(
      TriangleMesh mesh, int agents, float largestRadius, Gait gait, CrowdFrame frame) {
    float rowsPerMetre = 1 / (largestRadius * gait.visionReach());
    long rows = (long) ((mesh.maxZ() - mesh.minZ()) * rowsPerMetre) + 1;
    long columns = (long) ((mesh.maxX() - mesh.minX()) * rowsPerMetre * CELLS_PER_REACH) + 1;
    columns = Math.max(columns + CELLS_PER_REACH, NARROWEST_ROW);
    long wanted = Math.max(Math.min(2L * agents, rows * columns), FEWEST_CELLS);
    int cells = (int) Long.highestOneBit(2 * wanted - 1);

    // True rows keep neighbours near in memory, but stack up when the level wraps many times.
    boolean fits = rows * columns <= 2L * cells && columns <= cells / 4;
    if (frame.table(TABLE_CELLS).length() <= cells) {
      frame.setTable(TABLE_CELLS, new Words(cells + 1L));
    }
    frame.setInteger(FRAME_CELL_MASK, cells - 1);
    frame.setInteger(FRAME_CELL_ROW, fits ? (int) columns : (int) (cells * GOLDEN_SECTION));
    frame.setReal(FRAME_LARGEST_RADIUS, largestRadius);
    frame.setReal(FRAME_ROWS_PER_METRE, rowsPerMetre);
  }
}
