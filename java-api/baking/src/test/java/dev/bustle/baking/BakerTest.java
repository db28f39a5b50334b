package dev.bustle.baking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.navigation.Footprint;
import dev.bustle.navigation.LevelEditor;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.NavPath;
import dev.bustle.navigation.Obstacle;
import dev.bustle.navigation.PathPlanner;
import dev.bustle.navigation.PathQuery;
import dev.bustle.navigation.Regions;
import dev.bustle.navigation.Vec3;
import dev.bustle.testing.Places;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class BakerTest {
  private static final BakeSettings PERSON = BakeSettings.defaults();

  @Test
  void aFloorInMapCoordinatesKeepsItsPlace() {
    NavMesh level = new Blocks().ramp(5.7e6, 120, 4e5, 5.7e6 + 20, 120, 4e5 + 10).bake(PERSON);
    assertThat(level.min().distanceTo(new Vec3(5.7e6, 120, 4e5))).isLessThan(1e-4);
    assertThat(level.max().distanceTo(new Vec3(5.7e6 + 20, 120, 4e5 + 10))).isLessThan(1e-4);
    assertThat(level.triangleCount()).isEqualTo(2);
  }

  @Test
  void theSlopeDecidesWhetherARampIsClimbed() {
    double top = 4 * Math.tan(Math.toRadians(30));
    Blocks hill =
        new Blocks().ramp(0, 0, 0, 3, 0, 3).ramp(3, 0, 0, 7, top, 3).ramp(7, top, 0, 10, top, 3);
    Vec3 summit = new Vec3(9, top, 1.5);
    assertThat(walk(hill.bake(PERSON.withSlope(30).withStep(0)), summit, 0.25).length())
        .isCloseTo(2 + Math.hypot(4, top) + 2, within(0.1));
    assertThat(walk(hill.bake(PERSON.withSlope(29)), summit, 0.25).isPartial()).isTrue();
  }

  @Test
  void theStepDecidesWhetherStairsAreClimbed() {
    Blocks stairs = new Blocks().ramp(0, 0, 0, 3, 0, 3);
    for (int i = 1; i <= 10; i++) {
      stairs.box(2.6 + 0.4 * i, 0, 0, 10, 0.25 * i, 3);
    }
    Vec3 landing = new Vec3(9, 2.5, 1.5);
    NavPath up = walk(stairs.bake(PERSON.withStep(0.25)), landing, 0.25);
    assertThat(up.isComplete()).isTrue();
    assertThat(up.points().get(up.points().size() - 1).y()).isCloseTo(2.5, within(0.02));
    assertThat(walk(stairs.bake(PERSON.withStep(0.2)), landing, 0.25).isPartial()).isTrue();
  }

  @Test
  void theHeightDecidesWhetherABridgeIsPassedUnder() {
    Blocks bridge = new Blocks().ramp(0, 0, 0, 10, 0, 3).box(4, 2, -2, 6, 2.3, 5);
    NavMesh level = bridge.bake(PERSON.withHeight(2));
    assertThat(walk(level, new Vec3(9, 0, 1.5), 0.25).length()).isCloseTo(8, within(1e-6));
    assertThat(level.nearest(new Vec3(5, 2.5, 1), 0).orElseThrow().y())
        .isCloseTo(2.3, within(0.02));
    assertThat(walk(bridge.bake(PERSON.withHeight(2.1)), new Vec3(9, 0, 1.5), 0).isPartial())
        .isTrue();
  }

  @Test
  void theRadiusDropsNarrowFloorAndLeavesTheRestWhole() {
    Blocks plank =
        new Blocks().ramp(0, 0, 0, 3, 0, 3).ramp(3, 0, 1.1, 7, 0, 1.9).ramp(7, 0, 0, 10, 0, 3);
    Vec3 across = new Vec3(9, 0, 1.5);
    NavMesh slim = plank.bake(PERSON.withRadius(0.4));
    assertThat(walk(slim, across, 0.39).isComplete()).isTrue();
    assertThat(walk(slim, across, 0.41).isPartial()).isTrue();
    NavMesh stout = plank.bake(PERSON.withRadius(0.6));
    assertThat(walk(stout, across, 0).isPartial()).isTrue();
    assertThat(stout.area()).isCloseTo(18, within(0.5));
  }

  /** The exact level says who gets where, for bodies two cells slimmer and stouter. */
  @Property(tries = 8, seed = "1", shrinking = ShrinkingMode.OFF)
  void wallsOfAnyAngleStandWhereTheyDo(@ForAll long seed) {
    Random random = new Random(seed);
    double rise = random.nextInt(2) * 4 * random.nextDouble();
    Blocks blocks = new Blocks().ramp(0, 0, 0, 16, rise, 16);
    LevelEditor editor = NavMesh.fromWkt("POLYGON ((0 0, 16 0, 16 16, 0 16, 0 0))").edit();
    for (int i = 0; i < 10; i++) {
      Vec3 from = new Vec3(1 + 14 * random.nextDouble(), 0, 1 + 14 * random.nextDouble());
      Vec3 to = new Vec3(from.x() + random.nextInt(-6, 7), 0, from.z() + random.nextInt(-6, 7));
      Footprint wall = Footprint.wall(from, to, 0.02 + 0.3 * random.nextDouble());
      blocks.prism(wall, -1, 9);
      editor.add(new Obstacle(wall));
    }
    NavMesh exact = editor.mesh();
    NavMesh level = blocks.bake(PERSON);
    Regions baked = level.regions(0.4);
    Regions slim = exact.regions(0.25);
    Regions stout = exact.regions(0.75);
    for (int i = 0; i < 200; i++) {
      Vec3 a = exact.randomPoint(0.75, random).orElseThrow();
      Vec3 b = exact.randomPoint(0.75, random).orElseThrow();
      Vec3 onRamp = new Vec3(a.x(), a.x() * rise / 16, a.z());
      assertThat(level.nearest(onRamp, 0).orElseThrow().distanceTo(onRamp)).isLessThan(0.12);
      assertThat(level.clearance(onRamp, 9)).isCloseTo(exact.clearance(a, 9), within(0.35));
      assertThat(baked.at(a) == baked.at(b))
          .isIn(slim.at(a) == slim.at(b), stout.at(a) == stout.at(b));
    }
  }

  @Test
  void theDungeonsStairsLeadUnderItsOwnHall() {
    NavMesh dungeon = NavMesh.load(Places.publicData("recast/dungeon.obj"));
    Random random = new Random(1);
    Vec3 hall = dungeon.nearest(new Vec3(20, 10, -30), 0.25).orElseThrow();
    double lowest = hall.y();
    double highest = hall.y();
    for (int i = 0; i < 100; i++) {
      Vec3 goal = dungeon.randomPointNear(hall, 200, 0.25, random).orElseThrow();
      NavPath fast = dungeon.findPath(hall, goal, 0.25);
      NavPath best = dungeon.findPath(new PathQuery(hall, goal, 0.25, PathPlanner.SHORTEST));
      assertThat(fast.isComplete() && best.isComplete()).isTrue();
      assertThat(best.length()).isBetween(hall.distanceTo(goal) - 1e-6, 1.01 * fast.length());
      lowest = Math.min(lowest, goal.y());
      highest = Math.max(highest, goal.y());
    }
    assertThat(lowest).isLessThan(1);
    assertThat(highest).isGreaterThan(15);
  }

  @Test
  void whatCannotBeBakedIsRefusedWithTheCause() {
    assertThatThrownBy(() -> new Blocks().ramp(0, 0, 5, 5, 0, 0).bake(PERSON))
        .hasMessageContaining("floors face upwards");
    assertThatThrownBy(() -> new Blocks().ramp(0, 0, 0, 5000, 0, 5000).bake(PERSON))
        .hasMessageContaining("over the limit of 16,000,000")
        .hasMessageContaining("in metres");
    Blocks pile = new Blocks();
    for (int i = 0; i < 300; i++) {
      pile.ramp(0, i, 0, 100, i, 100);
    }
    assertThatThrownBy(() -> pile.bake(PERSON)).hasMessageContaining("samples of faces");
    assertThatThrownBy(() -> Baker.bake(new double[9], new int[] {0, 1, 3}, PERSON))
        .hasMessageContaining("uses vertex 3");
    assertThatThrownBy(() -> PERSON.withSlope(Double.NaN)).hasMessageContaining("slope of NaN");
  }

  private static NavPath walk(NavMesh level, Vec3 goal, double radius) {
    return level.findPath(new Vec3(1, 0, 1.5), goal, radius);
  }
}
