package dev.bustle.navigation.level;

import dev.bustle.navigation.mesh.Limits;
import dev.bustle.navigation.mesh.MeshBuilder;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.triangulate.polygon.ConstrainedDelaunayTriangulator;

/**
 * Meshes polygons with JTS. Its triangulator is quadratic in a polygon's size, so large ones are
 * cut into tiles first. The builder takes the seams out again.
 */
final class PolygonLevel {
  private static final int TILE_POINTS = 400;

  private final Triangles triangles = new Triangles();

  private PolygonLevel() {}

  /** Builds the mesh of the union of valid polygons. */
  static TriangleMesh build(List<Polygon> polygons) {
    Geometry floor = new GeometryFactory().createMultiPolygon(polygons.toArray(new Polygon[0]));
    checkSpan(floor.getEnvelopeInternal());
    Limits.checkTriangles(floor.getNumPoints());
    PolygonLevel level = new PolygonLevel();
    level.addAll(polygons.size() <= 1 || floor.isValid() ? floor : OverlayNGRobust.union(floor));
    return MeshBuilder.fromTiles(level.triangles.coordinates(), level.triangles.indices());
  }

  static void checkSpan(Envelope bounds) {
    Limits.checkSpan(bounds.getMinX(), bounds.getMaxX());
    Limits.checkSpan(bounds.getMinY(), bounds.getMaxY());
  }

  private void addAll(Geometry floor) {
    for (int i = 0; i < floor.getNumGeometries(); i++) {
      if (floor.getGeometryN(i) instanceof Polygon polygon && !polygon.isEmpty()) {
        add(polygon);
      }
    }
  }

  private void add(Polygon polygon) {
    if (polygon.getNumPoints() > TILE_POINTS) {
      halves(polygon).forEach(this::addAll);
      return;
    }
    Geometry pieces = ConstrainedDelaunayTriangulator.triangulate(polygon);
    for (int i = 0; i < pieces.getNumGeometries(); i++) {
      Coordinate[] corners = pieces.getGeometryN(i).getCoordinates();
      triangles.add(vertex(corners[0]), vertex(corners[1]), vertex(corners[2]));
    }
  }

  private int vertex(Coordinate point) {
    return triangles.addVertex(point.x, 0, point.y);
  }

  private static List<Geometry> halves(Polygon polygon) {
    Envelope bounds = polygon.getEnvelopeInternal();
    boolean alongX = bounds.getWidth() >= bounds.getHeight();
    double cut =
        widestGap(
            Arrays.stream(polygon.getCoordinates())
                .mapToDouble(p -> alongX ? p.x : p.y)
                .sorted()
                .distinct()
                .toArray());
    bounds.expandBy(1);
    List<Geometry> halves = new ArrayList<>();
    for (double end :
        alongX
            ? new double[] {bounds.getMinX(), bounds.getMaxX()}
            : new double[] {bounds.getMinY(), bounds.getMaxY()}) {
      Envelope half =
          alongX
              ? new Envelope(end, cut, bounds.getMinY(), bounds.getMaxY())
              : new Envelope(bounds.getMinX(), bounds.getMaxX(), end, cut);
      halves.add(
          OverlayNGRobust.overlay(
              polygon, polygon.getFactory().toGeometry(half), OverlayNG.INTERSECTION));
    }
    return halves;
  }

  private static double widestGap(double[] sorted) {
    int best = sorted.length / 2;
    for (int i = Math.max(1, sorted.length * 2 / 5); i <= sorted.length * 3 / 5; i++) {
      if (sorted[i] - sorted[i - 1] > sorted[best] - sorted[best - 1]) {
        best = i;
      }
    }
    return (sorted[best - 1] + sorted[best]) / 2;
  }
}
