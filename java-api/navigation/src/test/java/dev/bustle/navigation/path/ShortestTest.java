package dev.bustle.navigation.path;

import static dev.bustle.navigation.mesh.RandomLevels.JTS;
import static dev.bustle.navigation.mesh.RandomLevels.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.navigation.Link;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.NavPath;
import dev.bustle.navigation.PathPlanner;
import dev.bustle.navigation.PathQuery;
import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.mesh.RandomLevels;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;

/** The shortest planner against a graph of all the points that see each other. */
class ShortestTest {
  private static final int PLACES = 14;

  @Property(tries = 8, seed = "1", shrinking = ShrinkingMode.OFF)
  void amongTurnedObstaclesAndByLinks(@ForAll long seed) {
    Random random = new Random(seed);
    Geometry floor = RandomLevels.yard(random, 20, 3 + random.nextInt(15));
    assertShortest(NavMesh.fromWkt(floor.toText()), floor, random.nextInt(4), random);
  }

  /** Whole blocks of two by two, so that none touch at a corner only, and many corners line up. */
  @Property(tries = 8, seed = "2", shrinking = ShrinkingMode.OFF)
  void onGrids(@ForAll long seed) {
    Random random = new Random(seed);
    boolean[] blocks = RandomLevels.cells(random, 7, 0.5);
    boolean[] cells = new boolean[20 * 20];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = i % 20 % 3 == 2 || i / 20 % 3 == 2 || blocks[i / 20 / 3 * 7 + i % 20 / 3];
    }
    assertShortest(NavMesh.fromGrid(20, 20, cells), RandomLevels.floorOf(cells, 20), 0, random);
  }

  private static void assertShortest(NavMesh bare, Geometry floor, int links, Random random) {
    List<Vec3> points = new ArrayList<>();
    Stream.generate(() -> PathShapeTest.anywhere(random))
        .filter(p -> floor.covers(point(p.x(), p.z())))
        .limit(PLACES)
        .forEach(points::add);
    Stream.of(floor.getCoordinates()).forEach(c -> points.add(new Vec3(c.x, 0, c.y)));
    double[][] distance = sightLines(points, floor);
    NavMesh level = bare;
    for (int i = 0; i < links; i++) {
      Link link = new Link(points.get(i), points.get(i + 4), i == 0, 1 + 0.1 * random.nextDouble());
      level = level.with(link);
      double cost = link.cost() * link.from().distanceTo(link.to());
      distance[i][i + 4] = Math.min(distance[i][i + 4], cost);
      distance[i + 4][i] = Math.min(distance[i + 4][i], link.twoWay() ? cost : 1e9);
    }
    for (int via = 0; via < distance.length; via++) {
      for (double[] row : distance) {
        for (int to = 0; to < row.length; to++) {
          row[to] = Math.min(row[to], row[via] + distance[via][to]);
        }
      }
    }
    for (int i = 0; i < PLACES * PLACES; i++) {
      PathQuery query =
          new PathQuery(points.get(i / PLACES), points.get(i % PLACES), 0, PathPlanner.SHORTEST);
      NavPath path = level.findPath(query);
      assertThat(path.isComplete() ? path.cost() : 1e9)
          .as("%s", query)
          .isCloseTo(distance[i / PLACES][i % PLACES], within(1e-4));
    }
  }

  private static double[][] sightLines(List<Vec3> points, Geometry floor) {
    PreparedGeometry inside = PreparedGeometryFactory.prepare(floor.buffer(1e-7, 1));
    double[][] distance = new double[points.size()][points.size()];
    for (int i = 0; i < distance.length; i++) {
      for (int j = 0; j < i; j++) {
        Vec3 a = points.get(i);
        Vec3 b = points.get(j);
        Coordinate[] line = {new Coordinate(a.x(), a.z()), new Coordinate(b.x(), b.z())};
        distance[i][j] = inside.covers(JTS.createLineString(line)) ? a.distanceTo(b) : 1e9;
        distance[j][i] = distance[i][j];
      }
    }
    return distance;
  }
}
