package dev.bustle.navigation;

import dev.bustle.navigation.mesh.Plane;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;

/**
 * The ground that an obstacle or a cost area covers, as seen from above. Immutable, and safe on any
 * thread.
 *
 * <p>Heights matter only in a level where floors lie above one another. There a footprint covers
 * the floors from a metre below its lowest corner up to its highest, or to a metre above its lowest
 * if that is more.
 */
public final class Footprint {
  /** The most corners that an outline may have. */
  public static final int MAX_CORNERS = 1000;

  /** Above what the largest level resolves, in metres. */
  private static final double THINNEST = 0.02;

  private static final int CIRCLE_SIDES = 16;

  private final List<Vec3> outline;

  private Footprint(List<Vec3> outline) {
    this.outline = outline;
  }

  /** Returns the rectangle between two opposite corners, with sides along x and z. */
  public static Footprint box(Vec3 corner, Vec3 opposite) {
    return polygon(
        List.of(
            corner,
            new Vec3(opposite.x(), corner.y(), corner.z()),
            opposite,
            new Vec3(corner.x(), opposite.y(), opposite.z())));
  }

  /**
   * Returns a wall along a line. It runs half its thickness past each end, so that walls which
   * share an end leave no notch.
   *
   * @param thickness in metres, at least 0.02
   */
  public static Footprint wall(Vec3 from, Vec3 to, double thickness) {
    checkSize("thickness", thickness);
    NavMesh.checkPoint(from);
    NavMesh.checkPoint(to);
    double length = Plane.length(to.x() - from.x(), to.z() - from.z());
    double x = thickness / 2 * (length == 0 ? 1 : (to.x() - from.x()) / length);
    double z = thickness / 2 * (length == 0 ? 0 : (to.z() - from.z()) / length);
    return polygon(
        List.of(
            beside(from, z - x, -x - z),
            beside(to, x + z, z - x),
            beside(to, x - z, x + z),
            beside(from, -x - z, x - z)));
  }

  /**
   * Returns the polygon of 16 sides that just holds a circle.
   *
   * @param radius in metres, at least 0.02
   */
  public static Footprint circle(Vec3 centre, double radius) {
    checkSize("radius", radius);
    double half = Math.PI / CIRCLE_SIDES;
    double reach = radius / StrictMath.cos(half);
    return polygon(
        IntStream.range(0, CIRCLE_SIDES)
            .mapToDouble(i -> (2 * i + 1) * half)
            .mapToObj(a -> beside(centre, reach * StrictMath.cos(a), reach * StrictMath.sin(a)))
            .toList());
  }

  /** Returns a polygon of either winding that does not cross itself. It need not be closed. */
  public static Footprint polygon(List<Vec3> corners) {
    List<Vec3> outline = new ArrayList<>();
    for (Vec3 corner : corners) {
      NavMesh.checkPoint(corner);
      if (outline.isEmpty() || !isAbove(corner, outline.get(outline.size() - 1))) {
        outline.add(corner);
      }
    }
    if (outline.size() > 1 && isAbove(outline.get(0), outline.get(outline.size() - 1))) {
      outline.remove(outline.size() - 1);
    }
    if (outline.size() > MAX_CORNERS) {
      throw new IllegalArgumentException(
          "The outline has "
              + outline.size()
              + " corners, which is over the limit of 1,000. Simplify or split it.");
    }
    if (outline.size() < 3 || !isSimple(outline)) {
      throw new IllegalArgumentException(
          "The outline crosses itself, or has no area as seen from above. Give its corners in"
              + " order, with x and z on the ground and y up.");
    }
    return new Footprint(List.copyOf(outline));
  }

  /** Returns the corners in order. The first is not repeated. */
  public List<Vec3> outline() {
    return outline;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Footprint footprint && outline.equals(footprint.outline);
  }

  @Override
  public int hashCode() {
    return outline.hashCode();
  }

  @Override
  public String toString() {
    return "Footprint" + outline;
  }

  private static boolean isSimple(List<Vec3> outline) {
    Coordinate[] ring =
        IntStream.rangeClosed(0, outline.size())
            .mapToObj(i -> outline.get(i % outline.size()))
            .map(corner -> new Coordinate(corner.x(), corner.z()))
            .toArray(Coordinate[]::new);
    return new GeometryFactory().createPolygon(ring).isValid();
  }

  private static boolean isAbove(Vec3 a, Vec3 b) {
    return a.x() == b.x() && a.z() == b.z();
  }

  private static Vec3 beside(Vec3 point, double x, double z) {
    return new Vec3(point.x() + x, point.y(), point.z() + z);
  }

  private static void checkSize(String name, double metres) {
    if (!(metres >= THINNEST && metres <= 1e6)) {
      throw new IllegalArgumentException(
          "A " + name + " of " + metres + " m is out of range. Give 0.02 to 1,000,000 m.");
    }
  }
}
