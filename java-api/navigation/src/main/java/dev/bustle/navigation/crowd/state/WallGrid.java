package dev.bustle.navigation.crowd.state;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.CrowdFrame;
import dev.bustle.bindings.Words;
import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Lists, for each cell of a grid, the walls that an agent in it could reach in one step. Lists are
 * in the order of the mesh's edges, so neither the size of the cells nor a history of updates ever
 * changes a result.
 */
final class WallGrid {
  private static final double CELL_IN_RADII = 4;
  private static final int CELLS_PER_WALL = 64;
  private static final int FEWEST_CELLS = 1 << 16;

  /** Covers rounding in the numbering of cells, in metres. */
  private static final double MARGIN = 0.01;

  /** A block of cells, ends included. */
  private record Window(int left, int top, int right, int bottom) {
    int width() {
      return right - left + 1;
    }
  }

  private final TriangleMesh mesh;
  private final CrowdFrame frame;
  private final float radius;
  private final double reach;
  private final float perMetre;
  private final int columns;
  private final int rows;

  // An update appends its records and lists, until the tables are mostly stale.
  private int records;
  private int listsEnd;
  private int liveRecords;

  WallGrid(TriangleMesh mesh, float largestRadius, CrowdFrame frame) {
    this.mesh = mesh;
    this.frame = frame;
    radius = largestRadius;
    reach = largestRadius * WALL_REACH + MARGIN;
    long walls = IntStream.range(0, 3 * mesh.triangleCount()).filter(mesh::isWall).count();
    double width = mesh.maxX() - mesh.minX();
    double depth = mesh.maxZ() - mesh.minZ();
    double cells = Math.min(FEWEST_CELLS + (double) CELLS_PER_WALL * walls, 1 << 25);
    perMetre =
        (float) Math.min(1 / (CELL_IN_RADII * largestRadius), Math.sqrt(cells / width / depth));
    columns = (int) (width * perMetre) + 2;
    rows = (int) (depth * perMetre) + 2;
    frame.setInteger(FRAME_WALL_COLUMNS, columns);
    frame.setReal(FRAME_WALL_CELLS_PER_METRE, perMetre);
    rebuild();
  }

  float radius() {
    return radius;
  }

  /** Lists afresh the cells that walls in a box could reach. */
  void update(double minX, double minZ, double maxX, double maxZ) {
    if (records > 8 * liveRecords + 4096) {
      rebuild();
      return;
    }
    list(
        new Window(
            index(minX - mesh.minX() - reach, columns),
            index(minZ - mesh.minZ() - reach, rows),
            index(maxX - mesh.minX() + reach, columns),
            index(maxZ - mesh.minZ() + reach, rows)));
  }

  private void rebuild() {
    frame.setTable(TABLE_WALLS, new Words(0));
    frame.setTable(TABLE_WALL_CELLS, new Words(0));
    records = 0;
    listsEnd = columns * rows;
    list(new Window(0, 0, columns - 1, rows - 1));
    liveRecords = records;
  }

  private void list(Window window) {
    IntList walls = wallsNear(window);
    int[] sizes = new int[window.width() * (window.bottom - window.top + 1)];
    for (int i = 0; i < walls.size(); i++) {
      forEachCellNear(walls.get(i), window, cell -> sizes[cell]++);
    }
    long listed = 0;
    for (int size : sizes) {
      listed += size == 0 ? 0 : size + 1;
    }
    Words table = withRoom(TABLE_WALL_CELLS, listsEnd + listed);
    int[] cursors = sizes;
    for (int row = window.top, cell = 0; row <= window.bottom; row++) {
      for (int column = window.left; column <= window.right; column++, cell++) {
        int size = sizes[cell];
        table.ints().put(row * columns + column, size == 0 ? 0 : listsEnd);
        if (size > 0) {
          table.ints().put(listsEnd, size);
          cursors[cell] = listsEnd + 1;
          listsEnd += size + 1;
        }
      }
    }
    Words wallTable = withRoom(TABLE_WALLS, ((long) records + walls.size()) * WALL_WORDS);
    for (int i = 0; i < walls.size(); i++) {
      int number = records++;
      writeRecord(walls.get(i), wallTable, number * WALL_WORDS);
      forEachCellNear(walls.get(i), window, cell -> table.ints().put(cursors[cell]++, number));
    }
  }

  private IntList wallsNear(Window window) {
    IntList walls = new IntList();
    mesh.forEachTriangleIn(
        mesh.minX() + window.left / perMetre - reach,
        mesh.minZ() + window.top / perMetre - reach,
        mesh.minX() + (window.right + 1) / perMetre + reach,
        mesh.minZ() + (window.bottom + 1) / perMetre + reach,
        walls::add);
    int[] triangles = walls.toArray();
    Arrays.sort(triangles);
    walls.clear();
    for (int t : triangles) {
      for (int edge = 3 * t; edge < 3 * t + 3; edge++) {
        if (mesh.isWall(edge)) {
          walls.add(edge);
        }
      }
    }
    return walls;
  }

  private Words withRoom(int table, long length) {
    Words before = frame.table(table);
    if (before.length() < length) {
      Words grown = new Words(length + (records == 0 ? 0 : length / 4));
      grown.ints().put(0, before.ints(), 0, before.length());
      frame.setTable(table, grown);
    }
    return frame.table(table);
  }

  private void writeRecord(int edge, Words table, int record) {
    int a = mesh.from(edge);
    int b = mesh.to(edge);
    table.floats().put(record + WALL_X, mesh.x(a)).put(record + WALL_DX, mesh.x(b) - mesh.x(a));
    table.floats().put(record + WALL_Z, mesh.z(a)).put(record + WALL_DZ, mesh.z(b) - mesh.z(a));
    table.floats().put(record + WALL_Y, mesh.y(a)).put(record + WALL_DY, mesh.y(b) - mesh.y(a));
  }

  /**
   * Reports cells by their place in the window. It sweeps row by row, so that a long slanting wall
   * costs its length and not its box.
   */
  private void forEachCellNear(int edge, Window window, IntConsumer action) {
    double ax = mesh.x(mesh.from(edge)) - mesh.minX();
    double az = mesh.z(mesh.from(edge)) - mesh.minZ();
    double dx = mesh.x(mesh.to(edge)) - mesh.minX() - ax;
    double dz = mesh.z(mesh.to(edge)) - mesh.minZ() - az;
    int firstRow = Math.max(index(Math.min(az, az + dz) - reach, rows), window.top);
    int lastRow = Math.min(index(Math.max(az, az + dz) + reach, rows), window.bottom);
    for (int row = firstRow; row <= lastRow; row++) {
      double enters = dz == 0 ? 0 : Plane.clamp((row / perMetre - reach - az) / dz, 0, 1);
      double leaves = dz == 0 ? 1 : Plane.clamp(((row + 1) / perMetre + reach - az) / dz, 0, 1);
      int first = index(ax + Math.min(enters * dx, leaves * dx) - reach, columns);
      int last = index(ax + Math.max(enters * dx, leaves * dx) + reach, columns);
      for (int c = Math.max(first, window.left); c <= Math.min(last, window.right); c++) {
        action.accept((row - window.top) * window.width() + c - window.left);
      }
    }
  }

  private int index(double metres, int count) {
    return Math.max(0, Math.min((int) (metres * perMetre), count - 1));
  }
}
