package dev.bustle.navigation.mesh;

import static dev.bustle.navigation.mesh.MeshChecks.assertCovers;
import static dev.bustle.navigation.mesh.MeshChecks.assertDelaunayWithNoInnerVertex;
import static dev.bustle.navigation.mesh.RandomLevels.box;
import static dev.bustle.navigation.mesh.RandomLevels.quads;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.navigation.LevelException;
import dev.bustle.navigation.level.GridLevel;
import dev.bustle.navigation.level.WktFormat;
import dev.bustle.navigation.mesh.RandomLevels.Soup;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.AffineTransformation;

class MeshBuilderTest {
  private static TriangleMesh build(Soup soup) {
    return MeshBuilder.fromLooseTriangles(soup.xyz(), soup.indices());
  }

  @Property(tries = 12, seed = "1", shrinking = ShrinkingMode.OFF)
  void tiledPolygonsLeaveNoSeam(@ForAll long seed) {
    Random random = new Random(seed);
    Geometry floor =
        AffineTransformation.translationInstance(random.nextBoolean() ? 5_700_000 : 0, 0)
            .transform(RandomLevels.yard(random, 60, 250));
    TriangleMesh mesh = WktFormat.read(floor.toText());
    assertCovers(mesh, floor);
    assertDelaunayWithNoInnerVertex(mesh);
  }

  @Property(tries = 30, seed = "2", shrinking = ShrinkingMode.OFF)
  void gridsKeepTheirCells(@ForAll long seed) {
    Random random = new Random(seed);
    boolean[] cells = RandomLevels.cells(random, 16, 0.6 * random.nextDouble());
    Geometry floor = RandomLevels.floorOf(cells, 16);
    TriangleMesh mesh = GridLevel.build(16, 16, cells);
    assertCovers(mesh, floor);
    assertDelaunayWithNoInnerVertex(mesh);
    assertThat(IntStream.range(0, mesh.triangleCount()).map(mesh::island).distinct())
        .hasSize(floor.getNumGeometries());
  }

  @Property(tries = 10, seed = "3", shrinking = ShrinkingMode.OFF)
  void aPlanarSlopeLosesItsInnerVertices(@ForAll long seed) {
    Soup slope = RandomLevels.terrain(new Random(seed), 12, 0.1, (x, z) -> 0.3 * x - 0.2 * z);
    TriangleMesh mesh = build(slope);
    assertCovers(mesh, slope.floor());
    assertDelaunayWithNoInnerVertex(mesh);
  }

  @Property(tries = 10, seed = "4", shrinking = ShrinkingMode.OFF)
  void hillsKeepTheirHeights(@ForAll long seed) {
    Soup hills = RandomLevels.terrain(new Random(seed), 12, 0.1, RandomLevels::hills);
    TriangleMesh mesh = build(hills);
    assertCovers(mesh, hills.floor());
    assertThat(mesh.isFlat()).isFalse();
    assertThat(mesh.isLayered()).isFalse();
    for (int i = 0; i < hills.indices().length; i += 3) {
      double[] centre = new double[3];
      for (int k = 0; k < 9; k++) {
        centre[k % 3] += hills.xyz()[3 * hills.indices()[i + k / 3] + k % 3] / 3;
      }
      double x = centre[0] - mesh.originX();
      double z = centre[2] - mesh.originZ();
      assertThat(mesh.heightAt(mesh.locate(x, 0, z), x, z) + mesh.originY())
          .isCloseTo(centre[1], within(0.005));
    }
  }

  @Test
  void looseQuadsWithTJunctionsAndGapsBecomeOneRectangle() {
    TriangleMesh mesh =
        build(
            quads(
                new double[] {
                  0,
                  0,
                  0,
                  4,
                  0,
                  0,
                  4,
                  0,
                  6,
                  0,
                  0,
                  6, // one tall quad
                  4.0004,
                  0,
                  0,
                  8,
                  0,
                  0,
                  8,
                  0,
                  1,
                  4.0003,
                  0.0002,
                  1, // and three beside it
                  4,
                  0,
                  1,
                  4,
                  0,
                  3,
                  8,
                  0,
                  3,
                  8,
                  0,
                  1, // wound the other way
                  3.9996,
                  0,
                  3,
                  8,
                  0,
                  3,
                  8,
                  0,
                  6,
                  4,
                  0,
                  6.0005, // overlapping a little
                  0,
                  0,
                  0,
                  0,
                  0,
                  6,
                  0,
                  2,
                  6,
                  0,
                  2,
                  0, // an upright wall
                  0,
                  0,
                  0,
                  0,
                  0,
                  6,
                  4,
                  0,
                  6,
                  4,
                  0,
                  0 // the back of the first
                }));
    assertCovers(mesh, box(0, 0, 8, 6));
    assertThat(mesh.triangleCount()).isEqualTo(2);
  }

