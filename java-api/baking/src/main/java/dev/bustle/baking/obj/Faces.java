package dev.bustle.baking.obj;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;
import org.locationtech.jts.triangulate.tri.Tri;

/**
 * Cuts a face into triangles of its own winding. A fan alone would fill an L-shaped floor's nook.
 */
final class Faces {
  private Faces() {}

  static void triangulate(double[] xyz, int[] corners, IntConsumer indices) {
    if (corners.length > 3) {
      Coordinate[] ring = projected(xyz, corners);
      var polygon = new GeometryFactory().createPolygon(ring);
      // A face that touches or crosses itself has no better answer than the fan.
      if (!isFan(ring) && polygon.isValid()) {
        for (Tri tri : new PolygonTriangulator(polygon).getTriangles()) {
          boolean kept =
              Orientation.index(tri.getCoordinate(0), tri.getCoordinate(1), tri.getCoordinate(2))
                  == Orientation.COUNTERCLOCKWISE;
          IntStream.of(0, kept ? 1 : 2, kept ? 2 : 1)
              .forEach(k -> indices.accept((int) tri.getCoordinate(k).getZ()));
        }
        return;
      }
    }
    for (int i = 2; i < corners.length; i++) {
      indices.accept(corners[0]);
      indices.accept(corners[i - 1]);
      indices.accept(corners[i]);
    }
  }

  private static boolean isFan(Coordinate[] ring) {
    return IntStream.range(2, ring.length - 1)
        .noneMatch(i -> Orientation.index(ring[0], ring[i - 1], ring[i]) == Orientation.CLOCKWISE);
  }

  /** Returns the closed ring as seen from its front along the best axis. Each z is the vertex. */
  private static Coordinate[] projected(double[] xyz, int[] corners) {
    double[] normal = new double[3];
    for (int i = 0; i < corners.length; i++) {
      int a = 3 * corners[i];
      int b = 3 * corners[(i + 1) % corners.length];
      for (int axis = 0; axis < 3; axis++) {
        int u = (axis + 1) % 3;
        int v = (axis + 2) % 3;
        normal[axis] += (xyz[a + u] - xyz[b + u]) * (xyz[a + v] + xyz[b + v]);
      }
    }
    int best = Math.abs(normal[0]) > Math.abs(normal[1]) ? 0 : 1;
    int axis = Math.abs(normal[2]) > Math.abs(normal[best]) ? 2 : best;
    int u = (axis + (normal[axis] > 0 ? 1 : 2)) % 3;
    int v = (axis + (normal[axis] > 0 ? 2 : 1)) % 3;
    return IntStream.concat(Arrays.stream(corners), IntStream.of(corners[0]))
        .mapToObj(corner -> new Coordinate(xyz[3 * corner + u], xyz[3 * corner + v], corner))
        .toArray(Coordinate[]::new);
  }
}
