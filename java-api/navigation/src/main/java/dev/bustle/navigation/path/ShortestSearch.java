package dev.bustle.navigation.path;

import static dev.bustle.navigation.mesh.TriangleMesh.next;
import static dev.bustle.navigation.mesh.TriangleMesh.previous;
import static dev.bustle.navigation.path.Views.NONE;

import dev.bustle.navigation.mesh.IntSet;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import dev.bustle.navigation.path.Access.Hop;
import dev.bustle.navigation.path.View.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The true shortest path as seen from above, by Cui, Harabor and Grastien's Polyanya: A* over
 * pieces of edges, each seen from the last corner of the path to it. Edges that are too narrow
 * count as walls. For one thread.
 *
 * <p>Two things differ from the paper. A piece is kept as two rays through vertices, so that tests
 * of side are exact. And a corner is a node of its own, which opens the shadow behind it when its
 * turn comes.
 */
final class ShortestSearch {
  private final TriangleMesh mesh;
  private final Guide guide;
  private final Access access;
  private final @Nullable Spot goal;
  private final Views views;
  private final MinHeap open;
  private final Bests bests;
  private final IntSet goalTriangles;
  private final IntSet startTriangles;

  /** The rounding of a test of side from a point that is no vertex. */
  private final double slack;

  /** A narrow edge or an added obstacle can part the floor round a corner. */
  private final boolean prunesByCorners;

  /** The memory that one search hands on to the next. */
  record Memory(Views views, MinHeap open, Bests bests, IntSet goals, IntSet starts) {
    Memory() {
      this(new Views(), new MinHeap(), new Bests(), new IntSet(), new IntSet());
    }
  }

  ShortestSearch(TriangleMesh mesh, Memory memory, Access access, Guide guide) {
    this.mesh = mesh;
    this.guide = guide;
    this.access = access;
    goal = guide.goal();
    prunesByCorners = access.radius == 0 && !mesh.isEdited();
    views = memory.views;
    open = memory.open;
    bests = memory.bests;
    goalTriangles = memory.goals;
    startTriangles = memory.starts;
    slack = 1e-15 * Plane.square(mesh.maxX() - mesh.minX(), mesh.maxZ() - mesh.minZ());
  }

  /** Returns the legs from a start to the goal, or none. */
  List<Leg> from(Spot start) {
    views.clear();
    open.clear();
    bests.clear(mesh.vertexCount() + access.hopCount());
    if (goal != null) {
      access.trianglesAt(goal, goalTriangles);
    }
    lookAround(start, NONE, 0);
    while (!open.isEmpty()) {
      int index = open.remove();
      View view = views.get(index);
      if (view.vertex >= 0 && bests.get(view.vertex) < view.travelled) {
        continue;
      }
      if (view.kind == Kind.OPENING) {
        follow(index);
      } else if (view.kind == Kind.CORNER) {
        turn(index, true);
        turn(index, false);
      } else if (view.hop != null) {
        lookAround(view.hop.end(), index, view.travelled + view.hop.cost());
      } else {
        return views.trace(mesh, index);
      }
    }
    return List.of();
  }

  private void lookAround(Spot spot, int parent, double travelled) {
    access.trianglesAt(spot, startTriangles);
    for (int i = 0; i < startTriangles.size(); i++) {
      int first = 3 * startTriangles.get(i);
      int index = views.add(Kind.START, parent, first);
      View root = views.get(index);
      root.setRoot(NONE, spot.x(), spot.z(), travelled);
      root.setRays(0, 0, 0, 0);
      seeTargets(index, root);
      for (int e = first; e < first + 3; e++) {
        seeCorner(index, root, e);
        if (!access.isOn(e, spot) && mesh.side(e, spot.x(), spot.z()) > 0) {
          queue(aim(leave(index, root, e), mesh.from(e), mesh.to(e)));
        }
      }
    }
  }

  /** Pushes a view through triangles for as long as it stays in one piece. */
  private void follow(int first) {
    if (isOutrun(views.get(first))) {
      finish(first);
      return;
    }
    for (int index = first; index != NONE; ) {
      View view = views.get(index);
      seeTargets(index, view);
      int apex = mesh.from(previous(view.edge));
      double insideRight = view.insideRight(mesh.x(apex), mesh.z(apex));
      double insideLeft = view.insideLeft(mesh.x(apex), mesh.z(apex));
      if (insideRight >= -slack && insideLeft >= -slack) {
        seeCorner(index, view, previous(view.edge));
      }
      int right = insideRight > 0 ? leave(index, view, next(view.edge)) : NONE;
      int left = insideLeft > 0 ? leave(index, view, previous(view.edge)) : NONE;
      if (insideRight > 0 && insideLeft > 0) {
        aim(right, NONE, apex);
        aim(left, apex, NONE);
      }
      finish(index);
      if (right != NONE && left != NONE) {
        queue(right);
        queue(left);
        return;
      }
      index = Math.max(right, left);
    }
  }

  /** A search with no goal traces no way, so it need not keep the views that it has passed. */
  private void finish(int index) {
    if (goal == null) {
      views.release(index);
    }
  }

  /** Goes round a corner, and opens what lies past straight on. */
  private void turn(int index, boolean toLeft) {
    View corner = views.get(index);
    int at = index;
    boolean inShadow = false;
    for (int e = around(corner.edge, toLeft); e >= 0; e = around(e, toLeft)) {
      int near = toLeft ? e : previous(e);
      int nearVertex = toLeft ? mesh.to(e) : mesh.from(near);
      int farVertex = toLeft ? mesh.from(previous(e)) : mesh.to(e);
      at = views.add(Kind.OPENING, at, near);
      if (inShadow || isPastStraight(corner, farVertex, toLeft)) {
        View fan = views.get(at);
        fan.setRoot(corner.vertex, corner.x, corner.z, corner.travelled);
        fan.setRays(0, 0, 0, 0);
        seeTargets(at, fan);
        seeCorner(at, fan, next(e));
        seeCorner(at, fan, previous(e));
        int beyond = leave(at, corner, next(e));
        int first = inShadow ? nearVertex : NONE;
        queue(toLeft ? aim(beyond, first, farVertex) : aim(beyond, farVertex, first));
        inShadow = true;
      }
    }
  }

