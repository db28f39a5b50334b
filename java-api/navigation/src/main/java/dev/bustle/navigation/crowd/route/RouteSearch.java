package dev.bustle.navigation.crowd.route;

import dev.bustle.navigation.crowd.route.Access.Passage;
import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.TriangleMesh;
import dev.bustle.navigation.path.MinHeap;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;

/**
 * One search outwards from a goal, which serves every agent bound for it. For a group it covers the
 * whole region. For a small party it is an A* towards them, and keeps only their corridors. It can
 * stop after any amount of work and go on later. For one thread.
 */
final class RouteSearch {
  /** In a hurry, the way still to go counts this many times over. */
  private static final float HURRY = 1.25f;

  private final TriangleMesh mesh;
  private final CornerTree tree;
  private final Growth growth;
  private final Recipe recipe;
  private final Access access;
  private final float[] starts;
  private final boolean coversRegion;

  /** Holds half-edges of the tree, and the complements of links' numbers. */
  private final MinHeap open;

  /** Ways into dead ends and between branches, which have no rivals and need not wait. */
  private final IntList unrivalled = new IntList();

  private int unreached;

  /** Starts a search in a tree and a heap, which it clears. */
  RouteSearch(TriangleMesh mesh, CornerTree tree, MinHeap open, Route route, Access access) {
    this.mesh = mesh;
    this.tree = tree;
    this.open = open;
    this.access = access;
    recipe = Objects.requireNonNull(route.recipe);
    growth = new Growth(mesh, tree, access, route.destination, recipe);
    coversRegion = recipe.coversRegion();
    starts = new float[2 * recipe.starts().size()];
    open.clear();
    growth.plant(coversRegion || access.vertices.anyInner());
    growth.roots.forEach(root -> markWayOut(root.triangle()));
    unreached = coversRegion ? 1 : 0;
    for (int i = 0; i < recipe.starts().size(); i++) {
      int start = recipe.starts().get(i);
      starts[2 * i] = growth.centreX(start);
      starts[2 * i + 1] = growth.centreZ(start);
      unreached += tree.holds(start) ? 0 : 1;
      markWayOut(start);
    }
    growth.roots.forEach(root -> offerWaysInto(root.triangle()));
  }

  boolean isDone() {
    return unreached == 0 || (open.isEmpty() && unrivalled.isEmpty());
  }

  /** Adds at most this many triangles to the tree, and returns how many it did. */
  int advance(int allowance) {
    int work = 0;
    while (work < allowance && !isDone()) {
      int way = unrivalled.isEmpty() ? open.remove() : unrivalled.pop();
      int t = growth.beyond(way);
      if (!tree.holds(t)) {
        growth.take(way);
        unreached -= tree.isMarked(t) && recipe.starts().contains(t) ? 1 : 0;
        offerWaysInto(t);
        work++;
      }
    }
    return work;
  }

  /** Returns the words of the {@link Field}. */
  IntBuffer finish(IntFunction<IntBuffer> room) {
    IntList kept = tree.members();
    if (!coversRegion) {
      Corridors corridors = new Corridors(growth, recipe.starts());
      kept = access.vertices.anyInner() ? corridors.select(open) : corridors.regrow();
    }
    return new FieldWriter(tree, kept).write(growth.hasSurcharges(), room);
  }

  /** A dead end that holds a start or a root is searched like any other ground. */
  private void markWayOut(int triangle) {
    for (int t = triangle;
        !tree.isMarked(t);
        t = access.stem(t) < 0 ? t : mesh.twin(access.stem(t)) / 3) {
      tree.mark(t);
    }
  }

  private void offerWaysInto(int triangle) {
    for (int edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
      int t = mesh.twin(edge) / 3;
      if (!mesh.admits(edge, growth.radius * Growth.SQUEEZE) || tree.holds(t)) {
        continue;
      }
      if (access.stem(t) == mesh.twin(edge) && !tree.isMarked(t)) {
        if (coversRegion) {
          unrivalled.add(edge);
        }
      } else if (growth.joins(edge)) {
        unrivalled.add(edge);
      } else {
        open.add(growth.costAcross(edge) + growth.waitAcross(edge) + toNearestStart(t), edge);
      }
    }
    List<Passage> passages = access.endingIn(triangle);
    for (int i = 0; i < passages.size(); i++) {
      Passage passage = passages.get(i);
      open.add(
          growth.costBy(passage) + toNearestStart(passage.start().triangle()), ~passage.link());
    }
  }

  private float toNearestStart(int triangle) {
    if (coversRegion) {
      return 0;
    }
    float x = growth.centreX(triangle);
    float z = growth.centreZ(triangle);
    float least = Float.MAX_VALUE;
    for (int i = 0; i < starts.length; i += 2) {
      float dx = starts[i] - x;
      float dz = starts[i + 1] - z;
      float square = dx * dx + dz * dz;
      least = square < least ? square : least;
    }
    return (float) Math.sqrt(least) * (recipe.hurried() ? HURRY : 1);
  }
}
