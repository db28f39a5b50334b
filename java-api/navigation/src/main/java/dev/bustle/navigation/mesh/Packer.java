package dev.bustle.navigation.mesh;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Renumbers a finished mesh without gaps, so that near triangles are near in memory. */
final class Packer {
  private Packer() {}

  static TriangleMesh pack(EditableMesh mesh, IntToDoubleFunction widthOfEdge, boolean layered) {
    int[] order = trianglesAlongCurve(mesh);
    Limits.checkTriangles(order.length);
    int[] newTriangle = new int[mesh.edgeCount() / 3];
    for (int t = 0; t < order.length; t++) {
      newTriangle[order[t]] = t;
    }
    int[] newVertex = new int[mesh.vertexCount()];
    Arrays.fill(newVertex, -1);
    float[] xyz = new float[3 * mesh.vertexCount()];
    int vertexCount = 0;
    int[] from = new int[3 * order.length];
    int[] twin = new int[from.length];
    float[] width = new float[from.length];
    for (int e = 0; e < from.length; e++) {
      int old = 3 * order[e / 3] + e % 3;
      int v = mesh.from(old);
      if (newVertex[v] < 0) {
        xyz[3 * vertexCount] = (float) mesh.x(v);
        xyz[3 * vertexCount + 1] = (float) mesh.y(v);
        xyz[3 * vertexCount + 2] = (float) mesh.z(v);
        newVertex[v] = vertexCount++;
      }
      from[e] = newVertex[v];
      int other = mesh.twin(old);
      twin[e] = other < 0 ? -1 : 3 * newTriangle[other / 3] + other % 3;
      width[e] = other < 0 ? 0 : (float) widthOfEdge.applyAsDouble(old);
    }
    return new TriangleMesh(
        mesh.frame, Arrays.copyOf(xyz, 3 * vertexCount), from, twin, width, layered);
  }

  static int[] trianglesAlongCurve(EditableMesh mesh) {
    return BoxTree.alongCurve(
        IntStream.range(0, mesh.edgeCount() / 3).filter(t -> mesh.hasEdge(3 * t)).toArray(),
        t -> (mesh.x(mesh.from(3 * t)) + mesh.x(mesh.to(3 * t)) + mesh.x(mesh.apex(3 * t))) / 3,
        t -> (mesh.z(mesh.from(3 * t)) + mesh.z(mesh.to(3 * t)) + mesh.z(mesh.apex(3 * t))) / 3);
  }

  static float[] boxes(EditableMesh mesh, int[] triangles) {
    float[] boxes = BoxTree.emptyBoxes(triangles.length);
    for (int i = 0; i < triangles.length; i++) {
      for (int k = 0; k < 3; k++) {
        int v = mesh.from(3 * triangles[i] + k);
        BoxTree.include(boxes, i, (float) mesh.x(v), (float) mesh.z(v));
      }
    }
    return boxes;
  }
}
