package dev.bustle.navigation.crowd.route;

import dev.bustle.navigation.crowd.state.Tape;
import dev.bustle.navigation.crowd.state.TapeReader;
import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * Where the route to a goal ends, for bodies of one radius in one connected region.
 *
 * @param roots places where the body fits, at most one in a triangle, from which the search starts
 * @param area the floor inside the goal in square metres, or 0 when the route ends at a point
 * @param blocked whether the goal is out of reach, so that the route ends as near to it as it can
 */
record Destination(Key key, List<Spot> roots, double area, boolean blocked) {
  /** A goal this many radii from where the body fits, as in a corner, still counts as reached. */
  private static final double WITHIN_REACH = 1.5;

  /** Nobody is routed to a part of an area, cut off by a wall, below this share of the largest. */
  private static final double SCRAP = 0.1;

  /** In radii. */
  private static final double ROOT_SPACING = 48;

  private record Piece(List<Spot> roots, double area) {}

  /** What agents must have in common to share a route. */
  record Key(Target goal, int option, float radius, int region) {
    Target target() {
      return goal.option(option);
    }
  }

  /** Finds the destination. {@code start} is a place in the region, for when nothing else fits. */
  static Destination of(TriangleMesh mesh, IntPredicate reachable, Key key, Spot start) {
    Target target = key.target();
    if (target.isArea()) {
      Destination inside = ofArea(mesh, reachable, key);
      if (!inside.roots.isEmpty()) {
        return inside;
      }
    }
    Spot nearest =
        mesh.nearest(target.centreX(), target.centreY(), target.centreZ(), key.radius(), reachable);
    Spot end = nearest == null ? start : nearest;
    boolean reaches =
        target.distanceTo(end.x(), end.z()) <= WITHIN_REACH * key.radius()
            && onGoalFloor(mesh, target, end);
    return new Destination(key, List.of(end), 0, !reaches);
  }

  boolean isArea() {
    return area > 0;
  }

  Spot rootNearest(double x, double z) {
    return Collections.min(
        roots, Comparator.comparingDouble(root -> Plane.square(root.x() - x, root.z() - z)));
  }

  /**
   * Returns roots of which no two in one square of a grid see each other. The branches of different
   * roots are never joined, so on uneven ground routes snag along the border between them.
   */
  List<Spot> spacedRoots(TriangleMesh mesh) {
    double x = key.target().centreX();
    double z = key.target().centreZ();
    double spacing = ROOT_SPACING * key.radius();
    Map<List<Long>, List<Spot>> squares = new LinkedHashMap<>();
    List<Spot> outwards = new ArrayList<>(roots);
    outwards.sort(Comparator.comparingDouble(root -> Plane.square(root.x() - x, root.z() - z)));
    for (Spot root : outwards) {
      List<Long> square =
          List.of(Math.round((root.x() - x) / spacing), Math.round((root.z() - z) / spacing));
      List<Spot> kept = squares.computeIfAbsent(square, unused -> new ArrayList<>());
      if (kept.stream().noneMatch(other -> sees(mesh, root, other))) {
        kept.add(root);
      }
    }
    return squares.values().stream().flatMap(List::stream).toList();
  }

  private boolean sees(TriangleMesh mesh, Spot from, Spot to) {
    boolean[] fits = {true};
    Spot end = mesh.walk(from, to.x(), to.z(), edge -> fits[0] &= mesh.admits(edge, key.radius()));
    return fits[0] && end.equals(to);
  }

  void write(Tape tape) {
    key.goal.write(tape);
    tape.putInt(key.option).putFloat(key.radius).putInt(key.region).putInt(roots.size());
    roots.forEach(root -> tape.putInt(root.triangle()).putDouble(root.x()).putDouble(root.z()));
    tape.putDouble(area).putBoolean(blocked);
  }

  static Destination read(TapeReader tape, TriangleMesh mesh) {
    Target goal = Target.read(tape, mesh);
    Key key =
        new Key(
            goal,
            tape.below(goal.options(), "a goal's option"),
            tape.floatIn(0.05, 11, "a route's radius"),
            tape.below(mesh.triangleCount(), "a region"));
    List<Spot> roots = new ArrayList<>();
    String what = "a route's end";
    for (int left = tape.below(mesh.triangleCount() + 1, what); left > 0; left--) {
      roots.add(
          new Spot(
              tape.below(mesh.triangleCount(), what),
              tape.doubleIn(mesh.minX(), mesh.maxX(), what),
              tape.doubleIn(mesh.minZ(), mesh.maxZ(), what)));
    }
    TapeReader.require(!roots.isEmpty(), what);
    return new Destination(key, roots, tape.doubleIn(0, 1e13, "a goal's area"), tape.bool());
  }

  private static boolean onGoalFloor(TriangleMesh mesh, Target target, Spot spot) {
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

  private static Destination ofArea(TriangleMesh mesh, IntPredicate reachable, Key key) {
    Target target = key.target();
    List<Integer> triangles = new ArrayList<>();
    mesh.forEachTriangleIn(
        target.minX(), target.minZ(), target.maxX(), target.maxZ(), triangles::add);
    Map<Integer, Piece> pieces = new LinkedHashMap<>();
    for (int t : triangles) {
      if (reachable.test(t)) {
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