  /**
   * Returns the next half-edge that leaves the same vertex, or -1 where there is no way through.
   */
  private int around(int e, boolean toLeft) {
    int crossed = toLeft ? previous(e) : e;
    if (!mesh.admits(crossed, access.radius)) {
      return NONE;
    }
    return toLeft ? mesh.twin(crossed) : next(mesh.twin(crossed));
  }

  private boolean isPastStraight(View corner, int v, boolean toLeft) {
    double side = corner.insideRight(mesh.x(v), mesh.z(v));
    return toLeft ? side > 0 : side < 0;
  }

  /** Offers the start of a half-edge as a corner, if it casts a shadow. */
  private void seeCorner(int parent, View from, int e) {
    int v = mesh.from(e);
    guide.saw(from, v, mesh.x(v), mesh.z(v));
    if (!mesh.onWall(v) && access.radius == 0) {
      return;
    }
    double dx = mesh.x(v) - from.x;
    double dz = mesh.z(v) - from.z;
    // Most corners fail these tests, which take no root.
    double spare = bests.get(v) - from.travelled;
    if (spare <= 0
        || Plane.square(dx, dz) >= spare * spare
        || !(castsShadow(e, dx, dz, true) || castsShadow(e, dx, dz, false))) {
      return;
    }
    double step = Plane.length(dx, dz);
    if (step <= Access.ON_EDGE || from.travelled + step >= bests.get(v)) {
      return;
    }
    int index = views.add(Kind.CORNER, parent, e);
    View corner = views.get(index);
    corner.setRoot(v, mesh.x(v), mesh.z(v), from.travelled + step);
    corner.setRays(dx, dz, dx, dz);
    bests.set(v, corner.travelled);
    open.add((float) guide.estimateCorner(corner), index);
  }

  private boolean castsShadow(int first, double dx, double dz, boolean toLeft) {
    int v = mesh.from(first);
    boolean past = false;
    for (int e = around(first, toLeft); e >= 0; e = around(e, toLeft)) {
      if (e == first) {
        return false;
      }
      int far = toLeft ? mesh.from(previous(e)) : mesh.to(e);
      double side =
          dx * (mesh.z(far) - (double) mesh.z(v)) - dz * (mesh.x(far) - (double) mesh.x(v));
      past |= toLeft ? side > 0 : side < 0;
    }
    return past;
  }

  private void seeTargets(int index, View view) {
    if (goal != null && goalTriangles.contains(view.edge / 3)) {
      seeTarget(index, view, goal, null);
    }
    if (access.hopCount() > 0) {
      access.hopsFrom(view.edge / 3).forEach(hop -> seeTarget(index, view, hop.start(), hop));
    }
  }

  private void seeTarget(int parent, View from, Spot spot, @Nullable Hop hop) {
    double travelled = from.distanceTo(spot.x(), spot.z());
    int key = hop == null ? NONE : mesh.vertexCount() + hop.number();
    if (from.insideRight(spot.x(), spot.z()) < -slack
        || from.insideLeft(spot.x(), spot.z()) < -slack
        || (key != NONE && travelled >= bests.get(key))) {
      return;
    }
    int index = views.add(Kind.TARGET, parent, from.edge);
    views.get(index).setRoot(key, spot.x(), spot.z(), travelled);
    views.get(index).hop = hop;
    if (hop != null && goal != null) {
      bests.set(key, travelled);
      travelled += hop.cost() + Plane.length(goal.x() - hop.end().x(), goal.z() - hop.end().z());
    }
    open.add((float) travelled, index);
  }

  /** Returns a new view beyond an exit, with the root and rays of the given one; or none. */
  private int leave(int parent, View from, int exit) {
    if (!mesh.admits(exit, access.radius) || guide.isFruitless(mesh.twin(exit))) {
      return NONE;
    }
    int index = views.add(Kind.OPENING, parent, mesh.twin(exit));
    views.get(index).setRoot(from.vertex, from.x, from.z, from.travelled);
    views.get(index).setRays(from.rightX, from.rightZ, from.leftX, from.leftZ);
    return index;
  }

  /** Returns whether all of an opening is reached sooner by a corner at an end of its edge. */
  private boolean isOutrun(View view) {
    double byLeft = bests.get(mesh.from(view.edge)) + Access.ON_EDGE;
    double byRight = bests.get(mesh.to(view.edge)) + Access.ON_EDGE;
    return prunesByCorners
        && ((byLeft < Double.POSITIVE_INFINITY && byLeft < view.lead(mesh, true))
            || (byRight < Double.POSITIVE_INFINITY && byRight < view.lead(mesh, false)));
  }

  /** Turns the rays of a view, if there is one, to the vertices that are given. */
  private int aim(int index, int right, int left) {
    if (index != NONE) {
      View view = views.get(index);
      view.setRays(
          right == NONE ? view.rightX : mesh.x(right) - view.x,
          right == NONE ? view.rightZ : mesh.z(right) - view.z,
          left == NONE ? view.leftX : mesh.x(left) - view.x,
          left == NONE ? view.leftZ : mesh.z(left) - view.z);
    }
    return index;
  }

  private void queue(int index) {
    if (index != NONE) {
      open.add((float) guide.estimateOpening(views.get(index)), index);
    }
  }
}
