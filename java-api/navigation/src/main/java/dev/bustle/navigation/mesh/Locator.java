package dev.bustle.navigation.mesh;

import java.util.function.IntConsumer;

/** Picks the triangle under a point from those whose bounds hold it. */
final class Locator implements IntConsumer {
  /** A point computed to be on a wall may be this far outside it, in metres. */
  static final double ON_EDGE = 2e-7;

  private final TriangleMesh mesh;
  private final double x;
  private final double y;
  private final double z;
  private int best = -1;
  private double bestMiss = Double.POSITIVE_INFINITY;

  private Locator(TriangleMesh mesh, double x, double y, double z) {
    this.mesh = mesh;
    this.x = x;
    this.y = y;
    this.z = z;
  }

  static int locate(TriangleMesh mesh, double x, double y, double z) {
    Locator locator = new Locator(mesh, x, y, z);
    mesh.forEachTriangleIn(x - ON_EDGE, z - ON_EDGE, x + ON_EDGE, z + ON_EDGE, locator);
    return locator.best;
  }

  /** Returns the squared distance from a point to a triangle, which is 0 inside it. */
  static double squareOutside(TriangleMesh mesh, int t, double x, double z) {
    double square = Double.POSITIVE_INFINITY;
    for (int e = 3 * t; e < 3 * t + 3; e++) {
      if (mesh.side(e, x, z) < 0) {
        square = Math.min(square, mesh.squareToEdge(e, x, z));
      }
    }
    return square == Double.POSITIVE_INFINITY ? 0 : square;
  }

  @Override
  public void accept(int t) {
    if (bestMiss == 0) {
      return;
    }
    double outside = squareOutside(mesh, t, x, z);
    if (outside <= ON_EDGE * ON_EDGE) {
      double miss = Math.sqrt(outside);
      if (mesh.isLayered()) {
        miss += Math.abs(mesh.heightAt(t, x, z) - y);
      }
      if (best < 0 || miss < bestMiss) {
        best = t;
        bestMiss = miss;
      }
    }
  }
}
