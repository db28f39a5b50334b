package dev.bustle.navigation.crowd.state;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.CrowdFrame;
import dev.bustle.bindings.Words;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Lists, for each cell of a grid, the walls that an agent in it could reach in one step. Lists are
 * in the order of the mesh's edges, so the size of the cells never changes a result.
 */
public final class WallGrid {
  private static final double CELL_IN_RADII = 4;
  private static final int CELLS_PER_WALL = 64;
  private static final int FEWEST_CELLS = 1 << 16;

  /** Covers rounding in the numbering of cells, in metres. */
  private static final double MARGIN = 0.01;

  private final TriangleMesh mesh;
  private final int[] walls;
  private final double reach;
  private final float perMetre;
  private final int columns;
  private final int rows;

  private WallGrid(TriangleMesh mesh, float largestRadius) {
    this.mesh = mesh;
    walls = IntStream.range(0, 3 * mesh.triangleCount()).filter(e -> mesh.twin(e) < 0).toArray();
    reach = largestRadius * WALL_REACH + MARGIN;
    double width = mesh.maxX() - mesh.minX();
    double depth = mesh.maxZ() - mesh.minZ();
    double cells = Math.min(FEWEST_CELLS + (double) CELLS_PER_WALL * walls.length, 1 << 25);
    perMetre =
        (float) Math.min(1 / (CELL_IN_RADII * largestRadius), Math.sqrt(cells / width / depth));
    columns = (int) (width * perMetre) + 2;
    rows = (int) (depth * perMetre) + 2;
  }

  public static void install(TriangleMesh mesh, float largestRadius, CrowdFrame frame) {
    WallGrid grid = new WallGrid(mesh, largestRadius);
    frame.setTable(TABLE_WALLS, grid.wallRecords());
    frame.setTable(TABLE_WALL_CELLS, grid.cellLists());
    frame.setInteger(FRAME_WALL_COLUMNS, grid.columns);
    frame.setReal(FRAME_WALL_CELLS_PER_METRE, grid.perMetre);
  }

  private Words wallRecords() {
    Words records = new Words((long) walls.length * WALL_WORDS);
    for (int wall = 0; wall < walls.length; wall++) {
      int a = mesh.from(walls[wall]);
      int b = mesh.to(walls[wall]);
      float dx = mesh.x(b) - mesh.x(a);
      float dz = mesh.z(b) - mesh.z(a);
      int record = wall * WALL_WORDS;
      records.floats().put(record + WALL_X, mesh.x(a)).put(record + WALL_DX, dx);
      records.floats().put(record + WALL_Z, mesh.z(a)).put(record + WALL_DZ, dz);
      records.floats().put(record + WALL_Y, mesh.y(a)).put(record + WALL_DY, mesh.y(b) - mesh.y(a));
    }
    return records;
  }

  private Words cellLists() {
    int[] sizes = new int[columns * rows];
    for (int wall : walls) {
      forEachCellNear(wall, cell -> sizes[cell]++);
    }
    long listed = IntStream.of(sizes).mapToLong(size -> size == 0 ? 0 : size + 1).sum();
    Words table = new Words(sizes.length + listed);
    for (int cell = 0, end = sizes.length; cell < sizes.length; cell++) {
      if (sizes[cell] > 0) {
        table.ints().put(cell, end);
        end += sizes[cell] + 1;
      }
    }
    for (int wall = 0; wall < walls.length; wall++) {
      int number = wall;
      forEachCellNear(
          walls[wall],
          cell -> {
            int list = table.ints().get(cell);
            int size = table.ints().get(list) + 1;
            table.ints().put(list, size).put(list + size, number);
          });
    }
    return table;
  }

  /** Sweeps row by row, so that a long slanting wall costs its length and not its box. */
  private void forEachCellNear(int edge, IntConsumer action) {
    double ax = mesh.x(mesh.from(edge)) - mesh.minX();
    double az = mesh.z(mesh.from(edge)) - mesh.minZ();
    double dx = mesh.x(mesh.to(edge)) - mesh.minX() - ax;
    double dz = mesh.z(mesh.to(edge)) - mesh.minZ() - az;
    int lastRow = index(Math.max(az, az + dz) + reach, rows);
    for (int row = index(Math.min(az, az + dz) - reach, rows); row <= lastRow; row++) {
      double enters = dz == 0 ? 0 : Plane.clamp((row / perMetre - reach - az) / dz, 0, 1);
      double leaves = dz == 0 ? 1 : Plane.clamp(((row + 1) / perMetre + reach - az) / dz, 0, 1);
      int first = index(ax + Math.min(enters * dx, leaves * dx) - reach, columns);
      int last = index(ax + Math.max(enters * dx, leaves * dx) + reach, columns);
      for (int column = first; column <= last; column++) {
        action.accept(row * columns + column);
      }
    }
  }

  private int index(double metres, int count) {
    return Math.max(0, Math.min((int) (metres * perMetre), count - 1));
  }
}
