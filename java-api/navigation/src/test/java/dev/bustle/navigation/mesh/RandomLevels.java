package dev.bustle.navigation.mesh;

import dev.bustle.navigation.CostArea;
import dev.bustle.navigation.Footprint;
import dev.bustle.navigation.LevelFeature;
import dev.bustle.navigation.Obstacle;
import dev.bustle.navigation.Vec3;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Seeded levels, each with its floor as a JTS geometry to check against. */
public final class RandomLevels {
  public static final GeometryFactory JTS = new GeometryFactory();

  private RandomLevels() {}

  /** Triangles, and the floor that they cover as seen from above. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Soup(double[] xyz, int[] indices, Geometry floor) {}

  public static Point point(double x, double z) {
    return JTS.createPoint(new Coordinate(x, z));
  }

  public static Geometry box(double x0, double z0, double x1, double z1) {
    return JTS.toGeometry(new Envelope(x0, x1, z0, z1));
  }

  /** A square with turned boxes, thin walls and round pillars, which may overlap. */
  public static Geometry yard(Random random, double side, int obstacles) {
    List<Geometry> solids = new ArrayList<>();
    for (int i = 0; i < obstacles; i++) {
      Geometry shape =
          switch (random.nextInt(4)) {
            case 0 -> point(0, 0).buffer(0.1 + random.nextDouble(), 3);
            case 1 -> box(0, 0, 1 + 8 * random.nextDouble(), 0.05);
            default -> box(0, 0, 0.2 + 3 * random.nextDouble(), 0.2 + 3 * random.nextDouble());
          };
      solids.add(
          AffineTransformation.rotationInstance(random.nextBoolean() ? 0 : 7 * random.nextDouble())
              .translate(side * random.nextDouble(), side * random.nextDouble())
              .transform(shape));
    }
    return OverlayNGRobust.overlay(
        box(0, 0, side, side), OverlayNGRobust.union(solids), OverlayNG.DIFFERENCE);
  }

  /** An obstacle or an area. Half are on whole metres, where outlines coincide. */
  public static LevelFeature feature(Random random, int side) {
    boolean whole = random.nextBoolean();
    DoubleUnaryOperator pick =
        span -> whole ? random.nextInt((int) span) : span * random.nextDouble();
    Vec3 a = new Vec3(pick.applyAsDouble(side), 0, pick.applyAsDouble(side));
    Vec3 b = new Vec3(a.x() + 1 + pick.applyAsDouble(4), 0, a.z() - 1 - pick.applyAsDouble(4));
    Footprint footprint =
        switch (random.nextInt(4)) {
          case 0 -> Footprint.circle(a, 0.2 + random.nextDouble());
          case 1 -> Footprint.wall(a, b, 0.05 + random.nextInt(2));
          case 2 -> Footprint.polygon(List.of(a, b, new Vec3(a.x() - 1, 0, b.z())));
          default -> Footprint.box(a, b);
        };
    return random.nextInt(3) == 0
        ? new CostArea(footprint, 1 + random.nextInt(5))
        : new Obstacle(footprint);
  }

  public static Geometry polygon(Footprint footprint) {
    List<Vec3> corners = footprint.outline();
    return JTS.createPolygon(
        IntStream.rangeClosed(0, corners.size())
            .mapToObj(i -> corners.get(i % corners.size()))
            .map(corner -> new Coordinate(corner.x(), corner.z()))
            .toArray(Coordinate[]::new));
  }

  /** Returns a floor less the obstacles among some features. */
  public static Geometry without(Geometry floor, Collection<LevelFeature> features) {
    Geometry left = floor;
    for (LevelFeature feature : features) {
      if (feature instanceof Obstacle obstacle) {
        left = OverlayNGRobust.overlay(left, polygon(obstacle.footprint()), OverlayNG.DIFFERENCE);
      }
    }
    return left;
  }

  public static boolean[] cells(Random random, int side, double blocked) {
    boolean[] walkable = new boolean[side * side];
    for (int i = 0; i < walkable.length; i++) {
      walkable[i] = i == 0 || random.nextDouble() >= blocked;
    }
    return walkable;
  }

  public static Geometry floorOf(boolean[] walkable, int side) {
    List<Geometry> squares = new ArrayList<>();
    for (int z = 0; z < side; z++) {
      for (int x = 0; x < side; x++) {
        if (walkable[z * side + x]) {
          squares.add(box(x, z, x + 1, z + 1));
        }
      }
    }
    return OverlayNGRobust.union(squares);
  }

  /** Cells on uneven ground, with jittered corners and mixed windings. */
  public static Soup terrain(Random random, int side, double blocked, DoubleBinaryOperator height) {
    int row = side + 1;
    double[] xyz = new double[3 * row * row];
    for (int z = 0, at = 0; z < row; z++) {
      for (int x = 0; x < row; x++, at += 3) {
        xyz[at] = x + 0.3 * random.nextDouble();
        xyz[at + 2] = z + 0.3 * random.nextDouble();
        xyz[at + 1] = height.applyAsDouble(xyz[at], xyz[at + 2]);
      }
    }
    boolean[] walkable = cells(random, side, blocked);
    int[] indices =
        IntStream.range(0, side * side)
            .filter(cell -> walkable[cell])
            .map(cell -> cell + cell / side)
            .flatMap(v -> IntStream.of(v, v + 1, v + row, v + 1, v + row, v + row + 1))
            .toArray();
    List<Geometry> pieces = new ArrayList<>();
    for (int i = 0; i < indices.length; i += 3) {
      pieces.add(
          JTS.createPolygon(
              IntStream.of(indices[i], indices[i + 1], indices[i + 2], indices[i])
                  .mapToObj(v -> new Coordinate(xyz[3 * v], xyz[3 * v + 2]))
                  .toArray(Coordinate[]::new)));
    }
    return new Soup(xyz, indices, OverlayNGRobust.union(pieces));
  }

  /** Rolling ground, no part of which is planar. */
  public static double hills(double x, double z) {
    return 0.6 * StrictMath.sin(0.7 * x) + 0.5 * StrictMath.cos(0.9 * z + 0.2 * x);
  }

  /** Quads given as four corners of x, y, z each, with no vertex shared. */
  public static Soup quads(double... xyz) {
    int[] indices =
        IntStream.range(0, xyz.length / 12)
            .flatMap(q -> IntStream.of(0, 1, 2, 0, 2, 3).map(k -> 4 * q + k))
            .toArray();
    return new Soup(xyz, indices, JTS.createPolygon());
  }

  /** A floor 10 m square, and a ramp on its far side that leads to a deck 3 m above it. */
  public static Soup deck() {
    return quads(
        new double[] {
          0, 0, 0, 10, 0, 0, 10, 0, 10, 0, 0, 10, // the ground
          10, 0, 0, 14, 1.5, 0, 14, 1.5, 2, 10, 0, 2, // up
          14, 1.5, 0, 16, 1.5, 0, 16, 1.5, 5, 14, 1.5, 5, // the landing
          14, 1.5, 3, 14, 1.5, 5, 10, 3, 5, 10, 3, 3, // up and back
          2, 3, 3, 10, 3, 3, 10, 3, 5, 2, 3, 5 // the deck
        });
  }
}
