package dev.bustle.baking.recast;

import dev.bustle.baking.BakeSettings;
import org.recast4j.recast.CompactHeightfield;
import org.recast4j.recast.Heightfield;
import org.recast4j.recast.RecastCompact;
import org.recast4j.recast.RecastFilter;
import org.recast4j.recast.RecastRasterization;
import org.recast4j.recast.Telemetry;

/** Samples geometry into spans of floor that are gentle enough and have headroom. */
final class Voxels {
  /** So that a ramp of just the given slope counts, however its numbers were rounded. */
  private static final double SLOPE_SLACK_DEGREES = 0.01;

  private Voxels() {}

  static CompactHeightfield floors(Geometry level, Grid grid, BakeSettings settings) {
    double angle = Math.toRadians(settings.slope() + SLOPE_SLACK_DEGREES);
    double rise = Math.max(settings.step(), grid.cell() * StrictMath.tan(angle));
    int climb = (int) Math.ceil(rise / grid.layer() - 1e-6);
    // Recast wants more than this many layers.
    int headroom = Math.max(1, (int) Math.round(settings.height() / grid.layer()) - 1);
    float[] high = {grid.columns(), grid.inCells(level.max[1] - grid.y()) + 1, grid.rows()};
    Heightfield solid =
        new Heightfield(
            grid.columns(), grid.rows(), new float[3], high, 1, grid.inCells(grid.layer()), 0);
    Telemetry log = new Telemetry();
    int[] areas = walkable(level, StrictMath.cos(angle));
    RecastRasterization.rasterizeTriangles(
        solid, grid.toGrid(level), areas, areas.length, climb, log);
    RecastFilter.filterLowHangingWalkableObstacles(log, climb, solid);
    RecastFilter.filterWalkableLowHeightSpans(log, headroom, solid);
    return RecastCompact.buildCompactHeightfield(log, headroom, climb, solid);
  }

  /** Recast's own test uses the platform's cosine, which may differ between JDKs. */
  private static int[] walkable(Geometry level, double leastUp) {
    int[] areas = new int[level.indices.length / 3];
    for (int t = 0; t < areas.length; t++) {
      double x = level.normal(t, 0);
      double y = level.normal(t, 1);
      double z = level.normal(t, 2);
      areas[t] = y > leastUp * Math.sqrt(x * x + y * y + z * z) ? Spans.FLOOR : Spans.NO_FLOOR;
    }
    return areas;
  }
}
