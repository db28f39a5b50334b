package dev.bustle.navigation.level;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.index.strtree.STRtree;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** A line that halves a polygon: where the ordinate {@code axis} has the value {@code at}. */
record Cut(int axis, double at) {
  /** Of the two axes, takes the one that crosses fewer walls, since each crossing adds points. */
  static Cut through(Polygon polygon) {
    Coordinate[] points = polygon.getCoordinates();
    Cut x = nearMedian(points, Coordinate.X);
    Cut y = nearMedian(points, Coordinate.Y);
    return x.crossings(polygon) <= y.crossings(polygon) ? x : y;
  }

  /** Keeps as far from the vertices as it can, so that it leaves no slivers. */
  private static Cut nearMedian(Coordinate[] points, int axis) {
    double[] sorted =
        Arrays.stream(points).mapToDouble(p -> p.getOrdinate(axis)).sorted().toArray();
    int middle = sorted.length / 2;
    int best = middle;
    for (int step = 1; step < middle && (step < middle / 5 || gap(sorted, best) == 0); step++) {
      best = gap(sorted, middle - step) > gap(sorted, best) ? middle - step : best;
      best = gap(sorted, middle + step) > gap(sorted, best) ? middle + step : best;
    }
    return new Cut(axis, (sorted[best - 1] + sorted[best]) / 2);
  }

  private static double gap(double[] sorted, int i) {
    return sorted[i] - sorted[i - 1];
  }

  private int crossings(Polygon polygon) {
    int crossings = crossings(polygon.getExteriorRing());
    for (int i = 0; i < polygon.getNumInteriorRing(); i++) {
      crossings += crossings(polygon.getInteriorRingN(i));
    }
    return crossings;
  }

  private int crossings(LinearRing ring) {
    int crossings = 0;
    for (int i = 1; i < ring.getNumPoints(); i++) {
      crossings += isBelow(ring.getCoordinateN(i - 1)) != isBelow(ring.getCoordinateN(i)) ? 1 : 0;
    }
    return crossings;
  }

  private boolean isBelow(Coordinate point) {
    return point.getOrdinate(axis) < at;
  }

  /**
   * Returns the polygons on both sides.
   *
   * @param ringsApart whether no two rings touch. Then holes that the line misses can skip the
   *     overlay, which is by far the dearest step.
   */
  List<Polygon> split(Polygon polygon, boolean ringsApart) {
    List<LinearRing> crossed = new ArrayList<>();
    List<LinearRing> missed = new ArrayList<>();
    for (int i = 0; i < polygon.getNumInteriorRing(); i++) {
      LinearRing hole = polygon.getInteriorRingN(i);
      (ringsApart && isMissed(hole) ? missed : crossed).add(hole);
    }
    Polygon rest = withHoles(polygon, crossed);
    Envelope bounds = polygon.getEnvelopeInternal();
    bounds.expandBy(1);
    Coordinate low = new Coordinate(bounds.getMinX(), bounds.getMinY());
    Coordinate high = new Coordinate(bounds.getMaxX(), bounds.getMaxY());
    List<Polygon> pieces = polygonsOf(clip(rest, low, high));
    pieces.addAll(polygonsOf(clip(rest, high, low)));
    return missed.isEmpty() ? pieces : putBack(missed, pieces);
  }

  /** Returns the parts of a geometry that have an area. */
  static List<Polygon> polygonsOf(Geometry geometry) {
    List<Polygon> polygons = new ArrayList<>();
    for (int i = 0; i < geometry.getNumGeometries(); i++) {
      if (geometry.getGeometryN(i) instanceof Polygon polygon && !polygon.isEmpty()) {
        polygons.add(polygon);
      }
    }
    return polygons;
  }

  private boolean isMissed(LinearRing hole) {
    return crossings(hole) == 0
        && Arrays.stream(hole.getCoordinates()).noneMatch(p -> p.getOrdinate(axis) == at);
  }

  private static List<Polygon> putBack(List<LinearRing> holes, List<Polygon> pieces) {
    STRtree index = new STRtree();
    List<IndexedPointInAreaLocator> insides = new ArrayList<>();
    List<List<LinearRing>> holesOfPiece = new ArrayList<>();
    for (Polygon piece : pieces) {
      index.insert(piece.getEnvelopeInternal(), insides.size());
      insides.add(new IndexedPointInAreaLocator(piece));
      holesOfPiece.add(
          IntStream.range(0, piece.getNumInteriorRing())
              .mapToObj(piece::getInteriorRingN)
              .collect(Collectors.toCollection(ArrayList::new)));
    }
    for (LinearRing hole : holes) {
      Coordinate point = hole.getCoordinateN(0);
      index.query(
          new Envelope(point),
          item -> {
            if (insides.get((Integer) item).locate(point) != Location.EXTERIOR) {
              holesOfPiece.get((Integer) item).add(hole);
            }
          });
    }
    return IntStream.range(0, pieces.size())
        .mapToObj(i -> withHoles(pieces.get(i), holesOfPiece.get(i)))
        .toList();
  }

  private static Polygon withHoles(Polygon polygon, List<LinearRing> holes) {
    return polygon
        .getFactory()
        .createPolygon(polygon.getExteriorRing(), holes.toArray(new LinearRing[0]));
  }

  /** Clips to the box from one corner of the bounds to the opposite one, moved onto the line. */
  private Geometry clip(Polygon polygon, Coordinate corner, Coordinate opposite) {
    Coordinate onLine = opposite.copy();
    onLine.setOrdinate(axis, at);
    Geometry box = polygon.getFactory().toGeometry(new Envelope(corner, onLine));
    return OverlayNGRobust.overlay(polygon, box, OverlayNG.INTERSECTION);
  }
}
