package dev.bustle.navigation.mesh;

import static dev.bustle.navigation.mesh.EditableMesh.WALL;
import static dev.bustle.navigation.mesh.EditableMesh.next;
import static dev.bustle.navigation.mesh.EditableMesh.previous;

/** Gets rid of triangles that snapping flattened or turned over, without opening a crack. */
final class Slivers {
  private Slivers() {}

  /** Returns whether three vertices are in line, in height as well. */
  static boolean isSliver(EditableMesh mesh, int a, int b, int c, double tolerance) {
    return mesh.isBetween(a, b, c, tolerance)
        || mesh.isBetween(b, c, a, tolerance)
        || mesh.isBetween(c, a, b, tolerance);
  }

  /** Flips each sliver's long side into its neighbour, or drops it if that side is a wall. */
  static void remove(EditableMesh mesh) {
    IntList suspects = new IntList();
    int flipsLeft = 4 * mesh.edgeCount();
    for (int first = 0; first < mesh.edgeCount(); first += 3) {
      suspects.add(first);
      while (!suspects.isEmpty()) {
        int e = suspects.pop();
        if (!mesh.hasEdge(e) || mesh.cross(mesh.from(e), mesh.to(e), mesh.apex(e)) > 0) {
          continue;
        }
        int longest = longer(mesh, e, longer(mesh, next(e), previous(e)));
        int beyond = mesh.twin(longest);
        if (beyond >= 0 && mesh.apex(beyond) != mesh.apex(longest) && flipsLeft-- > 0) {
          mesh.flip(longest);
          suspects.add(longest);
          suspects.add(beyond);
        } else {
          drop(mesh, longest - longest % 3);
        }
      }
    }
  }

  private static int longer(EditableMesh mesh, int e, int f) {
    return mesh.distance(mesh.from(e), mesh.to(e)) >= mesh.distance(mesh.from(f), mesh.to(f))
        ? e
        : f;
  }

  private static void drop(EditableMesh mesh, int first) {
    for (int e = first; e < first + 3; e++) {
      if (mesh.twin(e) >= 0) {
        mesh.link(mesh.twin(e), WALL);
      }
    }
    mesh.removeTriangle(first);
  }
}
