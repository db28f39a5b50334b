package dev.bustle.baking.recast;

import dev.bustle.navigation.mesh.ConvexPatch;
import dev.bustle.navigation.mesh.MeshBuilder;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.PolyMeshDetail;
import org.recast4j.recast.RecastConstants;

/**
 * Joins Recast's polygons into one surface. Recast finds the heights of each polygon apart, so two
 * neighbours may disagree about their border. Here both get all the points that either put on it.
 */
final class Surface {
  /** In cells. Recast's own points are at least one apart. */
  private static final double ON_BORDER = 0.01;

  private record Column(int x, int z) {}

  /** The side of a polygon between two corners, the lower number first. */
  private record Border(int low, int high) {}

  private final Grid grid;
  private final PolyMesh polygons;

  /** Each is a column, the voxels under it, and a row. */
  private final List<double[]> points = new ArrayList<>();

  private final int[] pointOfCorner;
  private final Map<Border, NavigableMap<Double, Integer>> pointsOnBorder = new HashMap<>();

  Surface(Grid grid, PolyMesh polygons, int climb) {
    this.grid = grid;
    this.polygons = polygons;
    pointOfCorner = new int[polygons.nverts];
    Map<Column, List<Integer>> stacks = new HashMap<>();
    for (int v = 0; v < polygons.nverts; v++) {
      int x = polygons.verts[3 * v];
      int y = polygons.verts[3 * v + 1];
      int z = polygons.verts[3 * v + 2];
      List<Integer> stack = stacks.computeIfAbsent(new Column(x, z), column -> new ArrayList<>());
      pointOfCorner[v] =
          stack.stream()
              .filter(point -> Math.abs(points.get(point)[1] - y) <= climb)
              .findFirst()
              .orElseGet(() -> add(new double[] {x, y, z}));
      stack.add(pointOfCorner[v]);
    }
  }

  TriangleMesh build(PolyMeshDetail detail) {
    List<List<Integer>> inner = new ArrayList<>();
    for (int p = 0; p < polygons.npolys; p++) {
      inner.add(addPoints(p, detail));
    }
    IntStream.Builder indices = IntStream.builder();
    for (int p = 0; p < polygons.npolys; p++) {
      ConvexPatch.fill(points, rim(corners(p)), inner.get(p), indices);
    }
    double[] xyz =
        points.stream()
            .flatMapToDouble(p -> Arrays.stream(grid.toLevel(p[0], p[1], p[2])))
            .toArray();
    return MeshBuilder.fromTracedSurface(xyz, indices.build().toArray());
  }

  private int[] corners(int polygon) {
    return Arrays.stream(
            polygons.polys, 2 * polygon * polygons.nvp, (2 * polygon + 1) * polygons.nvp)
        .takeWhile(v -> v != RecastConstants.RC_MESH_NULL_IDX)
        .map(v -> pointOfCorner[v])
        .toArray();
  }

  /** Adds the points of a polygon's detail, and returns those that are not on its borders. */
  private List<Integer> addPoints(int polygon, PolyMeshDetail detail) {
    int[] corners = corners(polygon);
    List<Integer> inner = new ArrayList<>();
    for (int i = corners.length; i < detail.meshes[4 * polygon + 1]; i++) {
      int at = 3 * (detail.meshes[4 * polygon] + i);
      // Recast lifts its detail by one voxel.
      double voxels = Math.rint(detail.verts[at + 1] / polygons.ch) - 1;
      double[] point = {detail.verts[at], voxels, detail.verts[at + 2]};
      if (IntStream.range(0, corners.length).noneMatch(k -> addTo(border(corners, k), point))) {
        inner.add(add(point));
      }
    }
    return inner;
  }

  /** Returns whether the point is on the border, which then has it or its like. */
  private boolean addTo(Border border, double[] point) {
    double[] a = points.get(border.low);
    double[] b = points.get(border.high);
    if (Plane.squareToSegment(a[0], a[2], b[0], b[2], point[0], point[2]) > ON_BORDER * ON_BORDER) {
      return false;
    }
    double near = ON_BORDER / Plane.length(b[0] - a[0], b[2] - a[2]);
    double u = Plane.along(a[0], a[2], b[0], b[2], point[0], point[2]);
    if (u > near && u < 1 - near && pointsOn(border).subMap(u - near, u + near).isEmpty()) {
      double[] exact = {a[0] + u * (b[0] - a[0]), point[1], a[2] + u * (b[2] - a[2])};
      pointsOn(border).put(u, add(exact));
    }
    return true;
  }

  private List<Integer> rim(int[] corners) {
    List<Integer> rim = new ArrayList<>();
    for (int k = 0; k < corners.length; k++) {
      Border border = border(corners, k);
      NavigableMap<Double, Integer> between = pointsOn(border);
      rim.add(corners[k]);
      rim.addAll((border.low == corners[k] ? between : between.descendingMap()).values());
    }
    return rim;
  }

  private NavigableMap<Double, Integer> pointsOn(Border border) {
    return pointsOnBorder.computeIfAbsent(border, unused -> new TreeMap<>());
  }

  private static Border border(int[] corners, int k) {
    int next = corners[(k + 1) % corners.length];
    return new Border(Math.min(corners[k], next), Math.max(corners[k], next));
  }

  private int add(double[] point) {
    points.add(point);
    return points.size() - 1;
  }
}
