package dev.bustle.navigation.mesh;

import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The floor as triangles. Immutable, safe on any thread, and the same on every JDK.
 *
 * <p>Coordinates are relative to the origin; the ground plane is (x, z). Half-edge {@code 3 * t +
 * k} belongs to triangle t, which lies on its left (see {@link Plane}). Near triangles have near
 * numbers. Where the floor touches itself at a point, each side has a vertex of its own.
 */
public final class TriangleMesh {
  private final Frame frame;
  private final float[] xyz;
  private final int[] from;
  private final int[] twin;
  private final float[] width;
  private final BoxTree index;
  private final boolean layered;
  private final boolean[] onWall;
  private final float[] min = new float[3];
  private final float[] max = new float[3];
  private final RegionMap islands;
  private final long fingerprint;

  TriangleMesh(
      Frame frame,
      float[] xyz,
      int[] from,
      int[] twin,
      float[] width,
      BoxTree index,
      boolean layered) {
    this.frame = frame;
    this.xyz = xyz;
    this.from = from;
    this.twin = twin;
    this.width = width;
    this.index = index;
    this.layered = layered;
    onWall = new boolean[xyz.length / 3];
    for (int e = 0; e < from.length; e++) {
      onWall[from[e]] |= twin[e] < 0;
    }
    for (int i = 0; i < xyz.length; i++) {
      min[i % 3] = i < 3 ? xyz[i] : Math.min(min[i % 3], xyz[i]);
      max[i % 3] = i < 3 ? xyz[i] : Math.max(max[i % 3], xyz[i]);
    }
    islands = RegionMap.of(this, 0);
    fingerprint = hash();
  }

  /** Returns the half-edge that follows e round its triangle. */
  public static int next(int e) {
    return e % 3 == 2 ? e - 2 : e + 1;
  }

  /** Returns the half-edge that comes before e round its triangle. */
  public static int previous(int e) {
    return e % 3 == 0 ? e + 2 : e - 1;
  }

  public double originX() {
    return frame.x();
  }

  public double originY() {
    return frame.y();
  }

  public double originZ() {
    return frame.z();
  }

  /** Returns how far, in metres, rounding may have moved a wall from where the source had it. */
  public double tolerance() {
    return frame.tolerance();
  }

  public float minX() {
    return min[0];
  }

  public float minY() {
    return min[1];
  }

  public float minZ() {
    return min[2];
  }

  public float maxX() {
    return max[0];
  }

  public float maxY() {
    return max[1];
  }

  public float maxZ() {
    return max[2];
  }

  public int vertexCount() {
    return onWall.length;
  }

  public int triangleCount() {
    return from.length / 3;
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
    return from[next(e)];
  }

  /** Returns the half-edge that runs the other way, or -1 if e is a wall. */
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

  /** Returns whether all heights are equal. */
  public boolean isFlat() {
    return min[1] == max[1];
  }

  /** Returns whether some floor lies above another. */
  public boolean isLayered() {
    return layered;
  }

  /** Returns the connected part that a triangle is in, at radius 0. */
  public int island(int t) {
    return islands.at(t);
  }

  /** Returns a hash of the origin, the vertices and the triangles. */
  public long fingerprint() {
    return fingerprint;
  }

  /** Returns the area of all triangles as seen from above. */
  public double area() {
    double sum = 0;
    for (int island = 0; island < islands.count(); island++) {
      sum += islands.area(island);
    }
    return sum;
  }

  /** Returns the area of a triangle as seen from above. */
  public double area(int t) {
    return side(3 * t, x(from[3 * t + 2]), z(from[3 * t + 2])) / 2;
  }

  /** Returns e's length times how far a point is on the side of e's triangle. */
  public double side(int e, double x, double z) {
    int a = from[e];
    int b = to(e);
    return Plane.cross(x(a), z(a), x(b), z(b), x, z);
  }

  /** Returns the squared distance from a point to an edge. */
  public double squareToEdge(int e, double x, double z) {
    int a = from[e];
    int b = to(e);
    return Plane.squareToSegment(x(a), z(a), x(b), z(b), x, z);
  }

  /** Returns the height of a triangle's plane at a point. */
  public double heightAt(int t, double x, double z) {
    double base = y(from[3 * t]);
    if (isFlat()) {
      return base;
    }
    double rise =
        side(3 * t + 2, x, z) * (y(from[3 * t + 1]) - base)
            + side(3 * t, x, z) * (y(from[3 * t + 2]) - base);
    return base + rise / (2 * area(t));
  }

  /** Returns the triangle that contains (x, z) and is nearest in height to y, or -1. */
  public int locate(double x, double y, double z) {
    return Locator.locate(this, x, y, z);
  }

  /** Reports, once each and in rising order, the triangles whose bounds meet a box. */
  public void forEachTriangleIn(
      double minX, double minZ, double maxX, double maxZ, IntConsumer action) {
    index.forEachIn(minX, minZ, maxX, maxZ, action);
  }

  /** Returns the distance from a point of t to the nearest wall of its floor, up to a limit. */
  public double clearance(int t, double x, double z, double limit) {
    return NearWalls.distance(this, t, x, z, limit);
  }

  /**
   * Returns the nearest place in an allowed triangle where a disc fits, or null. Height counts
   * towards the distance only in a layered mesh.
   */
  public @Nullable Spot nearest(double x, double y, double z, double radius, IntPredicate allowed) {
    return nearestWithin(Double.POSITIVE_INFINITY, x, y, z, radius, allowed);
  }

  /** Does as {@link #nearest}, but looks no farther than {@code reach}. */
  public @Nullable Spot nearestWithin(
      double reach, double x, double y, double z, double radius, IntPredicate allowed) {
    return NearestSpot.find(this, index, reach, x, y, z, radius, allowed);
  }

  /** Goes straight towards a point, and stops there or at the first wall. */
  public Spot walk(Spot start, double x, double z) {
    return StraightWalk.walk(this, start, x, z, e -> {});
  }

  /** Does as {@link #walk(Spot, double, double)}, and reports each half-edge that it leaves by. */
  public Spot walk(Spot start, double x, double z, IntConsumer crossed) {
    return StraightWalk.walk(this, start, x, z, crossed);
  }

  private long hash() {
    long hash = mix(mix(mix(1, (long) frame.x()), (long) frame.y()), (long) frame.z());
    for (float coordinate : xyz) {
      hash = mix(hash, Float.floatToIntBits(coordinate));
    }
    for (int e = 0; e < from.length; e++) {
      hash = mix(hash, LongIntMap.pair(from[e], twin[e]));
    }
    return hash;
  }

  private static long mix(long hash, long value) {
    long mixed = (hash ^ value) * 0x9E3779B97F4A7C15L;
    return mixed ^ (mixed >>> 32);
  }
}
