package dev.bustle.navigation.mesh;

/** Finds the walls near a point by adjacency, so that those of other floors do not count. */
final class NearWalls {
  /** Up to this many triangles, searching a list beats hashing. */
  private static final int FEW = 24;

  private NearWalls() {}

  /** Returns the distance from a point of t to the nearest wall, up to a limit. */
  static double distance(TriangleMesh mesh, int t, double x, double z, double limit) {
    double square = flood(mesh, t, x, z, limit * limit, true, new IntList());
    return square < limit * limit ? Math.sqrt(square) : limit;
  }

  /** Returns the walls nearer than {@code reach} to a point of t. */
  static IntList within(TriangleMesh mesh, int t, double x, double z, double reach) {
    IntList walls = new IntList();
    flood(mesh, t, x, z, reach * reach, false, walls);
    return walls;
  }

  private static double flood(
      TriangleMesh mesh,
      int start,
      double x,
      double z,
      double squaredReach,
      boolean shrink,
      IntList walls) {
    double bound = squaredReach;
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
        double square = mesh.squareToEdge(e, x, z);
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
    return bound;
  }
}
