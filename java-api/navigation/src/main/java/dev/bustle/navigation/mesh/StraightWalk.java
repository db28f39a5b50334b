package dev.bustle.navigation.mesh;

import dev.bustle.navigation.Vec3;
import java.util.function.IntConsumer;

/** Follows a straight line from triangle to triangle. */
public final class StraightWalk {
  private StraightWalk() {}

  static Spot walk(TriangleMesh mesh, Spot start, double x, double z, IntConsumer crossed) {
    int t = start.triangle();
    int entry = -1;
    for (int steps = mesh.triangleCount(); steps >= 0; steps--) {
      int exit = exit(mesh, t, entry, start, x, z);
      if (exit < 0) {
        return Double.isFinite(x + z) ? new Spot(t, x, z) : start;
      }
      entry = mesh.twin(exit);
      if (entry < 0) {
        return hit(mesh, exit, start, x, z);
      }
      crossed.accept(exit);
      t = entry / 3;
    }
    return start;
  }

  /** Returns the normal of the wall that stopped a walk towards a point. */
  public static Vec3 normalAt(TriangleMesh mesh, Spot stop, double x, double z) {
    int wall = -1;
    double least = Double.POSITIVE_INFINITY;
    for (int e = 3 * stop.triangle(); e < 3 * stop.triangle() + 3; e++) {
      double square = mesh.squareToEdge(e, stop.x(), stop.z());
      if (mesh.isWall(e) && mesh.side(e, x, z) < 0 && square < least) {
        wall = e;
        least = square;
      }
    }
    if (wall < 0) {
      return new Vec3(0, 0, 0);
    }
    double dx = mesh.x(mesh.to(wall)) - (double) mesh.x(mesh.from(wall));
    double dz = mesh.z(mesh.to(wall)) - (double) mesh.z(mesh.from(wall));
    return new Vec3(0 - dz / Plane.length(dx, dz), 0, dx / Plane.length(dx, dz));
  }

  /** Returns the edge by which the line leaves t, or -1 if it ends in t. */
  private static int exit(TriangleMesh mesh, int t, int entry, Spot start, double x, double z) {
    int exit = -1;
    for (int e = 3 * t; e < 3 * t + 3; e++) {
      if (e == entry || !(mesh.side(e, x, z) < 0)) {
        continue;
      }
      if (exit < 0) {
        exit = e;
        continue;
      }
      // The end is beyond two edges: the side of the vertex between them decides.
      int first = TriangleMesh.next(exit) == e ? exit : e;
      int second = TriangleMesh.next(first);
      double side = side(mesh, mesh.from(second), start, x, z);
      return side > 0 || (side == 0 && opensPast(mesh, first, x, z)) ? first : second;
    }
    return exit;
  }

  /** Returns whether turning round the end of e, through e, faces the point before any wall. */
  private static boolean opensPast(TriangleMesh mesh, int e, double x, double z) {
    int spoke = e;
    while (mesh.side(spoke, x, z) < 0) {
      if (mesh.twin(spoke) < 0) {
        return false;
      }
      spoke = TriangleMesh.previous(mesh.twin(spoke));
      if (spoke == e) {
        break;
      }
    }
    return true;
  }

  private static Spot hit(TriangleMesh mesh, int wall, Spot start, double x, double z) {
    int a = mesh.from(wall);
    int b = mesh.to(wall);
    double before = Math.max(0, mesh.side(wall, start.x(), start.z()));
    double travelled = before / (before - mesh.side(wall, x, z));
    double hitX = start.x() + travelled * (x - start.x());
    double hitZ = start.z() + travelled * (z - start.z());
    double u =
        Plane.clamp(Plane.along(mesh.x(a), mesh.z(a), mesh.x(b), mesh.z(b), hitX, hitZ), 0, 1);
    if (Double.isNaN(u)) {
      return start;
    }
    return new Spot(
        wall / 3,
        mesh.x(a) + u * ((double) mesh.x(b) - mesh.x(a)),
        mesh.z(a) + u * ((double) mesh.z(b) - mesh.z(a)));
  }

  private static double side(TriangleMesh mesh, int v, Spot start, double x, double z) {
    return Plane.cross(start.x(), start.z(), x, z, mesh.x(v), mesh.z(v));
  }
}
