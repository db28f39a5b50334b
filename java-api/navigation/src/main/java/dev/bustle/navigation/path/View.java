package dev.bustle.navigation.path;

import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.TriangleMesh;
import dev.bustle.navigation.path.Access.Hop;
import org.jspecify.annotations.Nullable;

/** A node of {@link ShortestSearch}: a root that paths last turned at, and what it sees. */
final class View {
  enum Kind {
    /** The root is the start or a link's end, in the triangle of {@code edge}. */
    START,
    /** The root sees through {@code edge}, between two rays, into that edge's triangle. */
    OPENING,
    /** The root is a corner, which {@code edge} leaves. The right ray is the way it was reached. */
    CORNER,
    /** The root is the goal or a link's start, in the triangle of {@code edge}. */
    TARGET
  }

  Kind kind = Kind.START;
  int parent;
  int edge;
  @Nullable Hop hop;

  /** The root's vertex, or -1. */
  int vertex;

  double x;
  double z;
  double travelled;

  // Directions from the root. Between vertices they are exact, and so is every test of side.
  double rightX;
  double rightZ;
  double leftX;
  double leftZ;

  // Each lead, or NaN until it is asked for. The search and its guide both ask.
  private double rightLead;
  private double leftLead;

  void setRoot(int newVertex, double newX, double newZ, double newTravelled) {
    vertex = newVertex;
    x = newX;
    z = newZ;
    travelled = newTravelled;
  }

  void setRays(double newRightX, double newRightZ, double newLeftX, double newLeftZ) {
    rightX = newRightX;
    rightZ = newRightZ;
    leftX = newLeftX;
    leftZ = newLeftZ;
    rightLead = Double.NaN;
    leftLead = Double.NaN;
  }

  /** Positive for a point to the left of the right ray. */
  double insideRight(double px, double pz) {
    return rightX * (pz - z) - rightZ * (px - x);
  }

  /** Positive for a point to the right of the left ray. */
  double insideLeft(double px, double pz) {
    return leftZ * (px - x) - leftX * (pz - z);
  }

  double distanceTo(double px, double pz) {
    return travelled + Plane.length(px - x, pz - z);
  }

  /**
   * Returns the distance to this opening's right or left limit, less the way from there to the
   * edge's end on the other side.
   */
  double lead(TriangleMesh mesh, boolean atRight) {
    if (atRight) {
      rightLead = Double.isNaN(rightLead) ? measureLead(mesh, true) : rightLead;
      return rightLead;
    }
    leftLead = Double.isNaN(leftLead) ? measureLead(mesh, false) : leftLead;
    return leftLead;
  }

  private double measureLead(TriangleMesh mesh, boolean atRight) {
    int near = atRight ? mesh.to(edge) : mesh.from(edge);
    int far = atRight ? mesh.from(edge) : mesh.to(edge);
    double atNear =
        atRight ? insideRight(mesh.x(near), mesh.z(near)) : insideLeft(mesh.x(near), mesh.z(near));
    double atFar =
        atRight ? insideRight(mesh.x(far), mesh.z(far)) : insideLeft(mesh.x(far), mesh.z(far));
    double share = atNear < 0 && atFar > 0 ? atFar / (atFar - atNear) : 1;
    double dx = share * (mesh.x(near) - (double) mesh.x(far));
    double dz = share * (mesh.z(near) - (double) mesh.z(far));
    return distanceTo(mesh.x(far) + dx, mesh.z(far) + dz) - Plane.length(dx, dz);
  }

  /** Returns the length of the shortest line through this opening to a point, walls aside. */
  double estimate(TriangleMesh mesh, double goalX, double goalZ) {
    double ax = mesh.x(mesh.from(edge));
    double az = mesh.z(mesh.from(edge));
    double dx = mesh.x(mesh.to(edge)) - ax;
    double dz = mesh.z(mesh.to(edge)) - az;
    double px = goalX;
    double pz = goalZ;
    // A goal on the near side is as far, by way of the edge, as its mirror image.
    double side = dx * (pz - az) - dz * (px - ax);
    if (side < 0) {
      double scale = 2 * side / Plane.square(dx, dz);
      px += scale * dz;
      pz -= scale * dx;
    }
    boolean offRight = insideRight(px, pz) < 0;
    boolean offLeft = insideLeft(px, pz) < 0;
    double ahead = dx * (az - z) - dz * (ax - x);
    double rightPace = dx * rightZ - dz * rightX;
    double leftPace = dx * leftZ - dz * leftX;
    if (offRight == offLeft || !(ahead > 0 && rightPace > 0 && leftPace > 0)) {
      return distanceTo(px, pz);
    }
    double viaX = x + (offRight ? rightX * ahead / rightPace : leftX * ahead / leftPace);
    double viaZ = z + (offRight ? rightZ * ahead / rightPace : leftZ * ahead / leftPace);
    return distanceTo(viaX, viaZ) + Plane.length(px - viaX, pz - viaZ);
  }
}
