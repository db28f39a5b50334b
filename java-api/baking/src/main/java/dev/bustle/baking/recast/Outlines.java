package dev.bustle.baking.recast;

import dev.bustle.navigation.LevelException;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.recast4j.recast.CompactHeightfield;
import org.recast4j.recast.Contour;
import org.recast4j.recast.ContourSet;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.RecastContour;
import org.recast4j.recast.RecastMesh;
import org.recast4j.recast.Telemetry;

/** Traces regions of spans into convex polygons. */
final class Outlines {
  /** How many cells a wall's outline may stray. It takes over one to straighten a slanted wall. */
  private static final float STRAY = 1.1f;

  private static final int CORNERS = 6;

  private Outlines() {}

  /** A thin region whose straightened outline crosses itself keeps its steps instead. */
  static PolyMesh polygons(CompactHeightfield floors, Grid grid) {
    Telemetry log = new Telemetry();
    try {
      ContourSet outlines = RecastContour.buildContours(log, floors, STRAY, 0, 0);
      if (!outlines.conts.stream().allMatch(Outlines::isSimple)) {
        Map<Integer, Contour> exact = new HashMap<>();
        RecastContour.buildContours(log, floors, 0, 0, 0).conts.forEach(c -> exact.put(c.reg, c));
        outlines.conts.replaceAll(c -> isSimple(c) ? c : exact.getOrDefault(c.reg, c));
      }
      return RecastMesh.buildPolyMesh(log, outlines, CORNERS);
    } catch (RuntimeException e) { // Recast throws no narrower kind.
      throw new LevelException(
          null,
          0,
          "The floor is too intricate to trace in cells of %s m. Set a larger cell size, or split the level."
              .formatted(grid.cell()),
          e);
    }
  }

  private static boolean isSimple(Contour outline) {
    return outline.nverts < 3
        || new GeometryFactory()
            .createLinearRing(
                IntStream.rangeClosed(0, outline.nverts)
                    .map(i -> 4 * (i % outline.nverts))
                    .mapToObj(at -> new Coordinate(outline.verts[at], outline.verts[at + 2]))
                    .toArray(Coordinate[]::new))
            .isSimple();
  }
}
