package dev.bustle.navigation.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.navigation.level.GridLevel;
import dev.bustle.navigation.level.WktFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** A disc can go between two points exactly when they are in one piece of the shrunken floor. */
class BottlenecksTest {
  /** JTS draws arcs as polygons, so a gap within this share of the diameter decides nothing. */
  private static final double MARGIN = 0.015;

  @Property(tries = 25, seed = "1", shrinking = ShrinkingMode.OFF)
  void amongTurnedObstacles(@ForAll long seed) {
    Random random = new Random(seed);
    Geometry floor = RandomLevels.yard(random, 25, 10 + random.nextInt(50));
    assertSameRegions(WktFormat.read(floor.toText()), floor, random);
  }

  @Property(tries = 15, seed = "2", shrinking = ShrinkingMode.OFF)
  void onGrids(@ForAll long seed) {
    Random random = new Random(seed);
    boolean[] cells = RandomLevels.cells(random, 20, 0.2 * random.nextDouble());
    assertSameRegions(GridLevel.build(20, 20, cells), RandomLevels.floorOf(cells, 20), random);
  }

  @Property(tries = 15, seed = "3", shrinking = ShrinkingMode.OFF)
  void onHills(@ForAll long seed) {
    Random random = new Random(seed);
    var hills = RandomLevels.terrain(random, 18, 0.15 * random.nextDouble(), RandomLevels::hills);
    TriangleMesh mesh = MeshBuilder.fromLooseTriangles(hills.xyz(), hills.indices());
    assertSameRegions(mesh, hills.floor(), random);
  }

  static void assertSameRegions(TriangleMesh mesh, Geometry floor, Random random) {
    for (int i = 0; i < 4; i++) {
      double radius = 0.1 + 1.5 * random.nextDouble();
      Geometry room = floor.buffer(-radius, 12);
      RegionMap smaller = RegionMap.of(mesh, radius * (1 - MARGIN));
      RegionMap larger = RegionMap.of(mesh, radius * (1 + MARGIN));
      Map<Integer, Integer> pieceOfRegion = new HashMap<>();
      for (int piece = 0; piece < room.getNumGeometries(); piece++) {
        List<Integer> triangles = trianglesIn(mesh, room.getGeometryN(piece), 0);
        assertThat(triangles.stream().map(smaller::at).distinct())
            .as("regions in one piece at radius %s", radius)
            .hasSizeLessThan(2);
        for (int t : trianglesIn(mesh, room.getGeometryN(piece), radius * (1 + MARGIN))) {
          assertThat(pieceOfRegion.merge(larger.at(t), piece, (old, ignored) -> old))
              .as("the piece of one region at radius %s", radius)
              .isEqualTo(piece);
        }
      }
    }
  }

  /** Samples a piece near its outline, where a disc of the given radius fits. */
  private static List<Integer> trianglesIn(TriangleMesh mesh, Geometry piece, double radius) {
    List<Integer> triangles = new ArrayList<>();
    for (Coordinate point : (radius == 0 ? piece : piece.buffer(-0.02 * radius)).getCoordinates()) {
      double x = point.x - mesh.originX();
      double z = point.y - mesh.originZ();
      int t = mesh.locate(x, 0, z);
      if (mesh.clearance(t, x, z, radius) >= radius) {
        triangles.add(t);
      }
    }
    return triangles;
  }
}
