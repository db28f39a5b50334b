package dev.bustle.navigation.mesh;

/** Gives points that are within a tolerance of each other the same vertex. */
final class Welder {
  private final EditableMesh mesh;
  private final double tolerance;

  /** The latest vertex in each cell of space, and for each vertex the one before it there. */
  private final LongIntMap latest;

  private final IntList earlier = new IntList();

  Welder(EditableMesh mesh, double tolerance, int expected) {
    this.mesh = mesh;
    this.tolerance = tolerance;
    this.latest = new LongIntMap(expected);
  }

  int vertexAt(double x, double y, double z) {
    double snappedX = mesh.frame.snap(x);
    double snappedZ = mesh.frame.snap(z);
    for (long i = cell(snappedX - tolerance); i <= cell(snappedX + tolerance); i++) {
      for (long j = cell(y - tolerance); j <= cell(y + tolerance); j++) {
        for (long k = cell(snappedZ - tolerance); k <= cell(snappedZ + tolerance); k++) {
          for (int v = latest.get(key(i, j, k)); v >= 0; v = earlier.get(v)) {
            if (Plane.length(mesh.x(v) - snappedX, mesh.z(v) - snappedZ) <= tolerance
                && Math.abs(mesh.y(v) - y) <= tolerance) {
              return v;
            }
          }
        }
      }
    }
    int v = mesh.addVertex(x, y, z);
    earlier.add(latest.put(key(cell(snappedX), cell(y), cell(snappedZ)), v));
    return v;
  }

  /** Cells are wide enough that most points look in only one. */
  private long cell(double coordinate) {
    return Math.round(coordinate / (16 * tolerance));
  }

  private static long key(long i, long j, long k) {
    return (i * 0x1000193L + j) * 0x100000001B3L + k;
  }
}
