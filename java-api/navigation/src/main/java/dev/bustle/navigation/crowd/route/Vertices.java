package dev.bustle.navigation.crowd.route;

import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** What the vertices that are on no wall mean to bodies of one radius. A flat level has none. */
final class Vertices {
  private final TriangleMesh mesh;
  private final BitSet open = new BitSet();

  private final BitSet blockedPortals = new BitSet();
  private final BitSet nearWall = new BitSet();
  private final Map<Integer, Integer> nearestWalls = new HashMap<>();
  private final boolean anyInner;
  private final boolean anyOpen;

  Vertices(TriangleMesh mesh, float radius) {
    this.mesh = mesh;
    BitSet borders = new BitSet();
    for (int edge = 0; edge < 3 * mesh.triangleCount(); edge++) {
      int v = mesh.from(edge);
      if (!mesh.onWall(v) && mesh.twin(edge) >= 0) {
        if (!open.get(v)) {
          open.set(v);
          int wall = mesh.nearestWall(edge / 3, mesh.x(v), mesh.z(v), radius);
          if (wall >= 0) {
            nearWall.set(v);
            nearestWalls.put(v, wall);
          }
        }
        if (mesh.cost(edge / 3) != mesh.cost(mesh.twin(edge) / 3)) {
          borders.set(v);
        }
      }
    }
    anyInner = !open.isEmpty();
    open.andNot(borders);
    anyOpen = !open.isEmpty();
    borders.and(nearWall);
    for (int edge = 0; !borders.isEmpty() && edge < 3 * mesh.triangleCount(); edge++) {
      if (borders.get(mesh.from(edge)) && mesh.twin(edge) >= 0 && runsAlongWall(edge, radius)) {
        blockedPortals.set(edge);
        blockedPortals.set(mesh.twin(edge));
      }
    }
  }

  /** Returns whether any vertex is on no wall. */
  boolean anyInner() {
    return anyInner;
  }

  boolean anyOpen() {
    return anyOpen;
  }

  /** Returns whether a vertex shapes only heights or widths, so that no route should bend at it. */
  boolean isOpen(int vertex) {
    return open.get(vertex);
  }

  /**
   * Returns whether a body must keep clear of a vertex that it passes on one side, on its way to a
   * point. It must if the vertex is on a wall, or if a wall is just behind it.
   */
  boolean needsRoom(int vertex, boolean onRight, float nextX, float nextZ) {
    if (!nearWall.get(vertex)) {
      return mesh.onWall(vertex);
    }
    int wall = Objects.requireNonNull(nearestWalls.get(vertex));
    double ax = mesh.x(mesh.from(wall));
    double az = mesh.z(mesh.from(wall));
    double bx = mesh.x(mesh.to(wall));
    double bz = mesh.z(mesh.to(wall));
    double x = mesh.x(vertex);
    double z = mesh.z(vertex);
    double along = Plane.clamp(Plane.along(ax, az, bx, bz, x, z), 0, 1);
    double side = Plane.cross(x, z, nextX, nextZ, ax + along * (bx - ax), az + along * (bz - az));
    return onRight == (side < 0);
  }

  /** Returns whether a portal lies between a cost area's corner and a wall too near to pass. */
  boolean blocks(int edge) {
    return blockedPortals.get(edge);
  }

  /** Judges by the ends and the middle, so it may be wrong in a narrow way. */
  private boolean runsAlongWall(int edge, float radius) {
    double x = (mesh.x(mesh.from(edge)) + (double) mesh.x(mesh.to(edge))) / 2;
    double z = (mesh.z(mesh.from(edge)) + (double) mesh.z(mesh.to(edge))) / 2;
    return (mesh.onWall(mesh.to(edge)) || nearWall.get(mesh.to(edge)))
        && mesh.clearance(edge / 3, x, z, radius) < radius;
  }
}
