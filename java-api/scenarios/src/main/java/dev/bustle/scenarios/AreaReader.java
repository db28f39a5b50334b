package dev.bustle.scenarios;

import dev.bustle.navigation.Vec3;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;
import org.locationtech.jts.operation.valid.IsValidOp;
import org.locationtech.jts.operation.valid.TopologyValidationError;

/** Reads the value of {@code start}, {@code goal}, {@code goals} or {@code via}. */
final class AreaReader {
  private static final String FORMS =
      "a point [x, y], a rectangle [x0, y0, x1, y1], three or six numbers in the level's x, y, z,"
          + " or a \"POLYGON ((...))\"";
  private static final double FARTHEST = 1e9;
  private static final int MAX_GOAL_CORNERS = 1024;

  private static final int MAX_GOALS = 64;

  private AreaReader() {}

  static Area start(Entry entry) {
    return entry.value() instanceof Entry.Items items ? box(entry, items) : polygon(entry);
  }

  static Area goal(Entry entry) {
    Area area = start(entry);
    if (area.outline() instanceof Polygon polygon && polygon.getNumInteriorRing() > 0) {
      throw entry.error("a goal cannot have holes. Give its outer ring alone.");
    }
    int corners = area.outline().getNumPoints() - 1;
    if (corners > MAX_GOAL_CORNERS) {
      throw entry.error(
          "the goal has %s corners. Simplify it to %s or fewer."
              .formatted(corners, MAX_GOAL_CORNERS));
    }
    return area;
  }

  /** Reads a list of areas, which is empty where the key is absent. */
  static List<Area> goals(@Nullable Entry entry, int least) {
    if (entry == null) {
      return List.of();
    }
    if (!(entry.value() instanceof Entry.Items items)
        || items.entries().stream().anyMatch(item -> item.value() instanceof Number)
        || items.entries().size() < least
        || items.entries().size() > MAX_GOALS) {
      throw entry.mustBe(
          "a list of %s to %s areas, such as [[40, 5], [0, 0, 2, 2]]".formatted(least, MAX_GOALS));
    }
    return items.entries().stream().map(AreaReader::goal).toList();
  }

  private static Area box(Entry entry, Entry.Items items) {
    if (!items.entries().stream().allMatch(item -> item.value() instanceof Number)) {
      throw entry.mustBe(FORMS);
    }
    double[] v =
        items.entries().stream().mapToDouble(e -> e.number(-FARTHEST, FARTHEST, "m")).toArray();
    int n = v.length;
    return switch (n) {
      case 2, 4 -> Area.box(new Vec3(v[0], 0, v[1]), new Vec3(v[n - 2], 0, v[n - 1]), false);
      case 3, 6 ->
          Area.box(new Vec3(v[0], v[1], v[2]), new Vec3(v[n - 3], v[n - 2], v[n - 1]), true);
      default -> throw entry.mustBe(FORMS);
    };
  }

  private static Area polygon(Entry entry) {
    String wkt = entry.text(FORMS).strip();
    // Collections nest without end, so they are kept from the parser.
    if (!wkt.regionMatches(true, 0, "POLYGON", 0, "POLYGON".length())) {
      throw entry.mustBe(FORMS);
    }
    Geometry polygon;
    try {
      polygon = new WKTReader(Area.SHAPES).read(wkt);
    } catch (ParseException | IllegalArgumentException e) {
      throw entry.error(
          "%s is not a WKT polygon: %s. Write POLYGON ((x y, x y, ...)), ending on the first point."
              .formatted(entry.key(), e.getMessage()));
    }
    if (polygon.isEmpty()
        || !Arrays.stream(polygon.getCoordinates()).allMatch(AreaReader::isNear)) {
      throw entry.mustBe("a polygon whose coordinates are numbers within 1e9 m of 0");
    }
    TopologyValidationError fault = new IsValidOp(polygon).getValidationError();
    if (fault != null) {
      Coordinate at = fault.getCoordinate();
      throw entry.error(
          "%s is not a valid polygon: %s at (%s, %s). List the corners in order round its edge."
              .formatted(entry.key(), fault.getMessage(), Entry.plain(at.x), Entry.plain(at.y)));
    }
    return Area.flat(polygon);
  }

  private static boolean isNear(Coordinate point) {
    return Math.abs(point.x) <= FARTHEST && Math.abs(point.y) <= FARTHEST;
  }
}
