package dev.bustle.navigation.mesh;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the nearest place where a disc fits.
 *
 * <p>In one triangle, the room for a disc's centre is bounded by the triangle's sides, by lines
 * along the walls and by circles round the corners. The nearest place is the point itself, its
 * projection on one of those, or a crossing of two.
 */
final class NearestSpot {
  /** A disc that sinks this far into a wall, in metres, still fits. It covers rounding only. */
  private static final double SINK = 1e-8;

  /** A point this near in height to a floor, in metres, is on it and not on one above or below. */
  private static final double SAME_FLOOR = 0.5;

  /** Crossings grow with the square of the walls, so a patch near more than this is halved. */
  private static final int FEW_WALLS = 5;

  private static final int KEPT_BLOCKERS = 64;

  private final TriangleMesh mesh;
  private final double x;
  private final double y;
  private final double z;
  private final double radius;

  /** Walls that ruled out a whole triangle. For a large disc, each rules out many more. */
  private final IntList blockers = new IntList();

  private double bestSquare;
  private @Nullable Spot best;

  private NearestSpot(
      TriangleMesh mesh, double reach, double x, double y, double z, double radius) {
    this.mesh = mesh;
    this.x = x;
    this.y = Plane.clamp(y, mesh.minY(), mesh.maxY());
    this.z = z;
    this.radius = radius;
    this.bestSquare = reach * reach;
  }

  static @Nullable Spot find(
      TriangleMesh mesh,
      BoxIndex index,
      double reach,
      double x,
      double y,
      double z,
      double radius,
      IntPredicate allowed) {
    int under = mesh.locate(x, y, z);
    if (under >= 0
        && allowed.test(under)
        && (!mesh.isLayered() || Math.abs(mesh.heightAt(under, x, z) - y) <= SAME_FLOOR)
        && mesh.clearance(under, x, z, radius) >= radius - SINK) {
      return new Spot(under, x, z);
    }
    double span = Math.min(mesh.maxX() - (double) mesh.minX(), mesh.maxZ() - (double) mesh.minZ());
    if (Double.isNaN(x + y + z + radius) || 2 * (radius - SINK) > span) {
      return null;
    }
    NearestSpot search = new NearestSpot(mesh, reach, x, y, z, radius);
    index.forEachOutwards(
        x,
        z,
        () -> search.bestSquare,
        t -> {
          if (!mesh.isVacant(t) && allowed.test(t)) {
            search.searchTriangle(t);
          }
        });
    return search.best;
  }

  private void searchTriangle(int t) {
    if (Locator.squareOutside(mesh, t, x, z) > bestSquare) {
      return;
    }
    Patch whole = Patch.of(mesh, t);
    for (int i = blockers.size() - 1; i >= Math.max(0, blockers.size() - KEPT_BLOCKERS); i--) {
      if (whole.isWithin(mesh, blockers.get(i), radius - SINK)) {
        return;
      }
    }
    int wall = NearWalls.nearest(mesh, t, whole.centreX(), whole.centreZ(), radius);
    if (wall < 0 || !whole.isWithin(mesh, wall, radius - SINK)) {
      searchPatch(t, whole, NearWalls.within(mesh, t, radius));
    } else if (!mesh.isLayered()) {
      blockers.add(wall);
    }
  }

  private void searchPatch(int t, Patch patch, IntList candidates) {
    if (patch.squareTo(x, z) > bestSquare) {
      return;
    }
    IntList walls = new IntList();
    for (int i = 0; i < candidates.size(); i++) {
      int wall = candidates.get(i);
      if (patch.isWithin(mesh, wall, radius - SINK)) {
        return;
      }
      if (patch.squareToEdge(mesh, wall) < radius * radius) {
        walls.add(wall);
      }
    }
    if (walls.size() > FEW_WALLS && patch.reach() > radius / 16) {
      for (Patch half : patch.halvesNearestFirst(x, z)) {
        searchPatch(t, half, walls);
      }
      return;
    }
    Outline.Points tester = (px, pz) -> test(t, patch, walls, px, pz);
    tester.accept(x, z);
    List<Outline> outlines = outlines(patch, walls);
    for (int i = 0; i < outlines.size(); i++) {
      outlines.get(i).project(x, z, tester);
      for (int j = 0; j < i; j++) {
        outlines.get(i).cross(outlines.get(j), tester);
      }
    }
  }

  private List<Outline> outlines(Patch patch, IntList walls) {
    List<Outline> outlines = new ArrayList<>(patch.sides());
    IntList corners = new IntList();
    for (int i = 0; i < walls.size(); i++) {
      int a = mesh.from(walls.get(i));
      int b = mesh.to(walls.get(i));
      outlines.add(Outline.Line.leftOf(mesh.x(a), mesh.z(a), mesh.x(b), mesh.z(b), radius));
      for (int v : new int[] {a, b}) {
        if (!corners.contains(v)) {
          corners.add(v);
          outlines.add(new Outline.Circle(mesh.x(v), mesh.z(v), radius));
        }
      }
    }
    return outlines;
  }

  private void test(int t, Patch patch, IntList walls, double px, double pz) {
    double square = Plane.square(px - x, pz - z);
    if (mesh.isLayered()) {
      double rise = mesh.heightAt(t, px, pz) - y;
      square += rise * rise;
    }
    boolean nearer = best == null ? square <= bestSquare : square < bestSquare;
    if (!nearer || patch.squareTo(px, pz) > SINK * SINK) {
      return;
    }
    for (int i = 0; i < walls.size(); i++) {
      if (Math.sqrt(mesh.squareToEdge(walls.get(i), px, pz)) < radius - SINK) {
        return;
      }
    }
    bestSquare = square;
    best = new Spot(t, px, pz);
  }
}
