package dev.bustle.navigation.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.NavPath;
import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.mesh.RandomLevels;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;

class PathCasesTest {
  /** Two rooms, joined by a door of 1 m at z = 2 and one of 3 m at z = 16. */
  private static final String DOORS =
      "POLYGON ((0 0, 10 0, 10 2, 11 2, 11 0, 21 0, 21 20, 11 20, 11 19, 10 19, 10 20, 0 20, 0 0),"
          + " (10 3, 11 3, 11 16, 10 16, 10 3))";

  private static Vec3 at(double x, double z) {
    return new Vec3(x, 0, z);
  }

  private static Vec3 end(NavPath path) {
    return path.points().get(path.points().size() - 1);
  }

  @Test
  void largeTrianglesBesideSmallOnesGiveAStraightLine() {
    var floor =
        RandomLevels.quads(
            new double[] {
              0, 0, 0, 50, 0, 0, 50, 0, 50, 0, 0, 50, // large
              50, 0, 0, 51, 0, 0, 51, 0, 1, 50, 0, 1, // small
              50, 0, 1, 51, 0, 1, 51, 0, 2, 50, 0, 2, // small
              50, 0, 2, 51, 0, 2, 51, 0, 50, 50, 0, 50, // thin
              51, 0, 0, 99, 0, 0, 99, 0, 50, 51, 0, 50 // large
            });
    NavMesh level = NavMesh.fromTriangles(floor.xyz(), floor.indices());
    assertThat(level.findPath(at(3, 1), at(90, 4), 0.25).points())
        .containsExactly(at(3, 1), at(90, 4));
  }

  @Test
  void aWideAgentTakesTheFarDoor() {
    NavMesh level = NavMesh.fromWkt(DOORS);
    assertThat(level.findPath(at(5, 2.5), at(16, 2.5), 0.5).length()).isEqualTo(11);

    NavPath wide = level.findPath(at(5, 2.5), at(16, 2.5), 1);
    double toCorner = Math.hypot(5, 13.5);
    double arc = Math.atan2(13.5, 5) + Math.asin(1 / toCorner);
    double exact = 2 * (Math.sqrt(toCorner * toCorner - 1) + arc) + 1;
    assertThat(wide.isComplete()).isTrue();
    assertThat(wide.length()).isBetween(exact, exact + 0.04);
  }

  @Test
  void aGoalThatIsWalledOffOrOffTheFloorGivesTheNearestPoint() {
    NavMesh level = NavMesh.fromWkt(DOORS);
    NavPath tooWide = level.findPath(at(5, 9), at(16, 9), 2);
    assertThat(tooWide.isComplete()).isFalse();
    assertThat(end(tooWide).distanceTo(at(8, 9))).isLessThan(1e-6);

    NavPath outside = level.findPath(at(5, 9), at(40, 9), 0.25);
    assertThat(outside.isComplete()).isFalse();
    assertThat(end(outside).distanceTo(at(20.75, 9))).isLessThan(1e-6);

    NavPath inAWall = level.findPath(at(10.5, 9), at(5, 9), 0.25);
    assertThat(inAWall.isEmpty()).isTrue();
    assertThat(inAWall.isComplete()).isFalse();
  }

  @Test
  void aLevelInMapCoordinatesGivesTheSamePath() throws ParseException {
    double east = 5_700_000;
    NavMesh far =
        NavMesh.fromWkt(
            AffineTransformation.translationInstance(east, east)
                .transform(new WKTReader().read(DOORS))
                .toText());
    assertThat(far.findPath(at(east + 5, east + 8), at(east + 16, east + 7), 0.3).length())
        .isEqualTo(NavMesh.fromWkt(DOORS).findPath(at(5, 8), at(16, 7), 0.3).length());
  }

  @Test
  void aPathToTheFloorAboveClimbsTheRamp() {
    var deck = RandomLevels.deck();
    NavMesh level = NavMesh.fromTriangles(deck.xyz(), deck.indices());
    NavPath path = level.findPath(new Vec3(5, 0, 4), new Vec3(5, 3, 4), 0);
    assertThat(path.points())
        .containsExactly(
            new Vec3(5, 0, 4),
            new Vec3(10, 0, 2),
            new Vec3(14, 1.5, 2),
            new Vec3(14, 1.5, 3),
            new Vec3(10, 3, 3 + 4 / 9.0),
            new Vec3(5, 3, 4));
    NavPath wide = level.findPath(new Vec3(5, 0, 4), new Vec3(5, 3, 4), 0.9);
    assertThat(wide.isComplete()).isTrue();
    assertThat(end(wide).y()).isCloseTo(3, within(1e-6));
    assertThat(wide.points()).extracting(p -> Math.round(p.y() * 1e4)).isSorted();
  }

  @Test
  void unusableArgumentsAreRefused() {
    NavMesh level = NavMesh.fromWkt(DOORS);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> level.findPath(at(Double.NaN, 1), at(2, 2), 0))
        .withMessageContaining("NaN");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> level.findPath(at(1, 1), at(2, 2), -1))
        .withMessageContaining("radius is -1");
    assertThat(level.findPath(at(1, 1), at(2, 2), 1e9).isEmpty()).isTrue();
  }
}
