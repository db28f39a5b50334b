package dev.bustle.navigation.crowd.route;

import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.MeshLink;
import dev.bustle.navigation.mesh.RegionMap;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Where bodies of one radius can go: the connected regions, and the links that they can use. */
final class Access {
  /** A link in one direction. {@code link} is its place in the mesh's list. */
  record Passage(int link, Spot start, Spot end, float cost) {}

  final Vertices vertices;
  private final RegionMap regions;
  private final Map<Integer, Passage> byLink = new HashMap<>();
  private final Map<Integer, List<Passage>> byEndTriangle = new HashMap<>();
  private final Map<Integer, List<Passage>> byStartRegion = new HashMap<>();
  private final BitSet endTriangles = new BitSet();

  /** For a triangle in a dead end, the half-edge by which it is entered; for others -1. */
  private final int[] stems;

  Access(TriangleMesh mesh, float radius) {
    regions = RegionMap.of(mesh, radius);
    vertices = new Vertices(mesh, radius);
    BitSet linked = new BitSet();
    List<MeshLink> links = mesh.links();
    for (int number = 0; number < links.size(); number++) {
      MeshLink link = links.get(number);
      Spot start = link.start(mesh, radius);
      Spot end = link.end(mesh, radius);
      if (start != null && end != null) {
        Passage passage = new Passage(number, start, end, (float) (link.length() * link.cost()));
        byLink.put(number, passage);
        byEndTriangle.computeIfAbsent(end.triangle(), t -> new ArrayList<>()).add(passage);
        byStartRegion
            .computeIfAbsent(region(start.triangle()), r -> new ArrayList<>())
            .add(passage);
        endTriangles.set(end.triangle());
        linked.set(start.triangle());
      }
    }
    linked.or(endTriangles);
    stems = findStems(mesh, radius * Growth.SQUEEZE, linked);
  }

  int region(int triangle) {
    return regions.at(triangle);
  }

  int stem(int triangle) {
    return stems[triangle];
  }

  @Nullable Passage passage(int link) {
    return byLink.get(link);
  }

  List<Passage> endingIn(int triangle) {
    return endTriangles.get(triangle) ? byEndTriangle.getOrDefault(triangle, List.of()) : List.of();
  }

  /** Returns a test for the triangles that can be reached from a region. */
  IntPredicate reachFrom(int region) {
    if (!byStartRegion.containsKey(region)) {
      return t -> regions.at(t) == region;
    }
    BitSet reached = new BitSet();
    IntList open = new IntList();
    open.add(region);
    while (!open.isEmpty()) {
      int next = open.pop();
      if (!reached.get(next)) {
        reached.set(next);
        for (Passage passage : byStartRegion.getOrDefault(next, List.of())) {
          open.add(region(passage.end().triangle()));
        }
      }
    }
    return t -> reached.get(regions.at(t));
  }

  /** Peels off triangles that have one way in, until only loops and the ends of links are left. */
  private static int[] findStems(TriangleMesh mesh, double radius, BitSet kept) {
    int[] stems = new int[mesh.triangleCount()];
    Arrays.fill(stems, -1);
    for (int first = 0; first < stems.length; first++) {
      for (int t = first; stems[t] < 0 && !kept.get(t); t = mesh.twin(stems[t]) / 3) {
        int ways = 0;
        int stem = -1;
        for (int edge = 3 * t; edge < 3 * t + 3; edge++) {
          if (mesh.admits(edge, radius) && stems[mesh.twin(edge) / 3] != mesh.twin(edge)) {
            ways++;
            stem = edge;
          }
        }
        if (ways != 1) {
          break;
        }
        stems[t] = stem;
      }
    }
    return stems;
  }
}
