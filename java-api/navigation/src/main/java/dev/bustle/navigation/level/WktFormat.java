package dev.bustle.navigation.level;

import dev.bustle.navigation.LevelException;
import dev.bustle.navigation.mesh.Limits;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryCollection;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;
import org.locationtech.jts.operation.valid.IsValidOp;
import org.locationtech.jts.operation.valid.TopologyValidationError;

/** Reads well-known text: one or more polygons, multipolygons or collections of them. */
public final class WktFormat {
  private static final int MAX_NESTING = 32;
  private static final String EXAMPLE = "POLYGON ((0 0, 10 0, 10 10, 0 10, 0 0))";
  private static final Pattern COMMENT = Pattern.compile("#[^\\r\\n]*+");
  private static final Pattern GEOMETRY =
      Pattern.compile(
          "(?i)\\b(?:(?:MULTI|CURVE)?(?:POLYGON|LINESTRING|POINT|SURFACE)|GEOMETRYCOLLECTION)"
              + "\\s*+(?:ZM|Z|M)?\\s*+\\(");
  private static final Pattern PARSER_LINE = Pattern.compile(" \\(line (\\d+)\\)$");

  private final String text;
  private final List<Polygon> polygons = new ArrayList<>();
  private int at;
  private int line = 1;

  private WktFormat(String text) {
    this.text = COMMENT.matcher(text).replaceAll("").replace('\u00A0', ' ');
  }

  /** Returns the mesh of all the floor in a text. */
  public static TriangleMesh read(String text) {
    return PolygonLevel.build(new WktFormat(text).readPolygons());
  }

  /** Whatever stands before the first geometry is a title, a column's name or an SRID. */
  private List<Polygon> readPolygons() {
    Matcher start = GEOMETRY.matcher(text);
    if (!start.find()) {
      throw new LevelException(1, "There is no polygon. Write the floor like " + EXAMPLE + ".");
    }
    advanceTo(start.start());
    while (true) {
      int firstLine = line;
      collect(parse(takeGeometry(), firstLine), firstLine);
      boolean more = start.find(at);
      skipSeparators(more ? start.start() : text.length());
      if (!more) {
        return polygons;
      }
    }
  }

  private void advanceTo(int end) {
    for (; at < end; at++) {
      line += Words.endsLine(text, at) ? 1 : 0;
    }
  }

  private void skipSeparators(int end) {
    for (; at < end; advanceTo(at + 1)) {
      char c = text.charAt(at);
      if (c > ' ' && "\"',;".indexOf(c) < 0) {
        throw new LevelException(
            line,
            "Found "
                + Words.quote(text.substring(at, end).strip())
                + " after a polygon's last bracket. Remove it, or check the brackets before it.");
      }
    }
  }

  private String takeGeometry() {
    int start = at;
    int commas = 0;
    for (int depth = 0; at < text.length(); ) {
      char c = text.charAt(at);
      advanceTo(at + 1);
      if (c == ',') {
        Limits.checkTriangles(++commas);
      } else if (c == '(' && ++depth > MAX_NESTING) {
        throw new LevelException(line, "Brackets nest over 32 deep. Flatten the collections.");
      } else if (c == ')' && --depth == 0) {
        return text.substring(start, at);
      }
    }
    throw new LevelException(
        line, "The text is cut off before a closing bracket. Add it, or export the level again.");
  }

  private static Geometry parse(String wkt, int firstLine) {
    try {
      return new WKTReader().read(wkt);
    } catch (ParseException e) {
      String message = String.valueOf(e.getMessage());
      Matcher where = PARSER_LINE.matcher(message);
      int offset = where.find() ? Integer.parseInt(where.group(1)) - 1 : 0;
      throw new LevelException(
          firstLine + offset,
          Words.shorten(where.replaceFirst(""), 100) + ". Write the floor like " + EXAMPLE + ".");
    } catch (IllegalArgumentException e) {
      throw new LevelException(
          firstLine,
          wkt.matches("(?is).*\\bnan\\b.*")
              ? "A coordinate is NaN. Use finite numbers."
              : "A ring is not closed, or is too short. Give it three or more corners, and repeat"
                  + " the first at the end.");
    }
  }

  private void collect(Geometry geometry, int firstLine) {
    if (geometry instanceof GeometryCollection) {
      for (int i = 0; i < geometry.getNumGeometries(); i++) {
        collect(geometry.getGeometryN(i), firstLine);
      }
    } else if (!(geometry instanceof Polygon polygon)) {
      throw new LevelException(
          firstLine,
          "A "
              + geometry.getGeometryType()
              + " has no area. Write the floor like "
              + EXAMPLE
              + ".");
    } else if (!polygon.isEmpty()) {
      check(polygon, firstLine);
      polygons.add(polygon);
    }
  }

  private static void check(Polygon polygon, int line) {
    for (Coordinate point : polygon.getCoordinates()) {
      if (!point.isValid()) {
        throw new LevelException(
            line, "The point " + show(point) + " is not finite. Use finite numbers.");
      }
      if (Math.abs(point.getZ()) > 0) {
        throw new LevelException(
            line,
            "The point "
                + show(point)
                + " has a third coordinate, "
                + point.getZ()
                + ", but these levels are flat. Export it in 2D, or check for a missing comma.");
      }
    }
    PolygonLevel.checkSpan(polygon.getEnvelopeInternal());
    PolygonLevel.checkTangle(polygon);
    TopologyValidationError error = new IsValidOp(polygon).getValidationError();
    if (error == null) {
      return;
    }
    String place = show(error.getCoordinate());
    throw new LevelException(
        line,
        switch (error.getErrorType()) {
          case TopologyValidationError.HOLE_OUTSIDE_SHELL ->
              "The hole at " + place + " is outside the floor. List the outer ring first.";
          case TopologyValidationError.NESTED_HOLES ->
              "The hole at " + place + " is inside another. Remove it, or make it a polygon.";
          case TopologyValidationError.DISCONNECTED_INTERIOR ->
              "Holes cut the floor in two at " + place + ". Write the parts as a MULTIPOLYGON.";
          case TopologyValidationError.TOO_FEW_POINTS ->
              "The ring at " + place + " has no area. Give it three or more corners.";
          default ->
              "The outline crosses itself at "
                  + place
                  + " (a self-intersection). List each ring's corners in order, and merge"
                  + " obstacles that overlap or share a side.";
        });
  }

  private static String show(Coordinate point) {
    return "(" + point.x + " " + point.y + ")";
  }
}
