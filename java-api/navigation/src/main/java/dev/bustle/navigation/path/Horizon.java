package dev.bustle.navigation.path;

import static dev.bustle.navigation.mesh.TriangleMesh.next;
import static dev.bustle.navigation.mesh.TriangleMesh.previous;

import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.function.IntConsumer;

/** Finds the vertices that a point sees. */
final class Horizon {

  /** Nearer to an edge than this, in metres, a point has no clear sides. */
  private static final double NEAR_EDGE = 1e-4;

  private Horizon() {}

  /**
   * Reports the corners of the spot's triangle, and then other vertices in sight. Returns whether
   * those were all, which they are not when the views run out or for a spot on an edge.
   */
  static boolean forEachVertexSeen(
      TriangleMesh mesh, Spot spot, int mostViews, IntConsumer action) {
    // Edges still to look through, each with the vertices that bound the view: right, then left.
    IntList views = new IntList();
    boolean inside = true;
    for (int e = 3 * spot.triangle(); e < 3 * spot.triangle() + 3; e++) {
      action.accept(mesh.from(e));
      look(views, mesh.twin(e), mesh.from(e), mesh.to(e));
      inside &=
          mesh.side(e, spot.x(), spot.z()) > 0
              && mesh.squareToEdge(e, spot.x(), spot.z()) > NEAR_EDGE * NEAR_EDGE;
    }
    for (int done = 0; inside && !views.isEmpty() && done < mostViews; done++) {
      int left = views.pop();
      int right = views.pop();
      int entry = views.pop();
      int apex = mesh.from(previous(entry));
      double pastRight = turn(mesh, spot, right, apex);
      double shortOfLeft = turn(mesh, spot, apex, left);
      if (pastRight > 0) {
        look(views, mesh.twin(next(entry)), right, shortOfLeft > 0 ? apex : left);
      }
      if (shortOfLeft > 0) {
        look(views, mesh.twin(previous(entry)), pastRight > 0 ? apex : right, left);
      }
      if (pastRight >= 0 && shortOfLeft >= 0) {
        action.accept(apex);
      }
    }
    return inside && views.isEmpty();
  }

  private static double turn(TriangleMesh mesh, Spot spot, int a, int b) {
    return Plane.cross(spot.x(), spot.z(), mesh.x(a), mesh.z(a), mesh.x(b), mesh.z(b));
  }

  private static void look(IntList views, int entry, int right, int left) {
    if (entry >= 0) {
      views.add(entry);
      views.add(right);
      views.add(left);
    }
  }
}
