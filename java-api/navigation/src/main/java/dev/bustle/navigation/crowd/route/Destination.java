package dev.bustle.navigation.crowd.route;

import dev.bustle.navigation.mesh.RegionMap;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.List;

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
    List<Spot> roots = new ArrayList<>();
    double area = 0;
    for (int t : triangles) {
      if (regions.at(t) != key.region()) {
        continue;
      }
      Overlap overlap = Overlap.of(mesh, t, target);
      for (Spot spot : overlap.samples()) {
        if (holds(mesh, key, spot)) {
          roots.add(spot);
          area += overlap.area();
          break;
        }
      }
    }
    return new Destination(key, List.copyOf(roots), area, false);
  }
}
