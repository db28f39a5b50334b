package dev.bustle.navigation.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.navigation.Footprint;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Obstacle;
import dev.bustle.navigation.RayCast;
import dev.bustle.navigation.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RaysAndRandomPointsTest {
  private static final Vec3 NOWHERE = new Vec3(0, 0, 0);

  /** Rooms of 4 m and 15 m by 10 m. */
  private static final NavMesh ROOMS =
      NavMesh.fromWkt("POLYGON ((0 0, 20 0, 20 10, 0 10, 0 0))")
          .with(new Obstacle(Footprint.wall(at(4.5, 0), at(4.5, 10), 1)));

  private final Random random = new Random(1);

  @Test
  void aRayStopsAtTheFirstWall() {
    assertThat(ROOMS.rayCast(at(1, 2), at(13, 6)))
        .isEqualTo(new RayCast(true, at(4, 3), new Vec3(-1, 0, 0)));
    assertThat(ROOMS.rayCast(at(6, 1), at(20, 9)))
        .isEqualTo(new RayCast(false, at(20, 9), NOWHERE));
    assertThat(ROOMS.rayCast(at(4.5, 5), at(9, 5)))
        .isEqualTo(new RayCast(true, at(4.5, 5), NOWHERE));
  }

  @Test
  void aRayFollowsItsOwnFloor() {
    var deck = RandomLevels.deck();
    NavMesh level = NavMesh.fromTriangles(deck.xyz(), deck.indices());
    assertThat(level.rayCast(at(5, 4), at(5, 9)).isBlocked()).isFalse();
    assertThat(level.rayCast(new Vec3(5, 3, 4), at(5, 9)).end()).isEqualTo(new Vec3(5, 3, 5));
    assertThat(level.rayCast(at(5, 1), at(12, 1)).end().y()).isCloseTo(0.75, within(1e-6));
  }

  @Test
  void randomPointsAreEvenWhereTheAgentFits() {
    List<Vec3> points = many(() -> ROOMS.randomPoint(1, random));
    assertThat(points).allMatch(p -> ROOMS.clearance(p, 1) >= 1);
    assertThat(points.stream().filter(p -> p.x() < 4).count() / 4000.0)
        .isCloseTo(2.0 / (2 + 13), within(0.02));
    assertThat(points.stream().filter(p -> p.z() < 3).count() / 4000.0)
        .isCloseTo(0.25, within(0.02));
    assertThat(ROOMS.randomPoint(5, random).orElseThrow().z()).isCloseTo(5, within(1e-6));
    assertThat(ROOMS.randomPoint(5.1, random)).isEmpty();
  }

  @Test
  void randomPointsNearAPlaceCanBeWalkedTo() {
    assertThat(many(() -> ROOMS.randomPointNear(at(3, 5), 100, 0.25, random)))
        .allMatch(p -> p.x() <= 3.75);
    List<Vec3> near = many(() -> ROOMS.randomPointNear(at(12, 5), 2, 0.25, random));
    assertThat(near).allMatch(p -> p.distanceTo(at(12, 5)) <= 2);
    assertThat(near.stream().filter(p -> p.distanceTo(at(12, 5)) < 1).count() / 4000.0)
        .isCloseTo(0.25, within(0.02));
    assertThat(ROOMS.randomPointNear(at(4.5, 5), 2, 0, random)).isEmpty();
  }

  @Test
  void aLevelThatIsAllCoveredHasNoPlaces() {
    NavMesh covered = ROOMS.with(new Obstacle(Footprint.circle(at(0, 0), 1e6)));
    assertThat(covered.area()).isZero();
    assertThat(covered.randomPoint(0, random)).isEmpty();
    assertThat(covered.nearest(at(1e9, 5), 0)).isEmpty();
    assertThat(covered.findPath(at(1, 1), at(2, 2), 0).isEmpty()).isTrue();
  }

  private static List<Vec3> many(Supplier<Optional<Vec3>> picker) {
    return Stream.generate(picker).limit(4000).map(Optional::orElseThrow).toList();
  }

  private static Vec3 at(double x, double z) {
    return new Vec3(x, 0, z);
  }
}
