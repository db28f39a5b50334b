package dev.bustle.viewer.crowd;

import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Vec3;
import dev.bustle.viewer.draw.Shape;
import dev.bustle.viewer.gl.Colours;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.TopologyException;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.polygonize.Polygonizer;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;

/**
 * What stands round a level's floor, made up from its outline. A flat level's holes become blocks
 * and houses. A level with heights, or a very intricate one, gets kerbs.
 */
final class Scenery {
  static final float TALLEST = 10;

  /** Beyond this, finding and triangulating the holes would keep the window waiting. */
  private static final int MOST_WALLS = 20_000;

  private static final int STONE = 0xff8e93a3;
  private static final int SURROUND = 0xff4a5570;
  private static final int LAWN = 0xff6c9060;
  private static final int LEAVES = 0xff4a7a50;

  /** A wall whose colour has this alpha gets windows. */
  private static final int WITH_WINDOWS = 0x80ffffff;

  private static final int[] PLASTERS = {
    0xffeadfc8, 0xffe3cbb0, 0xffd9dde0, 0xffe8d3a4, 0xffdcc0b4
  };
  private static final int[] ROOFS = {0xffa87560, 0xff6f7a90, 0xff9a7f6c, 0xff5f6b80, 0xffb08468};

  private final GeometryFactory geometry = new GeometryFactory();
  private final SplittableRandom random = new SplittableRandom(3);
  private final Shape shape = new Shape();
  private final NavMesh level;
  private final float ground;

  private Scenery(NavMesh level) {
    this.level = level;
    ground = (float) (level.min().y() - level.origin().y());
  }

  static Shape of(NavMesh level) {
    float[] walls = level.copyWalls();
    if (!isFlat(level) || walls.length / 6 > MOST_WALLS) {
      return new Scenery(level).kerbs(walls);
    }
    try {
      return new Scenery(level).fillHoles(walls);
    } catch (TopologyException | IllegalStateException e) {
      // JTS gives up on slivers that rounding to floats has made, and scenery is not worth a run.
      return new Scenery(level).kerbs(walls);
    }
  }

  static boolean isFlat(NavMesh level) {
    return level.max().y() - level.min().y() < 0.01;
  }

  private Shape kerbs(float[] walls) {
    float rise = isFlat(level) ? 0.8f : 0.12f;
    for (int i = 0; i < walls.length; i += 6) {
      Vector3f a = new Vector3f(walls[i], walls[i + 1] - 0.5f, walls[i + 2]);
      Vector3f b = new Vector3f(walls[i + 3], walls[i + 4] - 0.5f, walls[i + 5]);
      Vector3f up = new Vector3f(0, 0.5f + rise, 0);
      shape.quad(a, b, new Vector3f(b).add(up), new Vector3f(a).add(up), STONE);
    }
    return shape;
  }

  private Shape fillHoles(float[] walls) {
    Polygonizer faces = new Polygonizer();
    Envelope bounds = new Envelope();
    for (int i = 0; i < walls.length; i += 6) {
      Coordinate[] ends = {
        new Coordinate(walls[i], walls[i + 2]), new Coordinate(walls[i + 3], walls[i + 5])
      };
      faces.add(geometry.createLineString(ends));
      bounds.expandToInclude(ends[0]);
    }
    bounds.expandBy(Math.max(0.4, bounds.maxExtent() / 80));
    faces.add(geometry.toGeometry(bounds));
    Vec3 origin = level.origin();
    for (Polygon face : polygons(faces.getGeometry())) {
      Point inside = face.getInteriorPoint();
      if (face.getEnvelopeInternal().equals(bounds)) {
        raise(face, (float) -bounds.maxExtent() / 60, 0.9f, SURROUND, SURROUND);
      } else if (!level.contains(
          new Vec3(inside.getX() + origin.x(), origin.y(), inside.getY() + origin.z()))) {
        build(face);
      }
    }
    return shape;
  }

  private void build(Polygon plot) {
    double thickness = 4 * plot.getArea() / plot.getLength();
    if (level.isGrid() || thickness < 7) {
      raise(
          plot, 0, level.isGrid() ? 1.5f : (float) Math.min(2, 0.9 + thickness / 3), STONE, STONE);
      return;
    }
    int style = random.nextInt(ROOFS.length);
    float height = 3 * random.nextInt(1, 3) + 0.6f;
    Geometry yard = inset(plot, 7.5);
    Geometry house = yard.getArea() < 40 ? plot : plot.difference(yard);
    int plaster = PLASTERS[style];
    raise(house, 0, height, plaster & WITH_WINDOWS, Colours.mix(plaster, ROOFS[style], 0.4f));
    raise(inset(house, 0.6), height, height + 0.5f, ROOFS[style], ROOFS[style]);
    if (yard.getArea() >= 40) {
      raise(yard, 0, 0.2f, LAWN, LAWN);
      plant(inset(yard, 2.5));
    }
  }

  private void plant(Geometry lawn) {
    Envelope box = lawn.getEnvelopeInternal();
    for (int tree = 0; tree < Math.min(30, Math.ceil(lawn.getArea() / 45)); tree++) {
      double x = box.getMinX() + random.nextDouble() * box.getWidth();
      double z = box.getMinY() + random.nextDouble() * box.getHeight();
      if (lawn.contains(geometry.createPoint(new Coordinate(x, z)))) {
        float radius = random.nextFloat(1.5f, 2.4f);
        int green = Colours.mix(LEAVES, LAWN, random.nextFloat(0.5f));
        shape.ball(new Vector3f((float) x, ground + 1 + radius, (float) z), radius, 4, green);
      }
    }
  }

  private static Geometry inset(Geometry area, double metres) {
    BufferParameters mitred = new BufferParameters();
    mitred.setJoinStyle(BufferParameters.JOIN_MITRE);
    return BufferOp.bufferOp(area, -metres, mitred);
  }

  private void raise(Geometry area, float bottom, float top, int sides, int lid) {
    for (Polygon polygon : polygons(area)) {
      for (int ring = -1; ring < polygon.getNumInteriorRing(); ring++) {
        Coordinate[] corners =
            (ring < 0 ? polygon.getExteriorRing() : polygon.getInteriorRingN(ring))
                .getCoordinates();
        for (int i = 1; i < corners.length; i++) {
          Coordinate a = corners[i - 1];
          Coordinate b = corners[i];
          shape.quad(at(a, bottom), at(b, bottom), at(b, top), at(a, top), sides);
        }
      }
      for (Polygon triangle : polygons(PolygonTriangulator.triangulate(polygon))) {
        Coordinate[] corners = triangle.getCoordinates();
        shape.triangle(at(corners[0], top), at(corners[1], top), at(corners[2], top), lid);
      }
    }
  }

  private Vector3f at(Coordinate corner, float height) {
    return new Vector3f((float) corner.x, ground + height, (float) corner.y);
  }

  private static List<Polygon> polygons(Geometry parts) {
    return IntStream.range(0, parts.getNumGeometries())
        .mapToObj(parts::getGeometryN)
        .filter(part -> part instanceof Polygon && !part.isEmpty())
        .map(Polygon.class::cast)
        .toList();
  }
}
