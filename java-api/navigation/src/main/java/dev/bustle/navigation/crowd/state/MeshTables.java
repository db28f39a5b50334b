package dev.bustle.navigation.crowd.state;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.CrowdFrame;
import dev.bustle.bindings.Words;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.TriangleMesh;

/** Writes a mesh's triangles in the form that the kernels read. */
final class MeshTables {
  private MeshTables() {}

  static void install(TriangleMesh mesh, CrowdFrame frame) {
    int room = mesh.triangleCount() + mesh.triangleCount() / 16 + 64;
    frame.setTable(TABLE_TRIANGLES, new Words((long) room * TRIANGLE_WORDS));
    frame.setTable(TABLE_WIDTHS, new Words(3L * room));
    frame.setReal(FRAME_MIN_X, mesh.minX());
    frame.setReal(FRAME_MIN_Z, mesh.minZ());
    for (int t = 0; t < mesh.triangleCount(); t++) {
      writeTriangle(mesh, t, frame);
    }
  }

  static void update(TriangleMesh mesh, int[] changed, CrowdFrame frame) {
    if (frame.table(TABLE_WIDTHS).length() < 3 * mesh.triangleCount()) {
      install(mesh, frame);
    }
    for (int t : changed) {
      writeTriangle(mesh, t, frame);
    }
  }

  private static void writeTriangle(TriangleMesh mesh, int t, CrowdFrame frame) {
    Words triangles = frame.table(TABLE_TRIANGLES);
    int record = t * TRIANGLE_WORDS;
    if (mesh.isVacant(t)) {
      // Every point is inside it, so an agent on a link, whose triangle it may be, goes nowhere.
      triangles.ints().put(record, new int[TRIANGLE_WORDS]);
      return;
    }
    for (int k = 0; k < 3; k++) {
      int edge = 3 * t + k;
      int twin = mesh.twin(edge);
      writeEdge(mesh, edge, triangles, record + EDGE_WORDS * k);
      triangles.ints().put(record + EDGE_WORDS * k + EDGE_NEXT, twin < 0 ? -1 : twin / 3);
      frame.table(TABLE_WIDTHS).floats().put(edge, twin < 0 ? 0 : mesh.width(edge));
    }
    writeHeight(mesh, t, triangles, record + TRIANGLE_HEIGHT);
  }

  /** Twin edges get exactly opposite words, so no point is outside both. */
  private static void writeEdge(TriangleMesh mesh, int edge, Words triangles, int place) {
    double ax = mesh.x(mesh.from(edge));
    double az = mesh.z(mesh.from(edge));
    double bx = mesh.x(mesh.to(edge));
    double bz = mesh.z(mesh.to(edge));
    double length = Plane.length(bx - ax, bz - az);
    triangles.floats().put(place, (float) ((az - bz) / length));
    triangles.floats().put(place + 1, (float) ((bx - ax) / length));
    triangles.floats().put(place + 2, (float) ((ax * bz - az * bx) / length));
  }

  private static void writeHeight(TriangleMesh mesh, int t, Words triangles, int place) {
    int a = mesh.from(3 * t);
    int b = mesh.to(3 * t);
    int c = mesh.to(3 * t + 1);
    double ux = (double) mesh.x(b) - mesh.x(a);
    double uy = (double) mesh.y(b) - mesh.y(a);
    double uz = (double) mesh.z(b) - mesh.z(a);
    double vx = (double) mesh.x(c) - mesh.x(a);
    double vy = (double) mesh.y(c) - mesh.y(a);
    double vz = (double) mesh.z(c) - mesh.z(a);
    double area = ux * vz - uz * vx;
    double perX = (uy * vz - uz * vy) / area;
    double perZ = (ux * vy - uy * vx) / area;
    triangles.floats().put(place, (float) perX);
    triangles.floats().put(place + 1, (float) perZ);
    triangles.floats().put(place + 2, (float) (mesh.y(a) - perX * mesh.x(a) - perZ * mesh.z(a)));
  }
}
