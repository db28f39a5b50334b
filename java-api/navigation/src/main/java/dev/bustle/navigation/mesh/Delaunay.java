package dev.bustle.navigation.mesh;

import static dev.bustle.navigation.mesh.EditableMesh.next;
import static dev.bustle.navigation.mesh.EditableMesh.previous;

/** Lawson's flips: keeps a mesh constrained Delaunay wherever the floor is planar. */
final class Delaunay {
  /** Above the rounding error of the circle test, so that ties never flip back and forth. */
  private static final double ROUNDING = 1e-14;

  private final EditableMesh mesh;
  private final IntList suspects = new IntList();

  Delaunay(EditableMesh mesh) {
    this.mesh = mesh;
  }

  /** Marks the edges of e's triangle for the next {@link #restore}. */
  void suspectTriangle(int e) {
    suspects.add(e);
    suspects.add(next(e));
    suspects.add(previous(e));
  }

  void restoreAll() {
    for (int e = 0; e < mesh.edgeCount(); e++) {
      suspects.add(e);
      restore();
    }
  }

  void restore() {
    while (!suspects.isEmpty()) {
      int e = suspects.pop();
      if (mesh.hasEdge(e) && mesh.twin(e) >= 0 && shouldFlip(e)) {
        mesh.flip(e);
        suspects.add(next(e));
        suspects.add(previous(e));
        suspects.add(next(mesh.twin(e)));
        suspects.add(previous(mesh.twin(e)));
      }
    }
  }

  private boolean shouldFlip(int e) {
    int f = mesh.twin(e);
    int a = mesh.from(e);
    int b = mesh.to(e);
    int c = mesh.apex(e);
    int d = mesh.apex(f);
    // The angles at c and d add up to over 180 degrees when the sine of their sum is negative.
    double areaC = mesh.cross(a, b, c);
    double areaD = mesh.cross(b, a, d);
    double first = areaC * mesh.dot(d, a, b);
    double second = areaD * mesh.dot(c, a, b);
    return first + second < -ROUNDING * (Math.abs(first) + Math.abs(second)) && mesh.mayFlip(e);
  }
}
