package dev.bustle.navigation.crowd.route;

import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.RegionMap;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Where the route to a goal ends, for bodies of one radius in one connected region.
 *
 * @param roots places where the body fits, at most one in a triangle, from which the search starts
 * @param area the floor inside the goal in square metres, or 0 when the route ends at a point
 * @param blocked whether the goal is out of reach, so that the route ends as near to it as it can
 */
public record Destination(Key key, List<Spot> roots, double area, boolean blocked) {
  /** A goal this many radii from where the body fits, as in a corner, still counts as reached. */
  private static final double WITHIN_REACH = 1.5;

  /** Nobody is routed to a part of an area, cut off by a wall, below this share of the largest. */
  private static final double SCRAP = 0.1;

  private record Piece(List<Spot> roots, double area) {}

  /** What agents must have in common to share a route. */
  public record Key(Target target, float radius, int region) {}

  /** Finds the destination. {@code start} is a place in the region, for when nothing else fits. */
  static Destination of(TriangleMesh mesh, RegionMap regions, Key key, Spot start) {
    Target target = key.target();
    if (target.isArea()) {
      Destination inside = ofArea(mesh, regions, key);
      if (!inside.roots.isEmpty()) {
        return inside;
      }
    }
    Spot nearest =
        mesh.nearest(
            target.centreX(),
            target.centreY(),
            target.centreZ(),
            key.radius(),
            t -> regions.at(t) == key.region());
    Spot end = nearest == null ? start : nearest;
    boolean reaches =
        target.distanceTo(end.x(), end.z()) <= WITHIN_REACH * key.radius()
            && onGoalFloor(mesh, target, end);
    return new Destination(key, List.of(end), 0, !reaches);
  }

  boolean isArea() {
    return area > 0;
  }

  static boolean onGoalFloor(TriangleMesh mesh, Target target, Spot spot) {
    if (!mesh.isLayered()) {
      return true;
    }
    double y = mesh.heightAt(spot.triangle(), spot.x(), spot.z());
    return y > target.minY() && y < target.maxY();
  }

  static boolean holds(TriangleMesh mesh, Key key, Spot spot) {
    return key.target().contains(spot.x(), spot.z())
        && onGoalFloor(mesh, key.target(), spot)
        && mesh.clearance(spot.triangle(), spot.x(), spot.z(), key.radius()) >= key.radius();
  }

  private static Destination ofArea(TriangleMesh mesh, RegionMap regions, Key key) {
    Target target = key.target();
    List<Integer> triangles = new ArrayList<>();
    mesh.forEachTriangleIn(
        target.minX(), target.minZ(), target.maxX(), target.maxZ(), triangles::add);
    Map<Integer, Piece> pieces = new LinkedHashMap<>();
    for (int t : triangles) {
      if (regions.at(t) == key.region()) {
        Overlap overlap = Overlap.of(mesh, t, target);
        overlap.samples().stream()
            .filter(spot -> holds(mesh, key, spot))
            .findFirst()
            .ifPresent(spot -> pieces.put(t, new Piece(List.of(spot), overlap.area())));
      }
    }
    List<Piece> parts = new ArrayList<>();
    while (!pieces.isEmpty()) {
      parts.add(takeJoined(mesh, key.radius(), pieces));
    }
    double largest = parts.stream().mapToDouble(Piece::area).max().orElse(0);
    List<Spot> roots = new ArrayList<>();
    double area = 0;
    for (Piece part : parts) {
      if (part.area() >= SCRAP * largest) {
        roots.addAll(part.roots());
        area += part.area();
      }
    }
    return new Destination(key, List.copyOf(roots), area, false);
  }

  /** Takes the first piece out of the map, with all that are joined to it. */
  private static Piece takeJoined(TriangleMesh mesh, float radius, Map<Integer, Piece> pieces) {
    List<Spot> roots = new ArrayList<>();
    double area = 0;
    IntList open = new IntList();
    open.add(pieces.keySet().iterator().next());
    while (!open.isEmpty()) {
      int t = open.pop();
      Piece piece = pieces.remove(t);
      if (piece != null) {
        roots.addAll(piece.roots());
        area += piece.area();
        for (int edge = 3 * t; edge < 3 * t + 3; edge++) {
          if (mesh.admits(edge, radius)) {
            open.add(mesh.twin(edge) / 3);
          }
        }
      }
    }
    return new Piece(roots, area);
  }
}
