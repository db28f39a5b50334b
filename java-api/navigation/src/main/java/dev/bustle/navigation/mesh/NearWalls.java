package dev.bustle.navigation.mesh;

import java.util.function.IntToDoubleFunction;

/** Finds the walls near a point by adjacency, so that those of other floors do not count. */
final class NearWalls {
  /** Up to this many triangles, searching a list beats hashing. */
  private static final int FEW = 24;

  private NearWalls() {}

  /** Returns the distance from a point of t to the nearest wall, up to a limit. */
  static double distance(TriangleMesh mesh, int t, double x, double z, double limit) {
    int wall = nearest(mesh, t, x, z, limit);
    return wall < 0 ? limit : Math.min(limit, Math.sqrt(mesh.squareToEdge(wall, x, z)));
  }

  /** Returns the nearest wall to a point of t, or -1 if none is nearer than the limit. */
  static int nearest(TriangleMesh mesh, int t, double x, double z, double limit) {
    IntList walls = flood(mesh, t, e -> mesh.squareToEdge(e, x, z), limit, true);
    return walls.isEmpty() ? -1 : walls.last();
  }

  /** Returns the walls nearer than {@code reach} to any point of t. */
  static IntList within(TriangleMesh mesh, int t, double reach) {
    Patch patch = Patch.of(mesh, t);
    return flood(mesh, t, e -> patch.squareToEdge(mesh, e), reach, false);
  }

  private static IntList flood(
      TriangleMesh mesh,
      int start,
      IntToDoubleFunction squareToEdge,
      double reach,
      boolean shrink) {
    double bound = reach * reach;
    IntList walls = new IntList();
    IntList queue = new IntList();
    LongIntMap seen = null;
    queue.add(start);
    for (int i = 0; i < queue.size(); i++) {
      int t = queue.get(i);
      if (seen == null && queue.size() > FEW) {
        seen = new LongIntMap(queue.size());
        for (int j = 0; j < queue.size(); j++) {
          seen.put(queue.get(j), 0);
        }
      }
      for (int e = 3 * t; e < 3 * t + 3; e++) {
        double square = squareToEdge.applyAsDouble(e);
        if (square >= bound) {
          continue;
        }
        if (mesh.twin(e) < 0) {
          walls.add(e);
          bound = shrink ? square : bound;
          continue;
        }
        int beyond = mesh.twin(e) / 3;
        if (seen == null ? !queue.contains(beyond) : seen.put(beyond, 0) == LongIntMap.ABSENT) {
          queue.add(beyond);
        }
      }
    }
    return walls;
  }
}