  @Property(tries = 4, seed = "5", shrinking = ShrinkingMode.OFF)
  void tilesCopeWithHolesThatTouch(@ForAll long seed) {
    Geometry floor = RandomLevels.floorOf(RandomLevels.cells(new Random(seed), 36, 0.25), 36);
    assertCovers(WktFormat.read(floor.toText()), floor);
  }

  @Test
  void aCurveFinerThanFloatsLeavesNoCrack() {
    Geometry speck = RandomLevels.point(9000, 0).buffer(20, 1000);
    TriangleMesh mesh = WktFormat.read(speck.union(box(-9000, -1, 9000, 1)).toText());
    MeshChecks.assertSound(mesh);
    assertThat(RegionMap.of(mesh, 0).count()).isEqualTo(1);
  }

  @Test
  void floorsAboveOneAnotherStayApart() {
    TriangleMesh mesh = build(RandomLevels.deck());
    MeshChecks.assertSound(mesh);
    double x = 5 - mesh.originX();
    double z = 3.5 - mesh.originZ();
    int ground = mesh.locate(x, 1 - mesh.originY(), z);
    int deck = mesh.locate(x, 2 - mesh.originY(), z);
    assertThat(mesh.isLayered()).isTrue();
    assertThat(mesh.island(ground)).isEqualTo(mesh.island(deck));
    assertThat(mesh.heightAt(deck, x, z) - mesh.heightAt(ground, x, z)).isCloseTo(3, within(1e-6));
    assertThat(mesh.clearance(ground, x, z, 9)).isCloseTo(3.5, within(1e-6));
    assertThat(mesh.clearance(deck, x, z, 9)).isCloseTo(0.5, within(1e-6));
    Spot besideTheDeck = mesh.nearest(x, 3 - mesh.originY(), z - 1, 0.25, t -> true);
    assertThat(besideTheDeck.z() + mesh.originZ()).isCloseTo(3.25, within(1e-6));
  }

  @Test
  void theMeshIsTheSameEverywhere() {
    TriangleMesh mesh = GridLevel.build(40, 40, RandomLevels.cells(new Random(5), 40, 0.2));
    assertThat(mesh.fingerprint()).isEqualTo(-3141656445690146997L);
  }

  @Test
  void badTrianglesAreRefusedWithTheCause() {
    double[] xyz = {
      0, 0, 0, 4, 0, 0, 0, 0, 4, 1, 0, 1, 9, 0, 1, 1, 0, 9, Double.NaN, 0, 0, 4e4, 0, 0
    };
    assertRefused(xyz, new int[] {0, 1}, "three indices");
    assertRefused(xyz, new int[] {}, "no walkable floor");
    assertRefused(xyz, new int[] {0, 1, 1}, "no walkable floor");
    assertRefused(xyz, new int[] {0, 1, 8}, "uses vertex 8");
    assertRefused(xyz, new int[] {0, 1, 6}, "NaN");
    assertRefused(xyz, new int[] {0, 2, 7}, "32,000 m");
    assertRefused(xyz, new int[] {0, 1, 2, 3, 4, 5}, "overlaps itself");
    assertRefused(xyz, new int[3 * Limits.MAX_TRIANGLES + 3], "4,000,000 triangles");
  }

  private static void assertRefused(double[] xyz, int[] indices, String cause) {
    assertThatThrownBy(() -> MeshBuilder.fromLooseTriangles(xyz, indices))
        .isInstanceOf(LevelException.class)
        .hasMessageContaining(cause);
  }
}
