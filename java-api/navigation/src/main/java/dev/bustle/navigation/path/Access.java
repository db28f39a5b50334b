package dev.bustle.navigation.path;

import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.IntSet;
import dev.bustle.navigation.mesh.MeshLink;
import dev.bustle.navigation.mesh.RegionMap;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Where agents of one radius can go: their regions, and the links they fit. For one thread. */
final class Access {
  /** A link with the places where an agent stands at its ends. */
  record Hop(int number, MeshLink link, Spot start, Spot end, double cost) {}

  /** Within this many metres of an edge, a point is in the triangles on both sides. */
  static final double ON_EDGE = 1e-6;

  final double radius;
  private final TriangleMesh mesh;
  private final List<Hop> hops = new ArrayList<>();
  private final Map<Integer, List<Hop>> hopsByTriangle = new HashMap<>();
  private final BitSet hasHops = new BitSet();
  private final Map<Integer, IntList> linkedRegions = new HashMap<>();
  private @Nullable RegionMap regions;

  Access(TriangleMesh mesh, double radius) {
    this.mesh = mesh;
    this.radius = radius;
    IntSet around = new IntSet();
    for (MeshLink link : mesh.links()) {
      Spot start = link.start(mesh, radius);
      Spot end = link.end(mesh, radius);
      if (start != null && end != null) {
        Hop hop = new Hop(hops.size(), link, start, end, link.cost() * distance(start, end));
        hops.add(hop);
        trianglesAt(start, around);
        for (int i = 0; i < around.size(); i++) {
          hasHops.set(around.get(i));
          hopsByTriangle.computeIfAbsent(around.get(i), t -> new ArrayList<>()).add(hop);
        }
      }
    }
  }

  List<Hop> hops() {
    return hops;
  }

  int hopCount() {
    return hops.size();
  }

  /** Returns the hops that start in a triangle or on its rim. */
  List<Hop> hopsFrom(int triangle) {
    return hasHops.get(triangle) ? hopsByTriangle.getOrDefault(triangle, List.of()) : List.of();
  }

  /** Fills a set with the triangles that hold a spot, which are several on an edge or a vertex. */
  void trianglesAt(Spot spot, IntSet triangles) {
    triangles.clear();
    triangles.add(spot.triangle());
    for (int i = 0; i < triangles.size(); i++) {
      for (int e = 3 * triangles.get(i); e < 3 * triangles.get(i) + 3; e++) {
        if (mesh.admits(e, radius) && isOn(e, spot)) {
          triangles.add(mesh.twin(e) / 3);
        }
      }
    }
  }

  boolean isOn(int e, Spot spot) {
    return mesh.squareToEdge(e, spot.x(), spot.z()) <= ON_EDGE * ON_EDGE;
  }

  /**
   * Rules out what it can without visiting the whole mesh. Regions are kept once they are found.
   */
  boolean mayConnect(Spot start, Spot goal) {
    return (regions == null && hops.isEmpty())
        ? mesh.island(start.triangle()) == mesh.island(goal.triangle())
        : reachFrom(start).test(goal.triangle());
  }

  /** Returns a test for the triangles that can be reached from a spot. */
  IntPredicate reachFrom(Spot start) {
    RegionMap map = regions();
    int home = map.at(start.triangle());
    if (!linkedRegions.containsKey(home)) {
      return t -> map.at(t) == home;
    }
    IntSet reached = new IntSet();
    reached.add(home);
    for (int i = 0; i < reached.size(); i++) {
      IntList linked = linkedRegions.get(reached.get(i));
      for (int k = 0; linked != null && k < linked.size(); k++) {
        reached.add(linked.get(k));
      }
    }
    return t -> reached.contains(map.at(t));
  }

  private RegionMap regions() {
    if (regions == null) {
      regions = RegionMap.of(mesh, radius);
      for (Hop hop : hops) {
        linkedRegions
            .computeIfAbsent(regions.at(hop.start.triangle()), region -> new IntList())
            .add(regions.at(hop.end.triangle()));
      }
    }
    return regions;
  }

  private double distance(Spot a, Spot b) {
    return mesh.pointAt(a).distanceTo(mesh.pointAt(b));
  }
}
