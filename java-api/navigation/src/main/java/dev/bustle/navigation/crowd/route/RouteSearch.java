package dev.bustle.navigation.crowd.route;

import dev.bustle.navigation.crowd.route.Access.Passage;
import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import dev.bustle.navigation.path.MinHeap;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;

/**
 * One search outwards from a goal, which serves every agent bound for it. For a group it covers the
 * whole region. For a small party it is an A* towards them, and keeps only their corridors. It can
 * stop after any amount of work and go on later. For one thread.
 */
final class RouteSearch {
  /** Rings of triangles kept round a corridor, so that a nudge does not need a new search. */
  private static final int FRINGE = 3;

  /** In a hurry, the way still to go counts this many times over. */
  private static final float HURRY = 1.25f;

  /** A crowd can force a body through a gap of this share of its width. It needs a way back. */
  static final double SQUEEZE = 0.85;

  private static final float SQUEEZE_COST = 1e6f;

  /** A group goes this many radii out of its way to avoid a gap where two cannot pass. */
  private static final float SINGLE_FILE_COST = 100;

  private static final float SKIRTING_COST = 40;

  private static final float TWO_ABREAST = 4.6f;

  private final TriangleMesh mesh;
  private final CornerTree tree;
  private final Destination destination;
  private final Recipe recipe;
  private final Access access;
  private final float radius;
  private final float[] starts;
  private final boolean coversRegion;
  private final boolean hasCosts;
  private final boolean hasTolls;

  /** Holds half-edges of the tree, and the complements of links' numbers. */
  private final MinHeap open;

  /** Ways into dead ends, which have no rivals and so need not wait their turn. */
  private final IntList deadEnds = new IntList();

  private final Map<Integer, Passage> passageFrom = new HashMap<>();
  private int unreached;

  /** Starts a search in a tree and a heap, which it clears. */
  RouteSearch(TriangleMesh mesh, CornerTree tree, MinHeap open, Route route, Access access) {
    this.mesh = mesh;
    this.tree = tree;
    this.open = open;
    this.access = access;
    destination = route.destination;
    recipe = Objects.requireNonNull(route.recipe);
    radius = destination.key().radius();
    coversRegion = recipe.coversRegion();
    hasCosts = mesh.hasCosts();
    hasTolls = !recipe.tolls().isEmpty();
    starts = new float[2 * recipe.starts().size()];
    open.clear();
    plantRoots(coversRegion);
    destination.roots().forEach(root -> markWayOut(root.triangle()));
    unreached = coversRegion ? 1 : 0;
    for (int i = 0; i < recipe.starts().size(); i++) {
      int start = recipe.starts().get(i);
      starts[2 * i] = centreX(start);
      starts[2 * i + 1] = centreZ(start);
      unreached += tree.holds(start) ? 0 : 1;
      markWayOut(start);
    }
    destination.roots().forEach(root -> offerWaysInto(root.triangle()));
  }

  boolean isDone() {
    return unreached == 0 || (open.isEmpty() && deadEnds.isEmpty());
  }

  /** Adds at most this many triangles to the tree, and returns how many it did. */
  int advance(int allowance) {
    int work = 0;
    while (work < allowance && !isDone()) {
      int way = deadEnds.isEmpty() ? open.remove() : deadEnds.pop();
      Passage passage = way < 0 ? access.passage(~way) : null;
      int t = passage != null ? passage.start().triangle() : mesh.twin(way) / 3;
      if (!tree.holds(t)) {
        if (passage != null) {
          passageFrom.put(t, passage);
          tree.addRoot(passage.start(), 0, way, costBeyond(passage));
        } else {
          tree.addAcross(way, surchargeAcross(way), penaltyAcross(way));
        }
        unreached -= tree.isMarked(t) && recipe.starts().contains(t) ? 1 : 0;
        offerWaysInto(t);
        work++;
      }
    }
    return work;
  }

  /** Returns the words of the {@link Field}. */
  IntBuffer finish(IntFunction<IntBuffer> room) {
    if (!coversRegion) {
      keepCorridors();
    }
    return tree.pack(hasCosts || !passageFrom.isEmpty(), room);
  }

  /** A dead end that holds a start or a root is searched like any other ground. */
  private void markWayOut(int triangle) {
    for (int t = triangle;
        !tree.isMarked(t);
        t = access.stem(t) < 0 ? t : mesh.twin(access.stem(t)) / 3) {
      tree.mark(t);
    }
  }

  private void plantRoots(boolean withWidths) {
    tree.clear(withWidths ? access.skirting : null);
    for (Spot root : destination.roots()) {
      tree.addRoot(root, Math.sqrt(destination.area()), 0, 0);
    }
  }

  private void offerWaysInto(int triangle) {
    for (int edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
      int t = mesh.twin(edge) / 3;
      if (!mesh.admits(edge, radius * SQUEEZE) || tree.holds(t)) {
        continue;
      }
      if (access.stem(t) == mesh.twin(edge) && !tree.isMarked(t)) {
        if (coversRegion) {
          deadEnds.add(edge);
        }
      } else {
        float x = centreX(t);
        float z = centreZ(t);
        float cost = tree.distanceAcross(edge, x, z) + surchargeAcross(edge) + penaltyAcross(edge);
        open.add(cost + toNearestStart(x, z), edge);
      }
    }
    List<Passage> passages = access.endingIn(triangle);
    for (int i = 0; i < passages.size(); i++) {
      Passage passage = passages.get(i);
      Spot start = passage.start();
      float x = centreX(start.triangle());
      float z = centreZ(start.triangle());
      float approach = (float) Plane.length(start.x() - x, start.z() - z);
      open.add(costBeyond(passage) + approach + toNearestStart(x, z), ~passage.link());
    }
  }

