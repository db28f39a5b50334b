package dev.bustle.scenarios;

import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.locationtech.jts.algorithm.RectangleLineIntersector;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.index.hprtree.HPRtree;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;

/** A level as scenarios see it: where areas lie on it, and where bodies fit. Immutable. */
final class Floor {
  /** An area with heights takes in floor this far above and below them. */
  private static final double HEIGHT_TOLERANCE = 1;

  private final NavMesh mesh;
  private final Area everywhere;
  private final Patch whole;
  private final HPRtree triangles = new HPRtree();
  private final HPRtree walls = new HPRtree();

  Floor(NavMesh mesh) {
    this.mesh = mesh;
    everywhere = Area.box(mesh.min(), mesh.max(), false);
    float[] corners = mesh.copyTriangles();
    List<Patch.Triangle> all = new ArrayList<>();
    for (int i = 0; i < corners.length; i += 9) {
      all.add(new Patch.Triangle(point(corners, i), point(corners, i + 3), point(corners, i + 6)));
    }
    whole = new Patch(all);
    whole.triangles().forEach(t -> triangles.insert(outline(t).getEnvelopeInternal(), t));
    triangles.build();
    forEachWall(
        (from, to) -> {
          LineSegment wall = new LineSegment(flat(from), flat(to));
          walls.insert(new Envelope(wall.p0, wall.p1), wall);
        });
    walls.build();
  }

  NavMesh mesh() {
    return mesh;
  }

  Area everywhere() {
    return everywhere;
  }

  boolean fits(Vec3 at, double radius) {
    return mesh.clearance(at, radius) >= radius;
  }

  /** Returns a point that is over the floor, at the floor's height. */
  Vec3 drop(Vec3 at) {
    return new Vec3(at.x(), mesh.nearest(at, 0).orElse(at).y(), at.z());
  }

  /** Returns a start point, moved clear of walls if it must be. */
  Vec3 standingPlace(Area point, double radius, String place) {
    Vec3 wanted = point.centre();
    String start = "the start (" + Entry.plain(wanted.x()) + ", " + Entry.plain(wanted.z()) + ")";
    if (!mesh.contains(wanted) && !isNear(wanted, mesh.nearest(wanted, 0).orElseThrow(), 0.01)) {
      throw new ScenarioException(place, start + " is not on the floor. " + whereToLook());
    }
    Vec3 dropped = drop(wanted);
    if (fits(dropped, radius)) {
      return dropped;
    }
    return mesh.nearest(dropped, radius * Placement.SLACK)
        .filter(moved -> isNear(wanted, moved, 2 * radius))
        .orElseThrow(
            () ->
                new ScenarioException(
                    place,
                    "%s has no room for an agent of radius %s m. Move it away from walls."
                        .formatted(start, Entry.plain(radius))));
  }

  String whereToLook() {
    Envelope bounds = everywhere.bounds();
    return "Move it out of walls and into the level, which spans [%s, %s, %s, %s]."
        .formatted(
            Entry.plain(bounds.getMinX()),
            Entry.plain(bounds.getMinY()),
            Entry.plain(bounds.getMaxX()),
            Entry.plain(bounds.getMaxY()));
  }

  /** Returns the floor that lies in an area. */
  Patch patch(Area area) {
    if (area.equals(everywhere)) {
      return whole;
    }
    PreparedGeometry prepared = PreparedGeometryFactory.prepare(area.outline());
    List<Patch.Triangle> pieces = new ArrayList<>();
    for (Object item : triangles.query(area.bounds())) {
      Patch.Triangle triangle = (Patch.Triangle) item;
      if (!area.hasHeight() || isLevelWith(area, triangle)) {
        clip(triangle, prepared, pieces);
      }
    }
    return new Patch(pieces);
  }

  private static boolean isLevelWith(Area area, Patch.Triangle t) {
    return Math.min(t.a().y(), Math.min(t.b().y(), t.c().y())) <= area.high() + HEIGHT_TOLERANCE
        && Math.max(t.a().y(), Math.max(t.b().y(), t.c().y())) >= area.low() - HEIGHT_TOLERANCE;
  }

  private static void clip(
      Patch.Triangle triangle, PreparedGeometry area, List<Patch.Triangle> pieces) {
    Polygon outline = outline(triangle);
    if (area.covers(outline)) {
      pieces.add(triangle);
      return;
    }
    Geometry common = OverlayNGRobust.overlay(outline, area.getGeometry(), OverlayNG.INTERSECTION);
    for (Object part : PolygonExtracter.getPolygons(common)) {
      if (((Polygon) part).getArea() > 1e-9) {
        Geometry cut = PolygonTriangulator.triangulate((Polygon) part);
        for (int i = 0; i < cut.getNumGeometries(); i++) {
          List<Vec3> corners =
              Arrays.stream(cut.getGeometryN(i).getCoordinates())
                  .map(c -> triangle.over(c.x, c.y))
                  .toList();
          pieces.add(new Patch.Triangle(corners.get(0), corners.get(1), corners.get(2)));
        }
      }
    }
  }

  /** Returns whether a wall, of any floor, touches a rectangle. */
  boolean hasWallIn(Envelope box) {
    RectangleLineIntersector rectangle = new RectangleLineIntersector(box);
    for (Object item : walls.query(box)) {
      if (item instanceof LineSegment wall && rectangle.intersects(wall.p0, wall.p1)) {
        return true;
      }
    }
    return false;
  }

  void forEachWall(BiConsumer<Vec3, Vec3> action) {
    float[] ends = mesh.copyWalls();
    for (int i = 0; i < ends.length; i += 6) {
      action.accept(point(ends, i), point(ends, i + 3));
    }
  }

  private Vec3 point(float[] xyz, int at) {
    Vec3 origin = mesh.origin();
    return new Vec3(origin.x() + xyz[at], origin.y() + xyz[at + 1], origin.z() + xyz[at + 2]);
  }

  private static Polygon outline(Patch.Triangle t) {
    return Area.SHAPES.createPolygon(
        new Coordinate[] {flat(t.a()), flat(t.b()), flat(t.c()), flat(t.a())});
  }

  private static Coordinate flat(Vec3 point) {
    return new Coordinate(point.x(), point.z());
  }

  private static boolean isNear(Vec3 a, Vec3 b, double reach) {
    return new Vec3(a.x(), b.y(), a.z()).distanceTo(b) <= reach;
  }
}
