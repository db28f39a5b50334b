package dev.bustle.benchmarks.crowd;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshBuilder;
import org.recast4j.detour.NavMeshDataCreateParams;
import org.recast4j.recast.AreaModification;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.RecastBuilder;
import org.recast4j.recast.RecastBuilderConfig;
import org.recast4j.recast.RecastConfig;
import org.recast4j.recast.RecastConstants.PartitionType;
import org.recast4j.recast.geom.SimpleInputGeomProvider;

/** Bakes a flat level with Recast, so that Detour gets the large polygons that it is made for. */
final class RecastLevel {
  private static final float CELL = 0.25f;
  private static final float HEIGHT = 2;
  private static final float CLIMB = 0.5f;
  private static final int CORNERS = 6;

  private RecastLevel() {}

  static NavMesh bake(dev.bustle.navigation.NavMesh level, float radius) {
    float[] corners = level.copyTriangles();
    // Recast winds its floors the other way.
    int[] faces = IntStream.range(0, corners.length / 3).map(i -> i / 3 * 3 + 2 - i % 3).toArray();
    SimpleInputGeomProvider floor = new SimpleInputGeomProvider(corners, faces);
    float[] low = floor.getMeshBoundsMin().clone();
    float[] high = floor.getMeshBoundsMax().clone();
    low[1] -= CLIMB;
    high[1] += HEIGHT;
    RecastConfig config =
        new RecastConfig(
            PartitionType.WATERSHED,
            CELL,
            CELL,
            /* agentMaxSlope= */ 45,
            /* filterLowHangingObstacles= */ true,
            /* filterLedgeSpans= */ false,
            /* filterWalkableLowHeightSpans= */ true,
            HEIGHT,
            radius,
            CLIMB,
            /* regionMinSize= */ 8,
            /* regionMergeSize= */ 20,
            /* edgeMaxLen= */ 12,
            /* edgeMaxError= */ 1.3f,
            CORNERS,
            /* detailSampleDist= */ 0,
            /* detailSampleMaxError= */ 1,
            new AreaModification(1),
            /* buildMeshDetail= */ false);
    return toDetour(
        new RecastBuilder().build(floor, new RecastBuilderConfig(config, low, high)).getMesh(),
        radius);
  }

  private static NavMesh toDetour(PolyMesh polygons, float radius) {
    Arrays.fill(polygons.flags, 1);
    NavMeshDataCreateParams params = new NavMeshDataCreateParams();
    params.verts = polygons.verts;
    params.vertCount = polygons.nverts;
    params.polys = polygons.polys;
    params.polyAreas = polygons.areas;
    params.polyFlags = polygons.flags;
    params.polyCount = polygons.npolys;
    params.nvp = polygons.nvp;
    params.bmin = polygons.bmin;
    params.bmax = polygons.bmax;
    params.cs = CELL;
    params.ch = CELL;
    params.walkableHeight = HEIGHT;
    params.walkableRadius = radius;
    params.walkableClimb = CLIMB;
    params.buildBvTree = true;
    return new NavMesh(NavMeshBuilder.createNavMeshData(params), CORNERS, 0);
  }
}