  private float costBeyond(Passage passage) {
    Spot end = passage.end();
    return passage.cost()
        + tree.distanceFrom(end.triangle(), (float) end.x(), (float) end.z())
        + tree.surcharge(end.triangle());
  }

  /** What costly ground adds, from the centre of the triangle across a half-edge of the tree. */
  private float surchargeAcross(int edge) {
    int near = edge / 3;
    float sum = tree.surcharge(near);
    if (hasCosts) {
      int far = mesh.twin(edge) / 3;
      float x = (mesh.x(mesh.from(edge)) + mesh.x(mesh.to(edge))) / 2;
      float z = (mesh.z(mesh.from(edge)) + mesh.z(mesh.to(edge))) / 2;
      sum += (mesh.cost(near) - 1) * (float) Plane.length(centreX(near) - x, centreZ(near) - z);
      sum += (mesh.cost(far) - 1) * (float) Plane.length(centreX(far) - x, centreZ(far) - z);
    }
    return sum;
  }

  /** What steers this search away from a way, without making the way any longer to walk. */
  private float penaltyAcross(int edge) {
    float sum = tree.penalty(edge / 3);
    if (mesh.width(edge) < TWO_ABREAST * radius) {
      sum += coversRegion ? SINGLE_FILE_COST * radius : 0;
      sum += mesh.admits(edge, radius) ? 0 : SQUEEZE_COST;
    }
    sum += access.skirting.holdsPortal(edge) ? SKIRTING_COST * radius : 0;
    if (hasTolls) {
      sum += recipe.tolls().getOrDefault(Math.min(edge, mesh.twin(edge)), 0f);
    }
    return sum;
  }

  private float toNearestStart(float x, float z) {
    if (coversRegion) {
      return 0;
    }
    float least = Float.MAX_VALUE;
    for (int i = 0; i < starts.length; i += 2) {
      float dx = starts[i] - x;
      float dz = starts[i + 1] - z;
      float square = dx * dx + dz * dz;
      least = square < least ? square : least;
    }
    return (float) Math.sqrt(least) * (recipe.hurried() ? HURRY : 1);
  }

  /** Grows the tree again, along the starts' ways alone and then a fringe. */
  private void keepCorridors() {
    tree.clearMarks();
    IntList corridors = new IntList();
    IntList way = new IntList();
    for (int start : recipe.starts()) {
      for (int t = start; t >= 0 && tree.holds(t) && !tree.isMarked(t); t = after(t)) {
        tree.mark(t);
        way.add(t);
      }
      while (!way.isEmpty()) {
        int t = way.pop();
        corridors.add(t);
        corridors.add(tree.exit(t));
      }
    }
    plantRoots(true);
    for (int i = 0; i < corridors.size(); i += 2) {
      Passage passage = passageFrom.get(corridors.get(i));
      if (passage != null) {
        tree.addRoot(passage.start(), 0, ~passage.link(), costBeyond(passage));
      } else if (corridors.get(i + 1) >= 0) {
        int entry = mesh.twin(corridors.get(i + 1));
        tree.addAcross(entry, surchargeAcross(entry), 0);
      }
    }
    if (mesh.isFlat() && !hasCosts) {
      addFringe();
    } else {
      addBestFringe();
    }
  }

  /**
   * Among inner corners an agent strays from its corridor, and a fringe that led backwards would
   * send it in circles. The penalty counts the steps from the corridor.
   */
  private void addBestFringe() {
    open.clear();
    for (int done = 0; done < tree.members().size() || !open.isEmpty(); ) {
      if (done < tree.members().size()) {
        int t = tree.members().get(done++);
        for (int edge = 3 * t; edge < 3 * t + 3 && tree.penalty(t) < 2 * FRINGE; edge++) {
          int beyond = mesh.twin(edge) / 3;
          if (mesh.admits(edge, radius)
              && !access.skirting.holdsPortal(edge)
              && !tree.holds(beyond)) {
            float length = tree.distanceAcross(edge, centreX(beyond), centreZ(beyond));
            open.add(length + surchargeAcross(edge), edge);
          }
        }
      } else {
        int edge = open.remove();
        if (!tree.holds(mesh.twin(edge) / 3)) {
          tree.addAcross(edge, surchargeAcross(edge), tree.penalty(edge / 3) + 1);
        }
      }
    }
  }

  private void addFringe() {
    for (int ring = 0, done = 0; ring < FRINGE; ring++) {
      for (int end = tree.members().size(); done < end; done++) {
        int t = tree.members().get(done);
        for (int edge = 3 * t; edge < 3 * t + 3; edge++) {
          if (mesh.admits(edge, radius) && !tree.holds(mesh.twin(edge) / 3)) {
            tree.addAcross(edge, surchargeAcross(edge), 0);
          }
        }
      }
    }
  }

  /** Returns the next triangle on the way to the goal, or -1 there. */
  private int after(int triangle) {
    if (tree.exit(triangle) >= 0) {
      return mesh.twin(tree.exit(triangle)) / 3;
    }
    Passage passage = passageFrom.get(triangle);
    return passage == null ? -1 : passage.end().triangle();
  }

  private float centreX(int t) {
    return (mesh.x(mesh.from(3 * t)) + mesh.x(mesh.from(3 * t + 1)) + mesh.x(mesh.from(3 * t + 2)))
        / 3;
  }

  private float centreZ(int t) {
    return (mesh.z(mesh.from(3 * t)) + mesh.z(mesh.from(3 * t + 1)) + mesh.z(mesh.from(3 * t + 2)))
        / 3;
  }
}
