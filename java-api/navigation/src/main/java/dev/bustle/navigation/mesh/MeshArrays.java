package dev.bustle.navigation.mesh;

import java.util.Arrays;

/** The storage of a {@link TriangleMesh}. Meshes share arrays until one of them is edited. */
abstract sealed class MeshArrays permits TriangleMesh {
  /** The cost of a slot that holds no floor. */
  static final float VACANT = Float.POSITIVE_INFINITY;

  float[] xyz;
  boolean[] onWall;
  int vertexCount;
  int[] from;
  int[] twin;
  float[] width;
  float[] cost;
  int triangleCount;

  /** It also holds the triangles under obstacles. */
  BoxIndex index;

  MeshArrays(float[] xyz, int[] from, int[] twin, float[] width) {
    this.xyz = xyz;
    this.from = from;
    this.twin = twin;
    this.width = width;
    vertexCount = xyz.length / 3;
    triangleCount = from.length / 3;
    cost = new float[triangleCount];
    Arrays.fill(cost, 1);
    onWall = new boolean[vertexCount];
    float[] boxes = BoxTree.emptyBoxes(triangleCount);
    for (int e = 0; e < from.length; e++) {
      onWall[from[e]] |= twin[e] < 0;
      BoxTree.include(boxes, e / 3, xyz[3 * from[e]], xyz[3 * from[e] + 2]);
    }
    index = new BoxTree(boxes);
  }

  MeshArrays(MeshArrays original) {
    share(original);
  }

  final void share(MeshArrays other) {
    xyz = other.xyz;
    onWall = other.onWall;
    vertexCount = other.vertexCount;
    from = other.from;
    twin = other.twin;
    width = other.width;
    cost = other.cost;
    triangleCount = other.triangleCount;
    index = other.index;
  }

  /** Moves into arrays of its own, with some room beyond the given counts. */
  final void reallocate(int vertices, int triangles) {
    onWall = Arrays.copyOf(onWall, vertices + vertices / 4 + 64);
    xyz = Arrays.copyOf(xyz, 3 * onWall.length);
    cost = Arrays.copyOf(cost, triangles + triangles / 4 + 64);
    from = Arrays.copyOf(from, 3 * cost.length);
    twin = Arrays.copyOf(twin, from.length);
    width = Arrays.copyOf(width, from.length);
  }

  /** Returns the least x and z of a triangle, then the greatest. */
  final float[] box(int t) {
    float[] box = BoxTree.emptyBoxes(1);
    for (int e = 3 * t; e < 3 * t + 3; e++) {
      BoxTree.include(box, 0, x(from[e]), z(from[e]));
    }
    return box;
  }

  public int vertexCount() {
    return vertexCount;
  }

  /** Returns the number of slots for triangles, vacant ones included. */
  public int triangleCount() {
    return triangleCount;
  }

  public float x(int v) {
    return xyz[3 * v];
  }

  public float y(int v) {
    return xyz[3 * v + 1];
  }

  public float z(int v) {
    return xyz[3 * v + 2];
  }

  public int from(int e) {
    return from[e];
  }

  public int to(int e) {
    return from[TriangleMesh.next(e)];
  }

  /** Returns the half-edge that runs the other way, or -1 if there is no floor across e. */
  public int twin(int e) {
    return twin[e];
  }

  /**
   * Returns the largest diameter that may cross an edge; 0 for a wall. A disc that fits at both
   * ends of a chain of triangles can follow it exactly when every edge between is wide enough. On
   * the way it may have to bulge into triangles beside the chain.
   */
  public float width(int e) {
    return width[e];
  }

  /** Returns whether e is no wall, and is wide enough for a disc. */
  public boolean admits(int e, double radius) {
    return twin[e] >= 0 && width[e] >= 2 * radius;
  }

  public boolean onWall(int v) {
    return onWall[v];
  }

  /** Returns whether a slot is free, or holds ground under an obstacle. No twin leads into one. */
  public boolean isVacant(int t) {
    return cost[t] == VACANT;
  }

  /** Returns whether e has floor on its left and none on its right. */
  public boolean isWall(int e) {
    return twin[e] < 0 && !isVacant(e / 3);
  }

  /** Returns what a metre on a triangle counts for, which is 1 or more. */
  public float cost(int t) {
    return cost[t];
  }
}
