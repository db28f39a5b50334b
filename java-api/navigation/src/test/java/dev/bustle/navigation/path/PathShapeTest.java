package dev.bustle.navigation.path;

import static dev.bustle.navigation.mesh.RandomLevels.JTS;
import static dev.bustle.navigation.mesh.RandomLevels.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.navigation.LevelEditor;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.NavPath;
import dev.bustle.navigation.PathPlanner;
import dev.bustle.navigation.PathQuery;
import dev.bustle.navigation.Regions;
import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.mesh.RandomLevels;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;

/** Paths on random levels, measured against the floor by JTS. */
class PathShapeTest {
  @Property(tries = 25, seed = "1", shrinking = ShrinkingMode.OFF)
  void amongTurnedObstacles(@ForAll long seed) {
    Random random = new Random(seed);
    Geometry floor = RandomLevels.yard(random, 20, 5 + random.nextInt(30));
    assertPathsKeepClear(NavMesh.fromWkt(floor.toText()), floor, random);
  }

  @Property(tries = 25, seed = "2", shrinking = ShrinkingMode.OFF)
  void onGrids(@ForAll long seed) {
    Random random = new Random(seed);
    boolean[] cells = RandomLevels.cells(random, 20, 0.3 * random.nextDouble());
    assertPathsKeepClear(NavMesh.fromGrid(20, 20, cells), RandomLevels.floorOf(cells, 20), random);
  }

  @Property(tries = 10, seed = "3", shrinking = ShrinkingMode.OFF)
  void onHills(@ForAll long seed) {
    Random random = new Random(seed);
    var hills = RandomLevels.terrain(random, 20, 0.15 * random.nextDouble(), RandomLevels::hills);
    assertPathsKeepClear(
        NavMesh.fromTriangles(hills.xyz(), hills.indices()), hills.floor(), random);
  }

  @Property(tries = 15, seed = "5", shrinking = ShrinkingMode.OFF)
  void amongAddedObstaclesAndAreas(@ForAll long seed) {
    Random random = new Random(seed);
    Geometry floor = RandomLevels.yard(random, 20, 1 + random.nextInt(10));
    LevelEditor editor = NavMesh.fromWkt(floor.toText()).edit();
    for (int i = random.nextInt(15); i >= 0; i--) {
      editor.add(RandomLevels.feature(random, 20));
    }
    editor.remove(1);
    NavMesh level = editor.mesh();
    assertPathsKeepClear(level, RandomLevels.without(floor, level.features().values()), random);
  }

  @Property(tries = 6, seed = "4", shrinking = ShrinkingMode.OFF)
  void hillsBendNoPathAndPathsFollowThem(@ForAll long seed) {
    Random random = new Random(seed);
    var hills = RandomLevels.terrain(random, 20, 0, RandomLevels::hills);
    NavMesh level = NavMesh.fromTriangles(hills.xyz(), hills.indices());
    for (int i = 0; i < 30; i++) {
      Vec3 from = new Vec3(1 + 18 * random.nextDouble(), 0, 1 + 18 * random.nextDouble());
      Vec3 to = new Vec3(1 + 18 * random.nextDouble(), 0, 1 + 18 * random.nextDouble());
      NavPath path = level.findPath(from, to, i % 2 * 0.3);
      assertThat(plan(path).getLength()).isCloseTo(from.distanceTo(to), within(1e-6));
      List<Vec3> points = path.points();
      DoubleSummaryStatistics off = new DoubleSummaryStatistics();
      for (int k = 1; k < points.size(); k++) {
        Vec3 a = points.get(k - 1);
        Vec3 b = points.get(k);
        Vec3 middle = new Vec3((a.x() + b.x()) / 2, (a.y() + b.y()) / 2, (a.z() + b.z()) / 2);
        off.accept(level.nearest(middle, 0).orElseThrow().distanceTo(middle));
      }
      assertThat(off.getMax()).isLessThan(0.02);
    }
  }

  /** The ramp's side is a wall of no thickness, with corners on it that belong to the ground. */
  @Test
  void aPathAlongACliffIgnoresTheCornersBehindIt() {
    var yard =
        RandomLevels.quads(
            new double[] {
              0, 0, 0, 3, 0, 0, 3, 0, 6, 0, 0, 6, // the foot
              3, 0, 0, 9, 3, 0, 9, 3, 3, 3, 0, 3, // the ramp
              3, 0, 3, 4, -0.1, 3, 4, -0.1, 6, 3, 0, 6, // the ground beside it, with a fold
              4, -0.1, 3, 9, 0, 3, 9, 0, 6, 4, -0.1, 6
            });
    NavMesh level = NavMesh.fromTriangles(yard.xyz(), yard.indices());
    NavPath path = level.findPath(new Vec3(1, 0, 5), new Vec3(8, 2.5, 2.7), 0.3);
    assertThat(path.points()).allMatch(p -> level.clearance(p, 1) > 0.29);
    assertThat(plan(path).getLength()).isLessThan(Math.hypot(2, 2) + 5 + 0.3);
  }

  private static void assertPathsKeepClear(NavMesh level, Geometry floor, Random random) {
    // An added outline may move by a millimetre, to a vertex that is there already.
    double rounding = level.features().isEmpty() ? 1e-5 : 2e-3;
    IndexedFacetDistance walls = new IndexedFacetDistance(floor.getBoundary());
    PreparedGeometry inside = PreparedGeometryFactory.prepare(floor.buffer(1e-4 + rounding));
    for (double radius : new double[] {0, 0.25, 0.5, 1.2 * random.nextDouble()}) {
      Regions regions = level.regions(radius);
      for (int i = 0; i < 20; i++) {
        Vec3 from = anywhere(random);
        Vec3 to = anywhere(random);
        NavPath path =
            level.findPath(
                new PathQuery(
                    from, to, radius, i % 2 == 0 ? PathPlanner.FAST : PathPlanner.SHORTEST));
        String query = from + " to " + to + " at radius " + radius;
        assertThat(path.isEmpty()).as(query).isEqualTo(regions.at(from) == Regions.NONE);
        if (path.isEmpty()) {
          continue;
        }
        assertThat(path.isComplete()).as(query).isEqualTo(regions.at(from) == regions.at(to));
        assertThat(inside.covers(plan(path))).as(query).isTrue();
        assertThat(walls.distance(plan(path))).as(query).isGreaterThan(0.98 * radius - rounding);
        Vec3 end = path.points().get(path.points().size() - 1);
        if (path.isComplete()) {
          assertThat(Math.hypot(end.x() - to.x(), end.z() - to.z())).isLessThan(2 * radius + 1e-5);
        }
      }
    }
  }

  /** Half the points are on the half-metre lattice, where lines graze corners and follow walls. */
  static Vec3 anywhere(Random random) {
    return random.nextBoolean()
        ? new Vec3(0.5 * random.nextInt(41), 0, 0.5 * random.nextInt(41))
        : new Vec3(20 * random.nextDouble(), 0, 20 * random.nextDouble());
  }

  private static Geometry plan(NavPath path) {
    Coordinate[] line =
        path.points().stream().map(p -> new Coordinate(p.x(), p.z())).toArray(Coordinate[]::new);
    return line.length == 1 ? point(line[0].x, line[0].y) : JTS.createLineString(line);
  }
}
