package dev.bustle.navigation.mesh;

import java.util.Arrays;

/**
 * A half-edge mesh under construction, numbered as {@link TriangleMesh} is. Removed vertices and
 * triangles keep their numbers. For one thread.
 */
sealed class EditableMesh permits Ground {
  static final int WALL = -1;

  /** How far off a plane a vertex may be, in metres, for the floor to count as planar. */
  private static final double PLANAR = 1e-3;

  final Frame frame;
  private double[] xyz = new double[48];
  private int[] leaving = new int[16];
  private int vertexCount;
  private int[] from = new int[48];
  private int[] twin = new int[48];
  private int edgeCount;

  EditableMesh(Frame frame) {
    this.frame = frame;
  }

  EditableMesh(EditableMesh original) {
    frame = original.frame;
    xyz = original.xyz.clone();
    leaving = original.leaving.clone();
    vertexCount = original.vertexCount;
    from = original.from.clone();
    twin = original.twin.clone();
    edgeCount = original.edgeCount;
  }

  /** Takes over the arrays. Triangles that are removed have -1 for their corners. */
  EditableMesh(Frame frame, double[] xyz, int[] from, int[] twin) {
    this.frame = frame;
    this.xyz = xyz;
    this.from = from;
    this.twin = twin;
    vertexCount = xyz.length / 3;
    edgeCount = from.length;
    leaving = new int[vertexCount];
    Arrays.fill(leaving, -1);
    for (int e = 0; e < edgeCount; e++) {
      if (from[e] >= 0) {
        leaving[from[e]] = e;
      }
    }
  }

  /** Returns a copy with the same numbering, in which every height is 0. */
  EditableMesh flattened() {
    EditableMesh copy = new EditableMesh(this);
    for (int v = 0; v < vertexCount; v++) {
      copy.xyz[3 * v + 1] = 0;
    }
    return copy;
  }

  static int next(int e) {
    return TriangleMesh.next(e);
  }

  static int previous(int e) {
    return TriangleMesh.previous(e);
  }

  int vertexCount() {
    return vertexCount;
  }

  int edgeCount() {
    return edgeCount;
  }

  double x(int v) {
    return xyz[3 * v];
  }

  double y(int v) {
    return xyz[3 * v + 1];
  }

  double z(int v) {
    return xyz[3 * v + 2];
  }

  int from(int e) {
    return from[e];
  }

  int to(int e) {
    return from[next(e)];
  }

  /** Returns the vertex of e's triangle that is not on e. */
  int apex(int e) {
    return from[previous(e)];
  }

  int twin(int e) {
    return twin[e];
  }

  boolean hasEdge(int e) {
    return from[e] >= 0;
  }

  boolean hasVertex(int v) {
    return leaving[v] >= 0;
  }

  /** Returns the edge to start from when turning left round v: its wall, if it is on one. */
  int firstSpoke(int v) {
    int e = leaving[v];
    while (twin[e] >= 0) {
      e = next(twin[e]);
      if (e == leaving[v]) {
        break;
      }
    }
    return e;
  }

  /** Returns the next edge that leaves the same vertex, or -1 at a wall or after a full turn. */
  int nextSpoke(int e, int first) {
    int following = twin[previous(e)];
    return following == first ? -1 : following;
  }

  double cross(int a, int b, int c) {
    return Plane.cross(x(a), z(a), x(b), z(b), x(c), z(c));
  }

  /** Returns the dot product of the vectors from a corner to two other vertices. */
  double dot(int corner, int a, int b) {
    return (x(a) - x(corner)) * (x(b) - x(corner)) + (z(a) - z(corner)) * (z(b) - z(corner));
  }

  double distance(int a, int b) {
    return Plane.length(x(b) - x(a), z(b) - z(a));
  }

  /** Returns whether v lies in the plane of e's triangle. */
  boolean isInPlane(int e, int v) {
    return Math.abs(heightAbove(e, v)) <= PLANAR;
  }

  /** Returns how far v is above the plane of e's triangle. */
  double heightAbove(int e, int v) {
    int a = from(e);
    int b = to(e);
    int c = apex(e);
    if (y(a) == y(v) && y(b) == y(v) && y(c) == y(v)) {
      return 0;
    }
    double rise = cross(a, v, c) * (y(b) - y(a)) + cross(a, b, v) * (y(c) - y(a));
    return y(v) - y(a) - rise / cross(a, b, c);
  }

  /** Returns whether v lies between a and b, and within a tolerance of the line through them. */
  boolean isBetween(int v, int a, int b, double tolerance) {
    if (dot(v, a, b) >= 0 || Math.abs(cross(a, b, v)) > tolerance * distance(a, b)) {
      return false;
    }
    double u = Plane.along(x(a), z(a), x(b), z(b), x(v), z(v));
    return Math.abs(y(a) + u * (y(b) - y(a)) - y(v)) <= Math.max(PLANAR, tolerance);
  }

