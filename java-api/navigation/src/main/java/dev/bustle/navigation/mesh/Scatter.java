package dev.bustle.navigation.mesh;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Picks places where a disc fits, evenly by area. Immutable. */
public final class Scatter {
  /** After this many places without room, the nearest that has some is taken. */
  private static final int TRIES = 1000;

  private final TriangleMesh mesh;
  private final int[] triangles;

  /** For each triangle, its area and that of all before it. */
  private final double[] areaUpTo;

  private Scatter(TriangleMesh mesh, int[] triangles) {
    this.mesh = mesh;
    this.triangles = triangles;
    areaUpTo = new double[triangles.length];
    for (int i = 0; i < triangles.length; i++) {
      areaUpTo[i] = mesh.area(triangles[i]) + (i == 0 ? 0 : areaUpTo[i - 1]);
    }
  }

  /** Measures the whole floor, in linear time. */
  public static Scatter over(TriangleMesh mesh) {
    return new Scatter(
        mesh, IntStream.range(0, mesh.triangleCount()).filter(t -> !mesh.isVacant(t)).toArray());
  }

  /** Returns a place anywhere, or null if there is no room. */
  public @Nullable Spot pick(double radius, RandomGenerator random) {
    if (triangles.length == 0) {
      return null;
    }
    Spot spot = inTriangles(random);
    for (int i = 1; i < TRIES && !fits(spot, radius); i++) {
      spot = inTriangles(random);
    }
    return fits(spot, radius)
        ? spot
        : mesh.nearest(spot.x(), mesh.pointAt(spot).y(), spot.z(), radius, t -> true);
  }

  /** Returns a place within a distance that a disc can walk to, or the centre if it finds none. */
  public static Spot near(
      TriangleMesh mesh, Spot centre, double distance, double radius, RandomGenerator random) {
    IntSet reached = new IntSet();
    reached.add(centre.triangle());
    for (int i = 0; i < reached.size(); i++) {
      for (int e = 3 * reached.get(i); e < 3 * reached.get(i) + 3; e++) {
        if (mesh.admits(e, radius)
            && mesh.squareToEdge(e, centre.x(), centre.z()) <= distance * distance) {
          reached.add(mesh.twin(e) / 3);
        }
      }
    }
    Scatter floor = new Scatter(mesh, reached.take());
    // Drawing from the smaller of the two wastes fewer tries.
    boolean fromSquare = 4 * distance * distance < floor.area();
    for (int i = 0; i < TRIES; i++) {
      Spot spot = fromSquare ? floor.inSquare(centre, distance, random) : floor.inTriangles(random);
      if (spot != null
          && Plane.length(spot.x() - centre.x(), spot.z() - centre.z()) <= distance
          && floor.fits(spot, radius)) {
        return spot;
      }
    }
    return centre;
  }

  private double area() {
    return areaUpTo[areaUpTo.length - 1];
  }

  private boolean fits(Spot spot, double radius) {
    return mesh.clearance(spot.triangle(), spot.x(), spot.z(), radius) >= radius;
  }

  private Spot inTriangles(RandomGenerator random) {
    int place = Arrays.binarySearch(areaUpTo, random.nextDouble() * area());
    int t = triangles[place < 0 ? -place - 1 : place];
    double u = random.nextDouble();
    double v = random.nextDouble();
    double first = Math.min(u, v);
    double second = Math.abs(u - v);
    double third = 1 - Math.max(u, v);
    Patch patch = Patch.of(mesh, t);
    return new Spot(
        t,
        first * patch.ax() + second * patch.bx() + third * patch.cx(),
        first * patch.az() + second * patch.bz() + third * patch.cz());
  }

  private @Nullable Spot inSquare(Spot centre, double half, RandomGenerator random) {
    double x = centre.x() + half * (2 * random.nextDouble() - 1);
    double z = centre.z() + half * (2 * random.nextDouble() - 1);
    IntList floors = new IntList();
    mesh.forEachTriangleIn(
        x,
        z,
        x,
        z,
        t -> {
          if (Arrays.binarySearch(triangles, t) >= 0 && Locator.squareOutside(mesh, t, x, z) == 0) {
            floors.add(t);
          }
        });
    return floors.isEmpty() ? null : new Spot(floors.get(random.nextInt(floors.size())), x, z);
  }
}
