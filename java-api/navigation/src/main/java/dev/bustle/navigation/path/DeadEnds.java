package dev.bustle.navigation.path;

import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.Arrays;

/**
 * The parts of a mesh that have one way in. A search need enter one only if its goal is inside.
 * They hang as trees on the loops round the obstacles. Immutable.
 */
final class DeadEnds {
  /** For a triangle of a dead end, its half-edge that leads out; otherwise -1. */
  private final int[] wayOut;

  /** Triangles are ranked so that each is followed by the {@code size - 1} behind it. */
  private final int[] rank;

  private final int[] size;

  DeadEnds(TriangleMesh mesh) {
    int count = mesh.triangleCount();
    wayOut = new int[count];
    rank = new int[count];
    size = new int[count];
    Arrays.fill(wayOut, -1);
    Arrays.fill(size, 1);
    IntList peeled = new IntList();
    for (int tip = 0; tip < count; tip++) {
      for (int t = tip, exit = onlyExit(mesh, t); exit >= 0; exit = onlyExit(mesh, t)) {
        wayOut[t] = exit;
        peeled.add(t);
        int parent = mesh.twin(exit) / 3;
        rank[t] = size[parent]; // Relative to the parent's rank, for now.
        size[parent] += size[t];
        t = parent;
      }
    }
    for (int t = 0, next = 0; t < count; t++) {
      if (wayOut[t] < 0) {
        rank[t] = next;
        next += size[t];
      }
    }
    while (!peeled.isEmpty()) {
      int t = peeled.pop();
      rank[t] += rank[mesh.twin(wayOut[t]) / 3];
    }
  }

  /** Returns whether entering a triangle by this half-edge of it cannot lead to the goal. */
  boolean isFruitless(int entry, int goalTriangle) {
    int t = entry / 3;
    return wayOut[t] == entry
        && Integer.compareUnsigned(rank[goalTriangle] - rank[t], size[t]) >= 0;
  }

  /** Returns the one edge of an unpeeled triangle that leads to another, or -1. */
  private int onlyExit(TriangleMesh mesh, int t) {
    int exit = -1;
    int exits = 0;
    for (int e = 3 * t; e < 3 * t + 3; e++) {
      if (mesh.twin(e) >= 0 && wayOut[mesh.twin(e) / 3] < 0) {
        exit = e;
        exits++;
      }
    }
    return exits == 1 && wayOut[t] < 0 ? exit : -1;
  }
}
