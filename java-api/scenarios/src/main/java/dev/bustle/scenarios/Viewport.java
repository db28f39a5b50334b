package dev.bustle.scenarios;

import dev.bustle.navigation.Vec3;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.Arrays;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** Maps a level to the pixels of its picture, the same way up as its file. */
final class Viewport {
  private static final int MARGIN = 32;

  private final Envelope bounds;
  private final boolean zGoesDown;
  private final double scale;

  Viewport(Floor floor, int longSide) {
    bounds = floor.everywhere().bounds();
    zGoesDown = floor.mesh().zPointsDown();
    scale = (longSide - 2 * MARGIN) / bounds.maxExtent();
  }

  int width() {
    return (int) Math.round(pixels(bounds.getWidth())) + 2 * MARGIN;
  }

  int height() {
    return (int) Math.round(pixels(bounds.getHeight())) + 2 * MARGIN;
  }

  double pixels(double metres) {
    return metres * scale;
  }

  Point2D.Double pixel(double x, double z) {
    double down = zGoesDown ? z - bounds.getMinY() : bounds.getMaxY() - z;
    return new Point2D.Double(MARGIN + pixels(x - bounds.getMinX()), MARGIN + pixels(down));
  }

  /** Adds a line through some points to a path. */
  void trace(Path2D path, Vec3... points) {
    for (int i = 0; i < points.length; i++) {
      Point2D.Double at = pixel(points[i].x(), points[i].z());
      if (i == 0) {
        path.moveTo(at.x, at.y);
      } else {
        path.lineTo(at.x, at.y);
      }
    }
  }

  Path2D outline(Area area) {
    Path2D path = new Path2D.Double();
    Coordinate[] ring = area.outline().getCoordinates();
    trace(path, Arrays.stream(ring).map(c -> new Vec3(c.x, 0, c.y)).toArray(Vec3[]::new));
    path.closePath();
    return path;
  }
}
