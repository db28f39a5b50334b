package dev.bustle.navigation.mesh;

import static dev.bustle.navigation.mesh.RandomLevels.JTS;
import static dev.bustle.navigation.mesh.RandomLevels.point;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.navigation.level.WktFormat;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.geom.util.AffineTransformation;

/** Point queries against JTS, on yards that are centred so that both use the same coordinates. */
class MeshQueriesTest {
  private static Geometry yard(Random random) {
    return AffineTransformation.translationInstance(-10, -10)
        .transform(RandomLevels.yard(random, 20, 25));
  }

  private static Point anywhere(Random random) {
    return point(24 * random.nextDouble() - 12, 24 * random.nextDouble() - 12);
  }

  @Property(tries = 20, seed = "1", shrinking = ShrinkingMode.OFF)
  void locateClearanceAndWalkMatchJts(@ForAll long seed) {
    Random random = new Random(seed);
    Geometry floor = yard(random);
    Geometry walls = floor.getBoundary();
    TriangleMesh mesh = WktFormat.read(floor.toText());
    for (int i = 0; i < 50; i++) {
      Point p = anywhere(random);
      int t = mesh.locate(p.getX(), 0, p.getY());
      assertThat(t >= 0).isEqualTo(floor.covers(p));
      if (t < 0) {
        continue;
      }
      double limit = i % 2 == 0 ? 1 : Double.POSITIVE_INFINITY;
      assertThat(mesh.clearance(t, p.getX(), p.getY(), limit))
          .isCloseTo(Math.min(limit, walls.distance(p)), within(1e-5));

      Point aim = anywhere(random);
      Geometry hits =
          JTS.createLineString(new Coordinate[] {p.getCoordinate(), aim.getCoordinate()})
              .intersection(walls);
      Spot end = mesh.walk(new Spot(t, p.getX(), p.getY()), aim.getX(), aim.getY());
      assertThat(p.distance(point(end.x(), end.z())))
          .isCloseTo(p.distance(hits.isEmpty() ? aim : hits), within(1e-3));
      assertThat(Locator.squareOutside(mesh, end.triangle(), end.x(), end.z())).isLessThan(1e-18);
    }
  }

  @Property(tries = 20, seed = "2", shrinking = ShrinkingMode.OFF)
  void nearestIsOnTheShrunkenFloor(@ForAll long seed) {
    Random random = new Random(seed);
    Geometry floor = yard(random);
    TriangleMesh mesh = WktFormat.read(floor.toText());
    double radius = random.nextInt(5) == 0 ? 0 : 2 * random.nextDouble();
    // A polygon stands for each arc, so the true answer is bracketed.
    Geometry roomier = floor.buffer(-0.98 * radius, 16);
    Geometry tighter = floor.buffer(-1.02 * radius, 16);
    for (int i = 0; i < 40; i++) {
      Point p = anywhere(random);
      Spot spot = mesh.nearest(p.getX(), 0, p.getY(), radius, t -> true);
      if (spot == null) {
        assertThat(tighter.isEmpty()).isTrue();
        continue;
      }
      Point found = point(spot.x(), spot.z());
      assertThat(floor.getBoundary().distance(found)).isGreaterThan(radius - 1e-5);
      assertThat(mesh.locate(spot.x(), 0, spot.z())).isNotNegative();
      assertThat(p.distance(found))
          .isBetween(
              p.distance(roomier) - 1e-5, tighter.isEmpty() ? 99 : p.distance(tighter) + 1e-5);
    }
  }

  @Test
  void aDiscFitsACorridorOfItsOwnWidthAndNoLess() {
    TriangleMesh mesh = WktFormat.read("POLYGON ((-5 -0.5, 5 -0.5, 5 0.5, -5 0.5, -5 -0.5))");
    Spot spot = mesh.nearest(1, 0, 3, 0.5, t -> true);
    assertThat(new double[] {spot.x(), spot.z()})
        .containsExactly(new double[] {1, 0}, within(1e-9));
    assertThat(mesh.nearest(1, 0, 3, 0.501, t -> true)).isNull();
    assertThat(mesh.nearest(1, 0, 0, 0.1, t -> false)).isNull();
  }
}
