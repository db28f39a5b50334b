package dev.bustle.benchmarks.levels;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshBuilder;
import org.recast4j.detour.NavMeshDataCreateParams;

/**
 * Gives Detour the very floor that Bustle has, merged into the convex polygons of up to six corners
 * that it is made for. Baking would close the narrow ways that published queries go through.
 */
final class DetourLevel {
  private static final int CORNERS = 6;
  private static final int NONE = 0xffff;

  /** Detour's coordinates are 16-bit multiples of one unit. */
  private static final int UNITS = 65_000;

  private record Corner(int x, int z) {}

  private record Side(Corner from, Corner to) {
    Side reversed() {
      return new Side(to, from);
    }

    double length() {
      return Math.hypot(to.x - from.x, to.z - from.z);
    }
  }

  private final Map<Side, List<Corner>> polygonOfSide = new HashMap<>();
  private final List<Side> sides = new ArrayList<>();
  private final float half;
  private final float unit;

  private DetourLevel(dev.bustle.navigation.NavMesh level) {
    half =
        (float) Math.max(level.max().x() - level.min().x(), level.max().z() - level.min().z()) / 2
            + 1;
    unit = 2 * half / UNITS;
    float[] xyz = level.copyTriangles();
    for (int at = 0; at < xyz.length; at += 9) {
      // Detour winds its polygons the other way.
      List<Corner> triangle = List.of(corner(xyz, at + 6), corner(xyz, at + 3), corner(xyz, at));
      if (triangle.stream().distinct().count() == 3) {
        register(triangle);
        sides.addAll(sidesOf(triangle));
      }
    }
  }

  /** Returns a flat level, in coordinates relative to its origin. */
  static NavMesh of(dev.bustle.navigation.NavMesh level) {
    DetourLevel detour = new DetourLevel(level);
    detour.sides.sort(Comparator.comparingDouble(Side::length).reversed());
    detour.sides.forEach(detour::mergeAcross);
    return detour.build();
  }

  private Corner corner(float[] xyz, int at) {
    return new Corner(Math.round((xyz[at] + half) / unit), Math.round((xyz[at + 2] + half) / unit));
  }

  private void mergeAcross(Side side) {
    List<Corner> near = polygonOfSide.get(side);
    List<Corner> far = polygonOfSide.get(side.reversed());
    if (near == null || far == null || near.size() + far.size() - 2 > CORNERS) {
      return;
    }
    List<Corner> merged = new ArrayList<>();
    for (int i = 0; i < near.size() - 1; i++) {
      merged.add(near.get((near.indexOf(side.to) + i) % near.size()));
    }
    for (int i = 0; i < far.size() - 1; i++) {
      merged.add(far.get((far.indexOf(side.from) + i) % far.size()));
    }
    if (isConvex(merged)) {
      polygonOfSide.remove(side);
      polygonOfSide.remove(side.reversed());
      register(merged);
    }
  }

  private static boolean isConvex(List<Corner> polygon) {
    for (int i = 0; i < polygon.size(); i++) {
      Corner a = polygon.get(i);
      Corner b = polygon.get((i + 1) % polygon.size());
      Corner c = polygon.get((i + 2) % polygon.size());
      if ((long) (b.x - a.x) * (c.z - a.z) > (long) (b.z - a.z) * (c.x - a.x)) {
        return false;
      }
    }
    return true;
  }

  private void register(List<Corner> polygon) {
    sidesOf(polygon).forEach(side -> polygonOfSide.put(side, polygon));
  }

  private static List<Side> sidesOf(List<Corner> polygon) {
    List<Side> all = new ArrayList<>();
    for (int i = 0; i < polygon.size(); i++) {
      all.add(new Side(polygon.get(i), polygon.get((i + 1) % polygon.size())));
    }
    return all;
  }

  private NavMesh build() {
    Comparator<List<Corner>> byPlace =
        Comparator.comparingInt(polygon -> polygon.get(0).z / 1024 * UNITS + polygon.get(0).x);
    List<List<Corner>> polygons =
        polygonOfSide.values().stream().distinct().sorted(byPlace).toList();
    Map<List<Corner>, Integer> numbers = new HashMap<>();
    polygons.forEach(polygon -> numbers.put(polygon, numbers.size()));
    Map<Corner, Integer> vertices = new HashMap<>();
    NavMeshDataCreateParams params = new NavMeshDataCreateParams();
    params.polys = new int[2 * CORNERS * polygons.size()];
    Arrays.fill(params.polys, NONE);
    for (int p = 0; p < polygons.size(); p++) {
      int at = 2 * CORNERS * p;
      for (Side side : sidesOf(polygons.get(p))) {
        params.polys[at] = vertices.computeIfAbsent(side.from, unused -> vertices.size());
        params.polys[at++ + CORNERS] =
            numbers.getOrDefault(polygonOfSide.get(side.reversed()), NONE);
      }
    }
    params.verts = new int[3 * vertices.size()];
    vertices.forEach(
        (corner, v) -> {
          params.verts[3 * v] = corner.x;
          params.verts[3 * v + 2] = corner.z;
        });
    params.vertCount = vertices.size();
    params.polyCount = polygons.size();
    params.polyAreas = new int[polygons.size()];
    params.polyFlags = new int[polygons.size()];
    Arrays.fill(params.polyFlags, 1);
    params.nvp = CORNERS;
    params.bmin = new float[] {-half, 0, -half};
    params.bmax = new float[] {half, 1, half};
    params.cs = unit;
    params.ch = unit;
    params.walkableClimb = 1;
    params.buildBvTree = true;
    return new NavMesh(NavMeshBuilder.createNavMeshData(params), CORNERS, 0);
  }
}
