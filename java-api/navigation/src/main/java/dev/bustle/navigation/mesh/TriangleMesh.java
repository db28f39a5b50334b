package dev.bustle.navigation.mesh;

import dev.bustle.navigation.LevelFeature;
import dev.bustle.navigation.Vec3;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The floor as triangles, the same on every JDK. Immutable and safe on any thread, except for the
 * one that a {@link MeshEditor} works on, which threads may read between edits.
 *
 * <p>Coordinates are relative to the origin; the ground plane is (x, z). Half-edge {@code 3 * t +
 * k} belongs to triangle t, which lies on its left (see {@link Plane}). Until the mesh is edited,
 * near triangles have near numbers, and where the floor touches itself at a point each side has a
 * vertex of its own.
 */
public final class TriangleMesh extends MeshArrays {
  final Frame frame;
  private final boolean layered;
  private final float[] min;
  private final float[] max;

  /** What an editor needs to go on from here; null for a level as it was built. */
  @Nullable Edits edits;

  // Found when first asked for. Threads that race get equal, immutable answers.
  private @Nullable RegionMap islands;
  private @Nullable Long fingerprint;
  private @Nullable List<MeshLink> links;

  TriangleMesh(Frame frame, float[] xyz, int[] from, int[] twin, float[] width, boolean layered) {
    super(xyz, from, twin, width);
    this.frame = frame;
    this.layered = layered;
    min = Arrays.copyOf(xyz, 3);
    max = Arrays.copyOf(xyz, 3);
    for (int i = 3; i < xyz.length; i++) {
      min[i % 3] = Math.min(min[i % 3], xyz[i]);
      max[i % 3] = Math.max(max[i % 3], xyz[i]);
    }
  }

  /** Makes a second mesh on the same arrays. */
  TriangleMesh(TriangleMesh original) {
    super(original);
    frame = original.frame;
    layered = original.layered;
    min = original.min;
    max = original.max;
    edits = original.edits;
    islands = original.islands;
    fingerprint = original.fingerprint;
    links = original.links;
  }

  /** Drops what was derived from the mesh, which has changed. */
  void forget() {
    islands = null;
    fingerprint = null;
    links = null;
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

  /** Returns whether all heights are equal. */
  public boolean isFlat() {
    return min[1] == max[1];
  }

  /** Returns whether some floor lies above another. */
  public boolean isLayered() {
    return layered;
  }

  /** Returns the connected part that a triangle is in, at radius 0 and without links. */
  public int island(int t) {
    return islands().at(t);
  }

  /** Returns a hash of the mesh and its features. */
  public long fingerprint() {
    Long known = fingerprint;
    if (known == null) {
      known = edits == null ? hash() : mix(baseFingerprint(), MeshStore.checksumOfEdits(this));
      fingerprint = known;
    }
    return known;
  }

  /** Returns a hash of the level as it was built, before any edit. */
  public long baseFingerprint() {
    return base().fingerprint();
  }

  /** Returns the level as it was built, before any edit. */
  public TriangleMesh base() {
    return edits == null ? this : edits.base;
  }

  /** Returns the obstacles, areas and links by their ids. */
  public SortedMap<Integer, LevelFeature> features() {
    return Collections.unmodifiableSortedMap(edits == null ? new TreeMap<>() : edits.features);
  }

  /** Returns each direction of each link, in the order of their ids. */
  public List<MeshLink> links() {
    List<MeshLink> known = links;
    if (known == null) {
      known = MeshLink.allOf(this);
      links = known;
    }
    return known;
  }

  /** Returns whether a feature was ever added. */
  public boolean isEdited() {
    return edits != null;
  }

  /** Returns whether there are cost areas. */
  public boolean hasCosts() {
    return edits != null && edits.hasAreas();
  }

  /** Returns the largest radius for which the edges' widths are right. */
  public double maxRadius() {
    return edits == null ? Double.POSITIVE_INFINITY : GapFinder.WIDEST / 2;
  }

  /** Returns the area of the floor as seen from above. */
  public double area() {
    RegionMap parts = islands();
    double sum = 0;
    for (int island = 0; island < parts.count(); island++) {
      sum += parts.area(island);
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

  /** Returns the squared distance from a point to a triangle, which is 0 inside it. */
  public double squareToTriangle(int t, double x, double z) {
    return Locator.squareOutside(this, t, x, z);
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

  /** Returns a spot with the height of its floor. */
  public Vec3 pointAt(Spot spot) {
    return new Vec3(spot.x(), heightAt(spot.triangle(), spot.x(), spot.z()), spot.z());
  }

  /** Returns the triangle that contains (x, z) and is nearest in height to y, or -1. */
  public int locate(double x, double y, double z) {
    return Locator.locate(this, x, y, z);
  }

  /** Reports, once each and in rising order, the triangles whose bounds meet a box. */
  public void forEachTriangleIn(
      double minX, double minZ, double maxX, double maxZ, IntConsumer action) {
    index.forEachIn(
        minX,
        minZ,
        maxX,
        maxZ,
        t -> {
          if (!isVacant(t)) {
            action.accept(t);
          }
        });
  }

  /** Returns the distance from a point of t to the nearest wall of its floor, up to a limit. */
  public double clearance(int t, double x, double z, double limit) {
    return NearWalls.distance(this, t, x, z, limit);
  }

  /** Returns the wall that gives the {@link #clearance}, or -1 if none is within the limit. */
  public int nearestWall(int t, double x, double z, double limit) {
    return NearWalls.nearest(this, t, x, z, limit);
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

  private RegionMap islands() {
    RegionMap known = islands;
    if (known == null) {
      known = RegionMap.of(this, 0);
      islands = known;
    }
    return known;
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
