package dev.bustle.navigation.crowd.route;

import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.BitSet;

/**
 * The strip along the walls that a body's centre cannot enter. Uneven or costly ground has corners
 * and whole portals in it, which a route must treat as part of the wall.
 */
final class Skirting {
  private final BitSet corners = new BitSet();
  private final BitSet portals = new BitSet();

  Skirting(TriangleMesh mesh, float radius) {
    BitSet seen = new BitSet();
    for (int edge = 0; edge < 3 * mesh.triangleCount(); edge++) {
      int v = mesh.from(edge);
      if (mesh.twin(edge) >= 0 && !seen.get(v)) {
        seen.set(v);
        corners.set(
            v, mesh.onWall(v) || mesh.clearance(edge / 3, mesh.x(v), mesh.z(v), radius) < radius);
      }
    }
    for (int edge = 0; edge < 3 * mesh.triangleCount(); edge++) {
      int a = mesh.from(edge);
      int b = mesh.to(edge);
      if (mesh.twin(edge) > edge && !(mesh.onWall(a) && mesh.onWall(b)) && holds(a) && holds(b)) {
        double x = (mesh.x(a) + (double) mesh.x(b)) / 2;
        double z = (mesh.z(a) + (double) mesh.z(b)) / 2;
        if (mesh.clearance(edge / 3, x, z, radius) < radius) {
          portals.set(edge);
          portals.set(mesh.twin(edge));
        }
      }
    }
  }

  boolean holds(int vertex) {
    return corners.get(vertex);
  }

  /** Judges by the ends and the middle, so it may be wrong in a narrow way. */
  boolean holdsPortal(int edge) {
    return portals.get(edge);
  }
}
