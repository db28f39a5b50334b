package dev.bustle.navigation.mesh;

import org.jspecify.annotations.Nullable;

/** Says where an agent stands when it is given a point that may be too near a wall. */
public final class Footing {
  private Footing() {}

  /**
   * Returns the point itself if the disc fits there, or else the nearest place where it does, if
   * that is within a diameter and not behind a wall. Returns null off the floor.
   */
  public static @Nullable Spot find(
      TriangleMesh mesh, double x, double y, double z, double radius) {
    Spot given = onFloor(mesh, x, y, z);
    if (given == null || mesh.clearance(given.triangle(), given.x(), given.z(), radius) >= radius) {
      return given;
    }
    int island = mesh.island(given.triangle());
    double height = mesh.heightAt(given.triangle(), given.x(), given.z());
    Spot moved =
        mesh.nearestWithin(
            2 * radius, given.x(), height, given.z(), radius, t -> mesh.island(t) == island);
    if (moved == null) {
      return null;
    }
    // The walk goes backwards because a start that is on a wall has no one side.
    Spot back = mesh.walk(moved, given.x(), given.z());
    return Plane.length(back.x() - given.x(), back.z() - given.z()) <= mesh.tolerance()
        ? moved
        : null;
  }

  /** A point on one of the source's walls counts, though rounding may have left it outside. */
  private static @Nullable Spot onFloor(TriangleMesh mesh, double x, double y, double z) {
    int under = mesh.locate(x, y, z);
    return under >= 0
        ? new Spot(under, x, z)
        : mesh.nearestWithin(mesh.tolerance(), x, y, z, 0, t -> true);
  }
}
