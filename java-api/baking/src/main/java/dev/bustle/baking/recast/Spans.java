package dev.bustle.baking.recast;

import org.recast4j.recast.CompactCell;
import org.recast4j.recast.CompactHeightfield;
import org.recast4j.recast.RecastArea;
import org.recast4j.recast.RecastConstants;
import org.recast4j.recast.Telemetry;

/**
 * Decides which spans stay floor. Recast would shrink the floor by the radius, but Bustle's agents
 * keep their own distance from walls, so here the floor runs up to them.
 */
final class Spans {
  static final int NO_FLOOR = RecastConstants.RC_NULL_AREA;
  static final int FLOOR = 1;

  /** Recast's four directions. */
  private static final int[] STEP_X = {-1, 0, 1, 0};

  private static final int[] STEP_Z = {0, 1, 0, -1};
  private static final int BITS_PER_DIRECTION = 6;

  /** Outlines move by over a cell, so the two sides of a wall thinner than this could cross. */
  private static final int THINNEST_WALL = 3;

  /** Recast gives a polygon few heights, so none may be more cells across than this. */
  private static final int TILE = 64;

  /** Recast measures the way to a wall in half cells, and in eight bits. */
  private static final int WIDEST_EROSION = 127;

  private interface Visitor {
    void visit(int x, int z, int span);
  }

  private final CompactHeightfield field;

  Spans(CompactHeightfield field) {
    this.field = field;
  }

  /** Drops the floor that a body of this many cells' radius cannot touch: shrinks, then regrows. */
  void dropNarrows(int radius) {
    int cells = Math.min(radius, WIDEST_EROSION);
    int[] before = field.areas.clone();
    RecastArea.erodeWalkableArea(new Telemetry(), cells, field);
    // Growing along each axis in turn brings back square corners.
    for (int pass = 0; pass < 2 * cells; pass++) {
      int axis = pass % 2;
      int[] grown = field.areas.clone();
      forEach(
          (x, z, span) -> {
            if (grown[span] == NO_FLOOR
                && (opens(x, z, span, axis) || opens(x, z, span, axis + 2))) {
              grown[span] = before[span];
            }
          });
      field.areas = grown;
    }
  }

  /** Also parts the top of a low cliff from its foot. */
  void thickenThinWalls() {
    int[] kept = field.areas.clone();
    forEach(
        (x, z, span) -> {
          for (int way = 0; way < 4; way++) {
            if (kept[span] != NO_FLOOR
                && !opens(x, z, span, way)
                && hasFloorBehind(x, z, span, way)) {
              kept[span] = NO_FLOOR;
            }
          }
        });
    field.areas = kept;
  }

  /** Gives the floor two areas in a chequerboard, since no region spans two. */
  void markTiles() {
    forEach((x, z, span) -> field.areas[span] *= FLOOR + (x / TILE + z / TILE) % 2);
  }

  private boolean opens(int x, int z, int span, int way) {
    int layer =
        (field.spans[span].con >> (BITS_PER_DIRECTION * way)) & RecastConstants.RC_NOT_CONNECTED;
    return layer != RecastConstants.RC_NOT_CONNECTED
        && field.areas[cell(x + STEP_X[way], z + STEP_Z[way]).index + layer] != NO_FLOOR;
  }

  private boolean hasFloorBehind(int x, int z, int span, int way) {
    for (int distance = 1; distance <= THINNEST_WALL; distance++) {
      int farX = x + distance * STEP_X[way];
      int farZ = z + distance * STEP_Z[way];
      if (farX < 0 || farZ < 0 || farX >= field.width || farZ >= field.height) {
        return false;
      }
      CompactCell far = cell(farX, farZ);
      for (int other = far.index; other < far.index + far.count; other++) {
        if (field.areas[other] != NO_FLOOR
            && Math.abs(field.spans[other].y - field.spans[span].y) <= field.walkableHeight) {
          return true;
        }
      }
    }
    return false;
  }

  private CompactCell cell(int x, int z) {
    return field.cells[z * field.width + x];
  }

  private void forEach(Visitor visitor) {
    for (int z = 0; z < field.height; z++) {
      for (int x = 0; x < field.width; x++) {
        CompactCell cell = cell(x, z);
        for (int span = cell.index; span < cell.index + cell.count; span++) {
          visitor.visit(x, z, span);
        }
      }
    }
  }
}
