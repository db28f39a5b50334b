package dev.bustle.navigation.crowd;

import static dev.bustle.bindings.Core.*;

import dev.bustle.navigation.crowd.state.Agents;
import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.nio.IntBuffer;
import java.util.stream.IntStream;

/** Finds the agents whose bodies reach into a box, which is relative to the mesh's origin. */
public record Vicinity(double minX, double minZ, double maxX, double maxZ) {
  /** Returns their ids in rising order. */
  public int[] idsIn(Simulation simulation) {
    IntList ids = new IntList();
    if (simulation.keysStale || !searchCells(simulation, ids)) {
      test(simulation.agents, 0, simulation.agents.held(), ids);
    }
    return IntStream.of(ids.toArray()).sorted().distinct().toArray();
  }

  /** The cells are those of the last step's sort. Returns false if they would be no help. */
  private boolean searchCells(Simulation simulation, IntList ids) {
    TriangleMesh mesh = simulation.mesh;
    double margin = (1 + MAX_STEP) * simulation.largestRadius + 2 * CELL_MARGIN;
    double rowsPerMetre = simulation.frame.real(FRAME_ROWS_PER_METRE);
    double columnsPerMetre = rowsPerMetre * CELLS_PER_REACH;
    int top = cell(minZ - margin, mesh.minZ(), mesh.maxZ(), rowsPerMetre);
    int bottom = cell(maxZ + margin, mesh.minZ(), mesh.maxZ(), rowsPerMetre);
    int left = cell(minX - margin, mesh.minX(), mesh.maxX(), columnsPerMetre);
    int right = cell(maxX + margin, mesh.minX(), mesh.maxX(), columnsPerMetre);
    if ((bottom - top + 1L) * (right - left + 1L) > simulation.agents.held()) {
      return false;
    }
    IntBuffer starts = simulation.frame.table(TABLE_CELLS).ints();
    int cellsInRow = simulation.frame.integer(FRAME_CELL_ROW);
    int mask = simulation.frame.integer(FRAME_CELL_MASK);
    for (int row = top; row <= bottom; row++) {
      for (int column = left; column <= right; column++) {
        int cell = (row * cellsInRow + column) & mask;
        test(simulation.agents, starts.get(cell), starts.get(cell + 1), ids);
      }
    }
    return true;
  }

  private static int cell(double coordinate, double least, double most, double perMetre) {
    return (int) ((Plane.clamp(coordinate, least, most) - least) * perMetre);
  }

  private void test(Agents agents, int from, int to, IntList ids) {
    for (int slot = from; slot < to; slot++) {
      double dx = agents.x(slot) - Plane.clamp(agents.x(slot), minX, maxX);
      double dz = agents.z(slot) - Plane.clamp(agents.z(slot), minZ, maxZ);
      double radius = agents.getFloat(BANK_RADIUS, slot);
      if (Plane.square(dx, dz) < radius * radius && agents.mode(slot) != MODE_GONE) {
        ids.add(agents.get(BANK_ID, slot));
      }
    }
  }
}
