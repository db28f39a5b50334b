package dev.bustle.navigation.crowd.route;

import dev.bustle.navigation.crowd.route.Access.Passage;
import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.TriangleMesh;
import dev.bustle.navigation.path.MinHeap;
import java.util.BitSet;
import java.util.List;

/** Cuts a small party's finished search down to the ways from its starts, and a fringe. */
final class Corridors {
  /** Rings of triangles kept round a corridor, so that a nudge does not need a new search. */
  private static final int FRINGE = 3;

  private final Growth growth;
  private final TriangleMesh mesh;
  private final CornerTree tree;

  /** Each comes after the one that it leads to. They are the tree's marked triangles. */
  private final IntList kept = new IntList();

  private final IntList way = new IntList();

  Corridors(Growth growth, List<Integer> starts) {
    this.growth = growth;
    mesh = growth.mesh;
    tree = growth.tree;
    tree.clearMarks();
    starts.forEach(this::keepWayFrom);
  }

  /**
   * Where all vertices are on walls, a corridor alone decides its routes. So the tree is grown
   * again, with widths, along the corridors and then a fringe that leads back into them.
   */
  IntList regrow() {
    IntList ways = new IntList();
    for (int i = 0; i < kept.size(); i++) {
      int exit = tree.exit(kept.get(i));
      Passage passage = growth.passageFrom(kept.get(i));
      if (passage != null || exit != CornerTree.NONE) {
        ways.add(passage != null ? ~passage.link() : mesh.twin(exit));
      }
    }
    growth.plant(true);
    for (int i = 0; i < ways.size(); i++) {
      growth.take(ways.get(i));
    }
    IntList members = tree.members();
    for (int ring = 0, done = 0; ring < FRINGE; ring++) {
      for (int end = members.size(); done < end; done++) {
        int t = members.get(done);
        for (int edge = 3 * t; edge < 3 * t + 3; edge++) {
          if (mesh.admits(edge, growth.radius) && !tree.holds(mesh.twin(edge) / 3)) {
            growth.take(edge);
          }
        }
      }
    }
    return members;
  }

  /**
   * Among inner vertices an agent strays from its corridor, and a fringe that led back into it
   * would send it in circles. So the search goes on over the fringe, which keeps its own routes.
   */
  IntList select(MinHeap open) {
    BitSet band = new BitSet();
    IntList near = ringsRound(band);
    open.clear();
    for (int i = 0; i < near.size(); i++) {
      if (tree.holds(near.get(i))) {
        offerWaysInto(near.get(i), band, open);
      }
    }
    while (!open.isEmpty()) {
      int edge = open.remove();
      if (!tree.holds(mesh.twin(edge) / 3)) {
        growth.take(edge);
        offerWaysInto(mesh.twin(edge) / 3, band, open);
      }
    }
    for (int i = 0; i < near.size(); i++) {
      keepWayFrom(near.get(i));
    }
    return kept;
  }

  /** Triangles are small here, so there are twice the rings. */
  private IntList ringsRound(BitSet band) {
    IntList near = new IntList();
    for (int i = 0; i < kept.size(); i++) {
      near.add(kept.get(i));
      band.set(kept.get(i));
    }
    for (int ring = 0, done = 0; ring < 2 * FRINGE; ring++) {
      for (int end = near.size(); done < end; done++) {
        int t = near.get(done);
        for (int edge = 3 * t; edge < 3 * t + 3; edge++) {
          if (mesh.admits(edge, growth.radius) && !band.get(mesh.twin(edge) / 3)) {
            band.set(mesh.twin(edge) / 3);
            near.add(mesh.twin(edge) / 3);
          }
        }
      }
    }
    return near;
  }

  /** Ground whose route would snag is left out. One who gets there asks for a new route. */
  private void offerWaysInto(int triangle, BitSet band, MinHeap open) {
    for (int edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
      int beyond = mesh.twin(edge) / 3;
      if (mesh.admits(edge, growth.radius)
          && band.get(beyond)
          && !tree.holds(beyond)
          && !growth.access.vertices.blocks(edge)) {
        if (growth.joins(edge)) {
          open.add(0, edge);
        } else if (tree.snagAcross(edge) < growth.radius) {
          open.add(growth.costAcross(edge) + growth.waitAcross(edge), edge);
        }
      }
    }
  }

  private void keepWayFrom(int start) {
    for (int t = start; t >= 0 && tree.holds(t) && !tree.isMarked(t); t = after(t)) {
      tree.mark(t);
      way.add(t);
    }
    while (!way.isEmpty()) {
      kept.add(way.pop());
    }
  }

  /** Returns the next triangle on the way to the goal, or -1 there. */
  private int after(int triangle) {
    if (tree.exit(triangle) != CornerTree.NONE) {
      return mesh.twin(tree.exit(triangle)) / 3;
    }
    Passage passage = growth.passageFrom(triangle);
    return passage == null ? -1 : passage.end().triangle();
  }
}
