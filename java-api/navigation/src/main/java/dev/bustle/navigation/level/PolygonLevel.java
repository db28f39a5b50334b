package dev.bustle.navigation.level;

import dev.bustle.navigation.LevelException;
import dev.bustle.navigation.mesh.Limits;
import dev.bustle.navigation.mesh.MeshBuilder;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.List;
import java.util.stream.DoubleStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.TopologyException;
import org.locationtech.jts.geom.util.LinearComponentExtracter;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.triangulate.polygon.ConstrainedDelaunayTriangulator;
import org.locationtech.jts.triangulate.tri.Tri;

/**
 * Meshes polygons with JTS. Its triangulator is quadratic in a polygon's size, so large ones are
 * cut into tiles first. The builder takes the seams out again.
 */
final class PolygonLevel {
  private static final int TILE_POINTS = 400;
  private static final int MAX_CUTS = 64;

  private final Triangles triangles = new Triangles();

  private PolygonLevel() {}

  /** Builds the mesh of the union of valid polygons. */
  static TriangleMesh build(List<Polygon> polygons) {
    Geometry floor = new GeometryFactory().createMultiPolygon(polygons.toArray(new Polygon[0]));
    checkSpan(floor.getEnvelopeInternal());
    Limits.checkTriangles(floor.getNumPoints());
    checkTangle(floor);
    PolygonLevel level = new PolygonLevel();
    try {
      Geometry union =
          polygons.size() <= 1 || floor.isValid() ? floor : OverlayNGRobust.union(floor);
      for (Polygon polygon : Cut.polygonsOf(union)) {
        level.add(polygon, polygon.getBoundary().isSimple(), 0);
      }
    } catch (TopologyException | IllegalStateException e) {
      throw new LevelException(
          "The floor cannot be triangulated ("
              + e.getMessage()
              + "). Round its coordinates to a millimetre, and merge walls that all but touch.");
    }
    return MeshBuilder.fromTiles(level.triangles.coordinates(), level.triangles.indices());
  }

  static void checkSpan(Envelope bounds) {
    Limits.checkSpan(bounds.getMinX(), bounds.getMaxX());
    Limits.checkSpan(bounds.getMinY(), bounds.getMaxY());
  }

  static void checkTangle(Geometry floor) {
    DoubleStream.Builder boxes = DoubleStream.builder();
    for (Object ring : LinearComponentExtracter.getLines(floor)) {
      Coordinate[] points = ((Geometry) ring).getCoordinates();
      for (int i = 1; i < points.length; i++) {
        Envelope box = new Envelope(points[i - 1], points[i]);
        boxes.add(box.getMinX()).add(box.getMinY()).add(box.getMaxX()).add(box.getMaxY());
      }
    }
    Limits.checkTangle(boxes.build().toArray(), "walls");
  }

  private void add(Polygon polygon, boolean ringsApart, int cuts) {
    if (polygon.getNumPoints() <= TILE_POINTS || cuts == MAX_CUTS) {
      addTile(polygon);
      return;
    }
    for (Polygon piece : Cut.through(polygon).split(polygon, ringsApart)) {
      add(piece, ringsApart, cuts + 1);
    }
  }

  private void addTile(Polygon tile) {
    for (Tri triangle : new ConstrainedDelaunayTriangulator(tile).getTriangles()) {
      triangles.add(vertex(triangle, 0), vertex(triangle, 1), vertex(triangle, 2));
    }
  }

  private int vertex(Tri triangle, int corner) {
    Coordinate point = triangle.getCoordinate(corner);
    return triangles.addVertex(point.x, 0, point.y);
  }
}
