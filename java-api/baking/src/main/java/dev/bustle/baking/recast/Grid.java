package dev.bustle.baking.recast;

import dev.bustle.baking.BakeSettings;
import dev.bustle.navigation.LevelException;
import dev.bustle.navigation.mesh.Plane;
import java.util.Locale;

/**
 * The voxels that a level is sampled in. Recast works in floats, so it is given coordinates from
 * the grid's low corner, in cells across and in the same unit upwards.
 *
 * @param cell the side of a column in metres
 * @param layer the height of a voxel in metres
 */
record Grid(double x, double y, double z, double cell, double layer, int columns, int rows) {
  private static final double USUAL_CELL = 0.1;
  private static final double COARSEST_UNASKED = 0.5;
  private static final double USUAL_COLUMNS = 4e6;
  private static final long MAX_COLUMNS = 16_000_000;
  private static final long MAX_SAMPLES = 200_000_000;

  /** What Recast holds for a column with one floor. */
  private static final int BYTES_PER_COLUMN = 120;

  private static final double THINNEST_LAYER = 0.02;

  /** Recast keeps heights in 16 bits, some of which the headroom takes. */
  private static final int MAX_LAYERS = 60_000;

  /** In voxels. It is well above the rounding of floats. */
  private static final double INSET = 1.0 / 64;

  /** Fits a grid round a level, or refuses one that would take too long or too much memory. */
  static Grid around(Geometry level, BakeSettings settings) {
    double width = level.max[0] - level.min[0];
    double depth = level.max[2] - level.min[2];
    double fitting = Math.ceil(100 * Math.sqrt(width * depth / USUAL_COLUMNS)) / 100;
    double cell =
        settings.cellSize().orElse(Math.min(Math.max(USUAL_CELL, fitting), COARSEST_UNASKED));
    double layer = Math.max(THINNEST_LAYER, (level.max[1] - level.min[1]) / MAX_LAYERS);
    Grid grid =
        new Grid(
            level.min[0] - cell,
            level.min[1] - layer,
            level.min[2] - cell,
            cell,
            layer,
            (int) (width / cell) + 3,
            (int) (depth / cell) + 3);
    long columns = (long) grid.columns * grid.rows;
    if (columns > MAX_COLUMNS) {
      throw grid.tooFine("%,d columns, which is over the limit of %,d", columns, MAX_COLUMNS);
    }
    if (columns * BYTES_PER_COLUMN > Runtime.getRuntime().maxMemory()) {
      throw grid.tooFine(
          "%,d MB, which is over the %,d MB that -Xmx allows",
          (columns * BYTES_PER_COLUMN) >> 20, Runtime.getRuntime().maxMemory() >> 20);
    }
    if (grid.samples(level) > MAX_SAMPLES) {
      throw grid.tooFine(
          "%,d samples of faces, which is over the limit of %,d", grid.samples(level), MAX_SAMPLES);
    }
    return grid;
  }

  /**
   * Returns the corners of each triangle as Recast is given them. A face is drawn in a little, and
   * sunk behind its front, so that one on the border of a voxel does not spill into the next.
   */
  float[] toGrid(Geometry level) {
    double[] corner = {x, y, z};
    float[] local = new float[3 * level.indices.length];
    for (int t = 0; t < level.indices.length / 3; t++) {
      for (int axis = 0; axis < 3; axis++) {
        double inset = INSET * (axis == 1 ? layer : cell);
        double low = Math.min(0, Math.min(level.side(t, 1, axis), level.side(t, 2, axis))) + inset;
        double high = Math.max(0, Math.max(level.side(t, 1, axis), level.side(t, 2, axis))) - inset;
        double first = level.xyz[3 * level.indices[3 * t] + axis] - corner[axis];
        for (int k = 0; k < 3; k++) {
          double along = level.side(t, k, axis);
          double moved =
              low < high
                  ? Plane.clamp(along, low, high)
                  : along - Math.copySign(inset, level.normal(t, axis));
          local[9 * t + 3 * k + axis] = inCells(first + moved);
        }
      }
    }
    return local;
  }

  /** Returns a height in the unit that Recast is given. */
  float inCells(double metres) {
    return (float) (metres / cell);
  }

  /** Returns a point of the level, from columns, rows and the voxels under it. */
  double[] toLevel(double column, double voxels, double row) {
    return new double[] {x + column * cell, y + voxels * layer, z + row * cell};
  }

  private long samples(Geometry level) {
    double sum = 0;
    for (int t = 0; t < level.indices.length / 3; t++) {
      sum += Math.abs(level.normal(t, 1)) / 2 / cell / cell;
      for (int k = 1; k < 3; k++) {
        sum += (Math.abs(level.side(t, k, 0)) + Math.abs(level.side(t, k, 2))) / cell;
      }
    }
    return (long) sum;
  }

  private LevelException tooFine(String need, long amount, long limit) {
    return new LevelException(
        String.format(Locale.ROOT, "In cells of %s m, baking needs " + need, cell, amount, limit)
            + ". Check that the level is in metres, or set a larger cell size.");
  }
}
