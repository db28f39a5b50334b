package dev.bustle.navigation.mesh;

import static dev.bustle.navigation.mesh.EditableMesh.next;
import static dev.bustle.navigation.mesh.EditableMesh.previous;

import java.util.ArrayList;
import java.util.List;

/**
 * Finds where a corner and a wall that faces it make a bottleneck, and puts a vertex on the wall
 * there, at the foot of the perpendicular.
 *
 * <p>It is a bottleneck when the disc that has the perpendicular as its diameter holds no wall.
 * Such a segment is an edge of the Delaunay triangulation as soon as the foot is a vertex.
 */
final class WallFeet {
  /** A foot, on the wall that leaves a vertex. */
  record Foot(int wallStart, double x, double z) {}

  private final EditableMesh plan;
  private final List<Foot> feet = new ArrayList<>();

  /** Edges still to look through, each with the vertices that bound the view: right, then left. */
  private final IntList views = new IntList();

  private WallFeet(EditableMesh plan) {
    this.plan = plan;
  }

  /**
   * Adds the feet to a constrained Delaunay mesh whose vertices are all on walls, and returns them.
   * Each takes the next vertex number, even if it is left out for being all but on a vertex.
   */
  static List<Foot> addTo(EditableMesh plan) {
    WallFeet finder = new WallFeet(plan);
    Delaunay delaunay = new Delaunay(plan);
    // A long wall makes a fan with the corners that face it. Feet far apart break that up early.
    int count = plan.vertexCount();
    for (int stride = Integer.highestOneBit(count); stride > 0; stride /= 2) {
      for (int v = stride - 1; v < count; v += 2 * stride) {
        if (plan.hasVertex(v)) {
          int known = finder.feet.size();
          finder.lookFrom(v);
          for (int i = known; i < finder.feet.size(); i++) {
            insert(plan, delaunay, finder.feet.get(i).wallStart, finder.feet.get(i));
          }
        }
      }
    }
    return finder.feet;
  }

  /** Adds a plan's feet, with the same numbers, to the mesh that it was made from. */
  static void copyTo(EditableMesh mesh, List<Foot> feet) {
    Delaunay delaunay = new Delaunay(mesh);
    int firstFoot = mesh.vertexCount();
    for (Foot foot : feet) {
      int wallStart = foot.wallStart;
      while (!mesh.hasVertex(wallStart)) {
        wallStart = feet.get(wallStart - firstFoot).wallStart;
      }
      insert(mesh, delaunay, wallStart, foot);
    }
  }

  private static void insert(EditableMesh mesh, Delaunay delaunay, int a, Foot foot) {
    int wall = mesh.firstSpoke(a);
    int b = mesh.to(wall);
    double u = Plane.along(mesh.x(a), mesh.z(a), mesh.x(b), mesh.z(b), foot.x, foot.z);
    int v = mesh.addVertexOn(wall, u);
    if (Math.min(u, 1 - u) * mesh.distance(a, b) > 2 * mesh.frame.tolerance()
        && mesh.canSplit(wall, v)) {
      delaunay.suspectTriangle(mesh.split(wall, v));
      delaunay.suspectTriangle(wall);
      delaunay.restore();
    }
  }

  private void lookFrom(int corner) {
    int first = plan.firstSpoke(corner);
    int last = first;
    for (int e = first; e >= 0; e = plan.nextSpoke(e, first)) {
      look(next(e), plan.to(e), plan.apex(e));
      last = e;
    }
    int after = plan.to(first);
    int before = plan.apex(last);
    if (plan.twin(first) >= 0 || plan.cross(before, corner, after) > 0) {
      views.clear(); // No disc touches a corner that points away from the floor.
    }
    while (!views.isEmpty()) {
      int left = views.pop();
      int right = views.pop();
      int e = views.pop();
      int a = plan.from(e);
      int b = plan.to(e);
      // An empty disc's diameter crosses only edges on which the corner projects.
      if (plan.dot(a, b, corner) <= 0 || plan.dot(b, a, corner) <= 0) {
        continue;
      }
      int beyond = plan.twin(e);
      if (beyond < 0) {
        consider(corner, e, right, left, before, after);
        continue;
      }
      int c = plan.apex(beyond);
      boolean pastRight = plan.cross(corner, right, c) > 0;
      boolean shortOfLeft = plan.cross(corner, c, left) > 0;
      if (pastRight) {
        look(next(beyond), right, shortOfLeft ? c : left);
      }
      if (shortOfLeft) {
        look(previous(beyond), pastRight ? c : right, left);
      }
    }
  }

  private void look(int e, int right, int left) {
    views.add(e);
    views.add(right);
    views.add(left);
  }

  private void consider(int corner, int wall, int right, int left, int before, int after) {
    int a = plan.from(wall);
    int b = plan.to(wall);
    double cx = plan.x(corner);
    double cz = plan.z(corner);
    double u = Plane.along(plan.x(a), plan.z(a), plan.x(b), plan.z(b), cx, cz);
    double fx = plan.x(a) + u * (plan.x(b) - plan.x(a));
    double fz = plan.z(a) + u * (plan.z(b) - plan.z(a));
    if (Plane.cross(cx, cz, plan.x(right), plan.z(right), fx, fz) <= 0
        || Plane.cross(cx, cz, fx, fz, plan.x(left), plan.z(left)) <= 0) {
      return;
    }
    // A foot too many costs a triangle and a foot too few opens a gap, so doubts go to the foot.
    double slack = plan.frame.tolerance() * Plane.length(fx - cx, fz - cz);
    for (int v : new int[] {right, left}) {
      if ((plan.x(v) - cx) * (plan.x(v) - fx) + (plan.z(v) - cz) * (plan.z(v) - fz) < -slack) {
        return;
      }
    }
    for (int v : new int[] {before, after}) {
      if ((plan.x(v) - cx) * (fx - cx) + (plan.z(v) - cz) * (fz - cz) > slack) {
        return;
      }
    }
    feet.add(new Foot(a, fx, fz));
  }
}
