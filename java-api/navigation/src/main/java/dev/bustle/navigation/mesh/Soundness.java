package dev.bustle.navigation.mesh;

import static dev.bustle.support.StoredFormat.damaged;

import java.io.IOException;

/** Checks of a stored mesh what every walk and search relies on to end. */
final class Soundness {
  private Soundness() {}

  static void checkFrame(Frame frame) throws IOException {
    int exponent = Math.getExponent(frame.step());
    if (!(Math.abs(frame.x()) + Math.abs(frame.y()) + Math.abs(frame.z()) <= 1e10)
        || exponent < -23
        || exponent > -8
        || frame.step() != Math.scalb(1.0, exponent)) {
      throw damaged("the level's origin is out of range");
    }
  }

  /** Indices are known to be in range. The first {@code usedVertices} must all have triangles. */
  static void check(EditableMesh mesh, int usedVertices, float[] widths) throws IOException {
    int edges = 0;
    for (int e = 0; e < mesh.edgeCount(); e++) {
      if (mesh.hasEdge(e)) {
        edges++;
        int f = mesh.twin(e);
        boolean joined =
            f < 0 || (mesh.twin(f) == e && mesh.from(f) == mesh.to(e) && widths[f] == widths[e]);
        if (!joined
            || !(widths[e] >= 0)
            || mesh.cross(mesh.from(e), mesh.to(e), mesh.apex(e)) <= 0) {
          throw damaged("its triangles do not fit together");
        }
      }
    }
    for (int v = 0; v < mesh.vertexCount(); v++) {
      int first = mesh.hasVertex(v) ? mesh.firstSpoke(v) : -1;
      if (first < 0 && v < usedVertices) {
        throw damaged("a vertex is in no triangle");
      }
      for (int e = first; e >= 0; e = mesh.nextSpoke(e, first)) {
        edges--;
      }
    }
    if (edges != 0) {
      throw damaged("its triangles do not fit round a vertex");
    }
  }
}
