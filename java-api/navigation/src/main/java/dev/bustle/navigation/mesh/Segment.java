package dev.bustle.navigation.mesh;

/** A straight piece in the ground plane, from a to b. */
record Segment(double ax, double az, double bx, double bz) {
  static Segment between(EditableMesh mesh, int a, int b) {
    return new Segment(mesh.x(a), mesh.z(a), mesh.x(b), mesh.z(b));
  }

  double length() {
    return Plane.length(bx - ax, bz - az);
  }

  /** Returns the length times how far a point is to the left. */
  double cross(double x, double z) {
    return Plane.cross(ax, az, bx, bz, x, z);
  }

  double along(double x, double z) {
    return Plane.along(ax, az, bx, bz, x, z);
  }

  double x(double along) {
    return ax + along * (bx - ax);
  }

  double z(double along) {
    return az + along * (bz - az);
  }

  double squareTo(double x, double z) {
    return Plane.squareToSegment(ax, az, bx, bz, x, z);
  }

  boolean isWithin(double distance, Segment other) {
    double square = distance * distance;
    return (cross(other.ax, other.az) * cross(other.bx, other.bz) < 0
            && other.cross(ax, az) * other.cross(bx, bz) < 0)
        || squareTo(other.ax, other.az) <= square
        || squareTo(other.bx, other.bz) <= square
        || other.squareTo(ax, az) <= square
        || other.squareTo(bx, bz) <= square;
  }

  Box box() {
    return new Box(Math.min(ax, bx), Math.min(az, bz), Math.max(ax, bx), Math.max(az, bz));
  }
}
