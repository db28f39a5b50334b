package dev.bustle.navigation.mesh;

import static dev.bustle.navigation.mesh.EditableMesh.WALL;
import static dev.bustle.navigation.mesh.EditableMesh.next;
import static dev.bustle.navigation.mesh.EditableMesh.previous;

/**
 * Removes the vertices that shape nothing: those inside a planar floor, and those along a straight
 * wall. Routes then bend only at corners, however the source was cut up.
 */
final class Simplifier {
  private final EditableMesh mesh;
  private final Delaunay delaunay;
  private final boolean straightenWalls;

  private final IntList spokes = new IntList();

  /** The polygon round the vertex, and the edge outside each of its sides. */
  private final IntList ring = new IntList();

  private final IntList outside = new IntList();

  /** Triples of places in the ring, in the order in which they are cut off. */
  private final IntList ears = new IntList();

  private final IntList uncut = new IntList();

  private Simplifier(EditableMesh mesh, boolean straightenWalls) {
    this.mesh = mesh;
    this.delaunay = new Delaunay(mesh);
    this.straightenWalls = straightenWalls;
  }

  static void simplify(EditableMesh mesh) {
    new Simplifier(mesh, true).run();
  }

  static void simplifyKeepingWalls(EditableMesh mesh) {
    new Simplifier(mesh, false).run();
  }

  private void run() {
    // Thinning out evenly keeps fans small; going along a wall would grow one without bound.
    int count = mesh.vertexCount();
    for (int stride = 1; stride <= count; stride *= 2) {
      for (int v = stride - 1; v < count; v += 2 * stride) {
        if (mesh.hasVertex(v) && isNeedless(v) && planEars(v)) {
          remove(v);
          delaunay.restore();
        }
      }
    }
    delaunay.restoreAll();
  }

  private boolean isNeedless(int v) {
    spokes.clear();
    ring.clear();
    outside.clear();
    int first = mesh.firstSpoke(v);
    int largest = first;
    for (int e = first; e >= 0; e = mesh.nextSpoke(e, first)) {
      spokes.add(e);
      ring.add(mesh.to(e));
      outside.add(mesh.twin(next(e)));
      if (area(e) > area(largest)) {
        largest = e;
      }
    }
    if (mesh.twin(first) < 0) {
      int last = mesh.apex(spokes.get(spokes.size() - 1));
      ring.add(last);
      outside.add(WALL);
      if (!straightenWalls
          || (spokes.size() == 1 && outside.get(0) < 0)
          || !mesh.isBetween(v, ring.get(0), last, mesh.frame.tolerance())) {
        return false;
      }
    }
    for (int i = 0; i < ring.size(); i++) {
      if (!mesh.isInPlane(largest, ring.get(i))) {
        return false;
      }
    }
    return true;
  }

  private double area(int e) {
    return mesh.cross(mesh.from(e), mesh.to(e), mesh.apex(e));
  }

  /** Finds triangles to fill the ring. An ear that does not cover v holds no other vertex. */
  private boolean planEars(int v) {
    ears.clear();
    uncut.clear();
    for (int i = 0; i < ring.size(); i++) {
      uncut.add(i);
    }
    boolean closed = ring.size() == spokes.size();
    // A sweep spares the two ends, so a closed ring is turned until each has had its chance.
    int chances = closed ? 3 : 1;
    for (int idle = 0; uncut.size() > 3 && idle < chances; ) {
      idle = cutEars(v) ? 0 : idle + 1;
      if (closed) {
        rotateUncut();
      }
    }
    if (uncut.size() == 3) {
      addEar(uncut.get(0), uncut.get(1), uncut.get(2));
      return cross(uncut.get(0), uncut.get(1), uncut.get(2)) > 0;
    }
    return uncut.size() == 2;
  }

  /** Cuts ears in one sweep, which keeps the first and the last place. */
  private boolean cutEars(int v) {
    int count = uncut.size();
    int left = count;
    int kept = 0;
    for (int i = 0; i < count; i++) {
      int c = uncut.get(i);
      while (kept >= 2 && left > 3 && isEar(v, uncut.get(kept - 2), uncut.get(kept - 1), c)) {
        addEar(uncut.get(kept - 2), uncut.get(kept - 1), c);
        kept--;
        left--;
      }
      uncut.set(kept++, c);
    }
    uncut.truncate(kept);
    return kept < count;
  }

  private void rotateUncut() {
    int moved = uncut.get(0);
    for (int i = 1; i < uncut.size(); i++) {
      uncut.set(i - 1, uncut.get(i));
    }
    uncut.set(uncut.size() - 1, moved);
  }

  private boolean isEar(int v, int a, int b, int c) {
    return cross(a, b, c) > 0 && mesh.cross(v, ring.get(a), ring.get(c)) >= 0;
  }

  private double cross(int a, int b, int c) {
    return mesh.cross(ring.get(a), ring.get(b), ring.get(c));
  }

  private void addEar(int a, int b, int c) {
    ears.add(a);
    ears.add(b);
    ears.add(c);
  }

  private void remove(int v) {
    mesh.removeVertex(v);
    int count = ears.size() / 3;
    for (int i = count; i < spokes.size(); i++) {
      mesh.removeTriangle(spokes.get(i));
    }
    if (count == 0) {
      int newWall = outside.get(0);
      mesh.link(newWall, WALL);
      mesh.setTriangle(newWall, mesh.from(newWall), mesh.to(newWall), mesh.apex(newWall));
    }
    for (int i = 0; i < count; i++) {
      int a = ears.get(3 * i);
      int b = ears.get(3 * i + 1);
      int c = ears.get(3 * i + 2);
      int e = spokes.get(i);
      mesh.setTriangle(e, ring.get(a), ring.get(b), ring.get(c));
      mesh.link(e, outside.get(a));
      mesh.link(next(e), outside.get(b));
      mesh.link(previous(e), i == count - 1 ? outside.get(c) : WALL);
      outside.set(a, previous(e));
      delaunay.suspectTriangle(e);
    }
  }
}
