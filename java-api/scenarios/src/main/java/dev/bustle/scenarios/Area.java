package dev.bustle.scenarios;

import dev.bustle.navigation.Goal;
import dev.bustle.navigation.Vec3;
import java.util.Arrays;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

/**
 * A point, a rectangle or a polygon where agents start or arrive.
 *
 * @param outline the shape from above, in the level's x and z
 * @param low the lowest height, if {@code hasHeight}
 * @param hasHeight false for an area that is on whatever floor lies there
 */
record Area(Geometry outline, double low, double high, boolean hasHeight) {
  static final GeometryFactory SHAPES = new GeometryFactory();

  /** A rectangle with no width is a line to stand on. It gets this width, in metres. */
  private static final double THINNEST = 1e-3;

  static Area flat(Geometry outline) {
    return new Area(outline, 0, 0, false);
  }

  static Area box(Vec3 a, Vec3 b, boolean hasHeight) {
    Envelope box = new Envelope(a.x(), b.x(), a.z(), b.z());
    if (box.getDiameter() > 0) {
      box.expandBy(box.getWidth() == 0 ? THINNEST : 0, box.getHeight() == 0 ? THINNEST : 0);
    }
    return new Area(
        SHAPES.toGeometry(box), Math.min(a.y(), b.y()), Math.max(a.y(), b.y()), hasHeight);
  }

  boolean isPoint() {
    return outline.getDimension() == 0;
  }

  Envelope bounds() {
    return outline.getEnvelopeInternal();
  }

  Vec3 centre() {
    Coordinate centre = bounds().centre();
    return new Vec3(centre.x, (low + high) / 2, centre.y);
  }

  Goal toGoal() {
    if (isPoint()) {
      return Goal.point(centre());
    }
    if (outline.isRectangle()) {
      Envelope box = bounds();
      return Goal.rectangle(
          new Vec3(box.getMinX(), low, box.getMinY()),
          new Vec3(box.getMaxX(), high, box.getMaxY()));
    }
    Coordinate[] ring = outline.getCoordinates();
    return Goal.polygon(
        Arrays.stream(ring, 0, ring.length - 1).map(c -> new Vec3(c.x, low, c.y)).toList());
  }
}
