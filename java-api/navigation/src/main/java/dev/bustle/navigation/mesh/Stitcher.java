package dev.bustle.navigation.mesh;

import static dev.bustle.navigation.mesh.EditableMesh.WALL;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;

/** Joins welded triangles along the edges that they share. */
final class Stitcher {
  /** The twin, until stitching is done, of an edge that stays a wall even with floor behind it. */
  static final int SEALED = -2;

  private Stitcher() {}

  /** Pairs each open edge with one that runs the other way, in linear time. */
  static void joinEdges(EditableMesh mesh) {
    LongIntMap open = new LongIntMap(mesh.edgeCount() * 2 / 3);
    for (int e = 0; e < mesh.edgeCount(); e++) {
      if (mesh.hasEdge(e) && mesh.twin(e) == WALL) {
        int other = open.get(LongIntMap.pair(mesh.to(e), mesh.from(e)));
        if (other >= 0 && mesh.twin(other) == WALL) {
          mesh.link(e, other);
        } else {
          open.put(LongIntMap.pair(mesh.from(e), mesh.to(e)), e);
        }
      }
    }
  }

  /** Splits open edges at the vertices that lie on them, and joins the pieces. */
  static void joinTJunctions(EditableMesh mesh, double tolerance) {
    BitSet onOpenEdge = new BitSet();
    for (int e = 0; e < mesh.edgeCount(); e++) {
      if (mesh.hasEdge(e) && mesh.twin(e) == WALL) {
        onOpenEdge.set(mesh.from(e));
      }
    }
    int[] ends = BoxTree.alongCurve(onOpenEdge.stream().toArray(), mesh::x, mesh::z);
    float[] boxes = BoxTree.emptyBoxes(ends.length);
    for (int i = 0; i < ends.length; i++) {
      BoxTree.include(boxes, i, (float) mesh.x(ends[i]), (float) mesh.z(ends[i]));
    }
    BoxTree tree = new BoxTree(boxes);
    IntList junctions = new IntList();
    // A split moves one of the triangle's other edges to the end, where this loop still finds it.
    for (int e = 0; e < mesh.edgeCount(); e++) {
      if (mesh.hasEdge(e) && mesh.twin(e) == WALL) {
        int a = mesh.from(e);
        int b = mesh.to(e);
        junctions.clear();
        tree.forEachIn(
            Math.min(mesh.x(a), mesh.x(b)) - tolerance,
            Math.min(mesh.z(a), mesh.z(b)) - tolerance,
            Math.max(mesh.x(a), mesh.x(b)) + tolerance,
            Math.max(mesh.z(a), mesh.z(b)) + tolerance,
            i -> {
              if (mesh.isBetween(ends[i], a, b, tolerance)) {
                junctions.add(ends[i]);
              }
            });
        if (!junctions.isEmpty()) {
          splitAt(mesh, e, junctions.toArray());
        }
      }
    }
    joinEdges(mesh);
  }

  private static void splitAt(EditableMesh mesh, int e, int[] junctions) {
    int a = mesh.from(e);
    int b = mesh.to(e);
    Arrays.stream(junctions)
        .boxed()
        .sorted(Comparator.comparingDouble(v -> -mesh.dot(a, b, v)))
        .forEachOrdered(
            v -> {
              if (mesh.canSplit(e, v)) {
                mesh.split(e, v);
              }
            });
  }

  /** Gives each fan of triangles a vertex of its own, so floors that touch at a point are apart. */
  static void finish(EditableMesh mesh) {
    BitSet doneEdges = new BitSet();
    BitSet usedVertices = new BitSet();
    for (int e = 0; e < mesh.edgeCount(); e++) {
      if (mesh.twin(e) == SEALED) {
        mesh.link(e, WALL);
      }
    }
    for (int v = 0; v < mesh.vertexCount(); v++) {
      mesh.removeVertex(v); // Until an edge is found that leaves it.
    }
    for (int start = 0; start < mesh.edgeCount(); start++) {
      if (mesh.hasEdge(start) && !doneEdges.get(start)) {
        int shared = mesh.from(start);
        int own =
            usedVertices.get(shared)
                ? mesh.addVertex(mesh.x(shared), mesh.y(shared), mesh.z(shared))
                : shared;
        usedVertices.set(shared);
        mesh.setFrom(start, own);
        int first = mesh.firstSpoke(own);
        for (int e = first; e >= 0; e = mesh.nextSpoke(e, first)) {
          mesh.setFrom(e, own);
          doneEdges.set(e);
        }
      }
    }
  }
}
