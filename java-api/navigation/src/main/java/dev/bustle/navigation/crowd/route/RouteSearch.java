package dev.bustle.navigation.crowd.route;

import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import dev.bustle.navigation.path.MinHeap;
import java.util.BitSet;
import java.util.List;

/**
 * One search outwards from a goal, which serves every agent bound for it. For a group it covers the
 * whole region. For a small party it is an A* towards them, and keeps only their corridors. For one
 * thread, and reusable.
 */
final class RouteSearch {
  /** Rings of triangles kept round a corridor, so that a nudge does not need a new search. */
  private static final int FRINGE = 4;

  /** A crowd can force a body through a gap of this share of its width. It needs a way back. */
  private static final double SQUEEZE = 0.85;

  private static final float SQUEEZE_COST = 1e6f;

  /** A group goes this many radii out of its way to avoid a gap where two cannot pass. */
  private static final float SINGLE_FILE_COST = 100;

  private static final float TWO_ABREAST = 4.6f;

  private final TriangleMesh mesh;
  private final CornerTree tree;
  private final MinHeap open = new MinHeap();
  private final float[] surcharge;
  private final BitSet marked = new BitSet();
  private List<Integer> starts = List.of();
  private float radius;

  RouteSearch(TriangleMesh mesh) {
    this.mesh = mesh;
    tree = new CornerTree(mesh);
    surcharge = new float[mesh.triangleCount()];
  }

  Field run(Recipe recipe) {
    Destination destination = recipe.destination();
    radius = destination.key().radius();
    starts = recipe.starts();
    tree.clear();
    addRoots(destination);
    spread(destination);
    if (!recipe.coversRegion()) {
      keepCorridors(destination);
    }
    return tree.pack();
  }

  private void addRoots(Destination destination) {
    for (Spot root : destination.roots()) {
      tree.addRoot(root, Math.sqrt(destination.area()));
    }
  }

  private void spread(Destination destination) {
    marked.clear();
    starts.stream().filter(t -> !tree.holds(t)).forEach(marked::set);
    int unreached = starts.isEmpty() ? Integer.MAX_VALUE : marked.cardinality();
    open.clear();
    for (Spot root : destination.roots()) {
      surcharge[root.triangle()] = 0;
      offerNeighbours(root.triangle());
    }
    while (unreached > 0 && !open.isEmpty()) {
      int edge = open.remove();
      int t = mesh.twin(edge) / 3;
      if (!tree.holds(t)) {
        tree.addAcross(edge);
        surcharge[t] = surcharge[edge / 3] + toll(edge);
        unreached -= marked.get(t) ? 1 : 0;
        offerNeighbours(t);
      }
    }
  }

  private void offerNeighbours(int triangle) {
    for (int edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
      if (mesh.admits(edge, radius * SQUEEZE) && !tree.holds(mesh.twin(edge) / 3)) {
        int t = mesh.twin(edge) / 3;
        float x = centreX(t);
        float z = centreZ(t);
        float cost = tree.distanceAcross(edge, x, z) + surcharge[triangle] + toll(edge);
        open.add(cost + toNearestStart(x, z), edge);
      }
    }
  }

  private float toll(int edge) {
    if (!mesh.admits(edge, radius)) {
      return SQUEEZE_COST;
    }
    boolean singleFile = mesh.width(edge) < TWO_ABREAST * radius;
    return singleFile && starts.isEmpty() ? SINGLE_FILE_COST * radius : 0;
  }

  private float toNearestStart(float x, float z) {
    float least = starts.isEmpty() ? 0 : Float.MAX_VALUE;
    for (int i = 0; i < starts.size(); i++) {
      float dx = centreX(starts.get(i)) - x;
      float dz = centreZ(starts.get(i)) - z;
      least = Math.min(least, dx * dx + dz * dz);
    }
    return (float) Math.sqrt(least);
  }

  private void keepCorridors(Destination destination) {
    marked.clear();
    for (int start : starts) {
      for (int t = start; tree.holds(t) && tree.exit(t) >= 0; t = mesh.twin(tree.exit(t)) / 3) {
        marked.set(t);
      }
    }
    IntList entries = new IntList();
    for (int i = 0; i < tree.members().size(); i++) {
      if (marked.get(tree.members().get(i))) {
        entries.add(mesh.twin(tree.exit(tree.members().get(i))));
      }
    }
    tree.clear();
    addRoots(destination);
    for (int i = 0; i < entries.size(); i++) {
      tree.addAcross(entries.get(i));
    }
    for (int ring = 0, done = 0; ring < FRINGE; ring++) {
      for (int end = tree.members().size(); done < end; done++) {
        int t = tree.members().get(done);
        for (int edge = 3 * t; edge < 3 * t + 3; edge++) {
          if (mesh.admits(edge, radius) && !tree.holds(mesh.twin(edge) / 3)) {
            tree.addAcross(edge);
          }
        }
      }
    }
  }

  private float centreX(int t) {
    return (mesh.x(mesh.from(3 * t)) + mesh.x(mesh.to(3 * t)) + mesh.x(mesh.to(3 * t + 1))) / 3;
  }

  private float centreZ(int t) {
    return (mesh.z(mesh.from(3 * t)) + mesh.z(mesh.to(3 * t)) + mesh.z(mesh.to(3 * t + 1))) / 3;
  }
}