  /** Adds a vertex at the nearest point of the lattice. */
  int addVertex(double x, double y, double z) {
    int v = claimVertex();
    xyz[3 * v] = frame.snap(x);
    xyz[3 * v + 1] = y;
    xyz[3 * v + 2] = frame.snap(z);
    leaving[v] = -1;
    return v;
  }

  int claimVertex() {
    if (vertexCount == leaving.length) {
      leaving = Arrays.copyOf(leaving, 2 * vertexCount);
      xyz = Arrays.copyOf(xyz, 6 * vertexCount);
    }
    return vertexCount++;
  }

  /** Adds a vertex a fraction of the way along an edge, without splitting it. */
  int addVertexOn(int e, double u) {
    int a = from(e);
    int b = to(e);
    return addVertex(x(a) + u * (x(b) - x(a)), y(a) + u * (y(b) - y(a)), z(a) + u * (z(b) - z(a)));
  }

  /** Adds a triangle walled on all sides, and returns its edge from a to b. */
  int addTriangle(int a, int b, int c) {
    int e = claimTriangle();
    setTriangle(e, a, b, c);
    Arrays.fill(twin, e, e + 3, WALL);
    return e;
  }

  /** Returns the first half-edge of a triangle that is not in use. */
  int claimTriangle() {
    if (edgeCount == from.length) {
      from = Arrays.copyOf(from, 2 * edgeCount);
      twin = Arrays.copyOf(twin, 2 * edgeCount);
    }
    edgeCount += 3;
    return edgeCount - 3;
  }

  /** Rewrites e's triangle so that e runs from a to b. The caller links its edges. */
  void setTriangle(int e, int a, int b, int c) {
    setFrom(e, a);
    setFrom(next(e), b);
    setFrom(previous(e), c);
  }

  void setFrom(int e, int v) {
    from[e] = v;
    leaving[v] = e;
  }

  /** Makes two edges twins; a negative {@code other} makes e a wall. */
  void link(int e, int other) {
    twin[e] = other;
    if (other >= 0) {
      twin[other] = e;
    }
  }

  /** Makes e the edge by which its start is found, after the one before has gone. */
  void anchor(int e) {
    leaving[from[e]] = e;
  }

  void removeTriangle(int e) {
    from[e] = -1;
    from[next(e)] = -1;
    from[previous(e)] = -1;
  }

  void removeVertex(int v) {
    leaving[v] = -1;
  }

  /** Returns whether e's two triangles are one plain piece of floor, whose diagonal is free. */
  boolean mayFlip(int e) {
    int f = twin[e];
    // The larger triangle gives the better-conditioned plane.
    return cross(from(e), to(e), apex(e)) >= cross(to(e), from(e), apex(f))
        ? isInPlane(e, apex(f))
        : isInPlane(f, apex(e));
  }

  /** Swaps the diagonal of the two triangles at e. The new diagonal keeps e's number. */
  void flip(int e) {
    int f = twin[e];
    int a = from(e);
    int b = to(e);
    int c = apex(e);
    int d = apex(f);
    int beyondBc = twin[next(e)];
    int beyondCa = twin[previous(e)];
    int beyondAd = twin[next(f)];
    int beyondDb = twin[previous(f)];
    setTriangle(e, d, c, a);
    setTriangle(f, c, d, b);
    link(next(e), beyondCa);
    link(previous(e), beyondAd);
    link(next(f), beyondDb);
    link(previous(f), beyondBc);
  }

  /** Returns whether splitting e at v leaves every triangle with a positive area. */
  boolean canSplit(int e, int v) {
    return canSplitSide(e, v) && (twin[e] < 0 || canSplitSide(twin[e], v));
  }

  /** Splits e at v. Then e ends at v, and the returned edge is the rest of it. */
  int split(int e, int v) {
    int f = twin[e];
    int rest = splitSide(e, v);
    if (f >= 0) {
      link(e, splitSide(f, v));
      link(rest, f);
    }
    return rest;
  }

  /** Joins v, which is inside e's triangle, to its corners. Then v is the apex of e. */
  void splitTriangle(int e, int v) {
    int second = peel(next(e), v);
    int third = peel(previous(e), v);
    setFrom(previous(e), v);
    link(next(e), previous(second));
    link(next(second), previous(third));
    link(next(third), previous(e));
  }

  /** Hands an edge over to a new triangle with the apex v. */
  int peel(int e, int v) {
    int moved = addTriangle(from(e), to(e), v);
    link(moved, twin(e));
    return moved;
  }

  private boolean canSplitSide(int e, int v) {
    return cross(from(e), v, apex(e)) > 0 && cross(v, to(e), apex(e)) > 0;
  }

  int splitSide(int e, int v) {
    int rest = addTriangle(v, to(e), apex(e));
    link(next(rest), twin[next(e)]);
    link(previous(rest), next(e));
    setFrom(next(e), v);
    return rest;
  }
}
