package dev.bustle.baking.recast;

import dev.bustle.baking.BakeSettings;
import dev.bustle.navigation.LevelException;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.level.NavMeshFormat;
import dev.bustle.navigation.mesh.TriangleMesh;
import org.recast4j.recast.CompactHeightfield;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.PolyMeshDetail;
import org.recast4j.recast.RecastMeshDetail;
import org.recast4j.recast.RecastRegion;
import org.recast4j.recast.Telemetry;

/** Recast's stages in order: voxels, regions, outlines, polygons and their heights. */
public final class Pipeline {
  /** Islands below this many square metres are left out. */
  private static final double SMALLEST_ISLAND = 0.5;

  private static final int MERGED_CELLS = 1024;
  private static final float CELLS_BETWEEN_HEIGHTS = 4;

  /** In metres. */
  private static final double HEIGHT_ERROR = 0.1;

  private Pipeline() {}

  public static NavMesh bake(Geometry level, BakeSettings settings) {
    Grid grid = Grid.around(level, settings);
    CompactHeightfield floors = Voxels.floors(level, grid, settings);
    Spans spans = new Spans(floors);
    spans.dropNarrows(Math.max(0, (int) Math.ceil(settings.radius() / grid.cell() - 1e-6) - 1));
    spans.thickenThinWalls();
    spans.markTiles();
    Telemetry log = new Telemetry();
    int smallest = (int) (SMALLEST_ISLAND / grid.cell() / grid.cell());
    RecastRegion.buildRegionsMonotone(log, floors, smallest, MERGED_CELLS);
    PolyMesh polygons = Outlines.polygons(floors, grid);
    if (polygons.npolys == 0) {
      throw new LevelException(
          "No floor is flat, wide and high enough to walk on. Check that the level is in metres"
              + " with y up and that its floors face upwards, or change the settings.");
    }
    PolyMeshDetail detail =
        RecastMeshDetail.buildPolyMeshDetail(
            log, polygons, floors, CELLS_BETWEEN_HEIGHTS, grid.inCells(HEIGHT_ERROR));
    TriangleMesh mesh = new Surface(grid, polygons, floors.walkableClimb).build(detail);
    // The stored form is the one way into a NavMesh that takes a finished mesh.
    return NavMesh.fromBytes(NavMeshFormat.pack(new NavMeshFormat.Content(false, mesh)));
  }
}
