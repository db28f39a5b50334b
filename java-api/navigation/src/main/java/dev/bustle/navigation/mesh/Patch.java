package dev.bustle.navigation.mesh;

import java.util.List;

/** A triangular part of the floor, with its inside on the left of a to b to c. */
record Patch(double ax, double az, double bx, double bz, double cx, double cz) {
  static Patch of(TriangleMesh mesh, int t) {
    int a = mesh.from(3 * t);
    int b = mesh.from(3 * t + 1);
    int c = mesh.from(3 * t + 2);
    return new Patch(mesh.x(a), mesh.z(a), mesh.x(b), mesh.z(b), mesh.x(c), mesh.z(c));
  }

  double centreX() {
    return (ax + bx + cx) / 3;
  }

  double centreZ() {
    return (az + bz + cz) / 3;
  }

  /** Returns the distance from the centre to the farthest corner. */
  double reach() {
    double x = centreX();
    double z = centreZ();
    double square = Math.max(Plane.square(ax - x, az - z), Plane.square(bx - x, bz - z));
    return Math.sqrt(Math.max(square, Plane.square(cx - x, cz - z)));
  }

  List<Outline> sides() {
    return List.of(
        Outline.Line.leftOf(ax, az, bx, bz, 0),
        Outline.Line.leftOf(bx, bz, cx, cz, 0),
        Outline.Line.leftOf(cx, cz, ax, az, 0));
  }

  /** Returns the squared distance to a point, which is 0 inside. */
  double squareTo(double x, double z) {
    if (Plane.cross(ax, az, bx, bz, x, z) >= 0
        && Plane.cross(bx, bz, cx, cz, x, z) >= 0
        && Plane.cross(cx, cz, ax, az, x, z) >= 0) {
      return 0;
    }
    return Math.min(
        Plane.squareToSegment(ax, az, bx, bz, x, z),
        Math.min(
            Plane.squareToSegment(bx, bz, cx, cz, x, z),
            Plane.squareToSegment(cx, cz, ax, az, x, z)));
  }

  /** Returns the squared distance to an edge of the mesh, which cannot cross the patch. */
  double squareToEdge(TriangleMesh mesh, int e) {
    int p = mesh.from(e);
    int q = mesh.to(e);
    double ends = Math.min(squareTo(mesh.x(p), mesh.z(p)), squareTo(mesh.x(q), mesh.z(q)));
    double corners = Math.min(mesh.squareToEdge(e, ax, az), mesh.squareToEdge(e, bx, bz));
    return Math.min(ends, Math.min(corners, mesh.squareToEdge(e, cx, cz)));
  }

  /** Returns whether all of the patch is nearer to an edge than a distance. */
  boolean isWithin(TriangleMesh mesh, int e, double distance) {
    double square = distance * Math.abs(distance);
    return mesh.squareToEdge(e, ax, az) < square
        && mesh.squareToEdge(e, bx, bz) < square
        && mesh.squareToEdge(e, cx, cz) < square;
  }

  /** Cuts the patch in two through the middle of its longest side. */
  List<Patch> halvesNearestFirst(double x, double z) {
    double ab = Plane.square(bx - ax, bz - az);
    if (ab < Plane.square(cx - bx, cz - bz) || ab < Plane.square(ax - cx, az - cz)) {
      return new Patch(bx, bz, cx, cz, ax, az).halvesNearestFirst(x, z);
    }
    double mx = (ax + bx) / 2;
    double mz = (az + bz) / 2;
    Patch first = new Patch(ax, az, mx, mz, cx, cz);
    Patch second = new Patch(mx, mz, bx, bz, cx, cz);
    return first.squareTo(x, z) <= second.squareTo(x, z)
        ? List.of(first, second)
        : List.of(second, first);
  }
}
