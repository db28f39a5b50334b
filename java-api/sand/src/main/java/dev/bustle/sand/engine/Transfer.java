package dev.bustle.sand.engine;

import static dev.bustle.bindings.Core.*;

import dev.bustle.sand.kernel.Cells;
import java.nio.ByteBuffer;

/**
 * Reads and writes cells for users, who know materials by number. A refused call changes nothing.
 */
public final class Transfer {
  private final Simulation simulation;
  private final Cells cells;

  public Transfer(Simulation simulation) {
    this.simulation = simulation;
    cells = simulation.cells;
    simulation.sync();
  }

  public int number(int x, int y) {
    return cells.numberOf(cells.code(index(x, y)));
  }

  public int property(int x, int y, int property) {
    return propertyAt(index(x, y), property);
  }

  public void setProperty(int x, int y, int property, int value) {
    int at = index(x, y);
    if (value < 0 || value > SAND_FULL) {
      throw new IllegalArgumentException("A property cannot be " + value + ". Give 0 to 100.");
    }
    planeToWrite(property).put(at, (byte) value);
    simulation.chunks.touch(x, x + 1, y);
  }

  /** Returns the counts by number. */
  public int[] counts() {
    int[] byCode = new int[256];
    byte[] row = new byte[cells.width];
    for (int y = 0; y < cells.height; y++) {
      cells.codes.get(cells.index(0, y), row);
      for (byte code : row) {
        byCode[code & 0xFF]++;
      }
    }
    int[] counts = new int[cells.program().materials().size()];
    for (int code = 0; code < counts.length; code++) {
      counts[cells.numberOf(code)] = byCode[code];
    }
    return counts;
  }

  public void copyCellsTo(ByteBuffer buffer) {
    checkRoom(buffer);
    byte[] row = new byte[cells.width];
    for (int y = 0; y < cells.height; y++) {
      cells.codes.get(cells.index(0, y), row);
      for (int x = 0; x < row.length; x++) {
        row[x] = (byte) cells.numberOf(row[x] & 0xFF);
      }
      buffer.put(row);
    }
  }

  public void copyCellsFrom(ByteBuffer buffer) {
    checkValues(buffer, cells.program().materials().size() - 1, "material index");
    simulation.beginEdit();
    simulation.rewrite(
        (y, row) -> {
          buffer.get(row);
          for (int x = 0; x < row.length; x++) {
            row[x] = (byte) cells.program().codeOf(row[x] & 0xFF);
          }
        });
    simulation.refresh(cells.planesInUse());
  }

  public void copyPropertyTo(int property, ByteBuffer buffer) {
    checkRoom(buffer);
    for (int y = 0; y < cells.height; y++) {
      for (int at = cells.index(0, y), end = at + cells.width; at < end; at++) {
        buffer.put((byte) propertyAt(at, property));
      }
    }
  }

  public void copyPropertyFrom(int property, ByteBuffer buffer) {
    checkValues(buffer, SAND_FULL, "property");
    ByteBuffer plane = planeToWrite(property);
    byte[] row = new byte[cells.width];
    for (int y = 0; y < cells.height; y++) {
      buffer.get(row);
      plane.put(cells.index(0, y), row);
    }
    simulation.chunks.touchAll();
  }

  private int propertyAt(int at, int property) {
    int table = SAND_DATA + property;
    return cells.has(table) ? cells.plane(table).get(at) : cells.fresh(property, at);
  }

  private ByteBuffer planeToWrite(int property) {
    simulation.beginEdit();
    simulation.addPlanes(1 << (SAND_DATA + property));
    return cells.plane(SAND_DATA + property);
  }

  private int index(int x, int y) {
    if (x < 0 || x >= cells.width || y < 0 || y >= cells.height) {
      throw new IndexOutOfBoundsException(
          "The cell (%s, %s) is outside the grid. Give x from 0 to %s, and y from 0 to %s."
              .formatted(x, y, cells.width - 1, cells.height - 1));
    }
    return cells.index(x, y);
  }

  private void checkRoom(ByteBuffer buffer) {
    if (buffer.remaining() < cells.width * cells.height) {
      throw new IllegalArgumentException(
          "The buffer has %s bytes left. Give it one for each of the %s x %s cells."
              .formatted(buffer.remaining(), cells.width, cells.height));
    }
  }

  private void checkValues(ByteBuffer buffer, int most, String what) {
    checkRoom(buffer);
    for (int cell = 0, first = buffer.position(); cell < cells.width * cells.height; cell++) {
      int value = buffer.get(first + cell) & 0xFF;
      if (value > most) {
        throw new IllegalArgumentException(
            "The %s of cell (%s, %s) is %s. Give 0 to %s."
                .formatted(what, cell % cells.width, cell / cells.width, value, most));
      }
    }
  }
}
