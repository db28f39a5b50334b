package dev.bustle.navigation.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.navigation.CostArea;
import dev.bustle.navigation.Footprint;
import dev.bustle.navigation.LevelEditor;
import dev.bustle.navigation.Link;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.NavPath;
import dev.bustle.navigation.Obstacle;
import dev.bustle.navigation.PathPlanner;
import dev.bustle.navigation.PathQuery;
import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.mesh.RandomLevels;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CostsAndLinksTest {
  private static final NavMesh FIELD = NavMesh.fromWkt("POLYGON ((0 0, 40 0, 40 40, 0 40, 0 0))");
  private static final NavMesh BANKS =
      NavMesh.fromWkt(
          "MULTIPOLYGON (((0 0, 10 0, 10 10, 0 10, 0 0)), ((12 0, 22 0, 22 10, 12 10, 12 0)))");

  @ParameterizedTest
  @EnumSource
  void aPathCrossesThinMudAndGoesRoundThickMud(PathPlanner planner) {
    PathQuery query = new PathQuery(at(10, 20), at(30, 20), 0.25, planner);
    Footprint mud = Footprint.box(at(18, 14), at(22, 28));
    NavPath through = FIELD.with(new CostArea(mud, 1.5)).findPath(query);
    assertThat(through.length()).isCloseTo(20, within(1e-3));
    assertThat(through.cost()).isCloseTo(22, within(1e-3));
    NavPath round = FIELD.with(new CostArea(mud, 3)).findPath(query);
    assertThat(round.cost()).isCloseTo(10 + 4 + 10, within(1e-3));
  }

  /** Sines of 4/5 and 3/5 on the two sides obey Snell's law for a cost of 4/3. */
  @ParameterizedTest
  @EnumSource
  void aPathBendsAtABorderAsLightDoes(PathPlanner planner) {
    NavMesh beach = FIELD.with(new CostArea(Footprint.box(at(-1, 20), at(41, 41)), 4.0 / 3));
    NavPath path = beach.findPath(new PathQuery(at(5, 11), at(26, 32), 0, planner));
    assertThat(path.points()).hasSize(3);
    assertThat(path.points().get(1).distanceTo(at(17, 20))).isLessThan(1e-3);
    assertThat(path.cost()).isCloseTo(15 + 20, within(1e-3));
  }

  /** It leaves the mud at the critical angle, whose sine is 3/5, and comes back at the same. */
  @ParameterizedTest
  @EnumSource
  void aLaterAreaMakesARoadThatPathsJoin(PathPlanner planner) {
    NavMesh marsh =
        FIELD.with(
            new CostArea(Footprint.box(at(-1, -1), at(41, 41)), 5.0 / 3),
            new CostArea(Footprint.box(at(-1, 20), at(41, 23)), 1));
    NavPath path = marsh.findPath(new PathQuery(at(5, 16), at(35, 16), 0, planner));
    assertThat(path.cost()).isCloseTo(2 * 5 * 5.0 / 3 + 24, within(0.01));
  }

  @ParameterizedTest
  @EnumSource
  void aJumpLeadsOneWayWhileBothEndsAreFree(PathPlanner planner) {
    for (NavMesh level : List.of(BANKS, BANKS.with(new CostArea(corner(), 2)))) {
      LevelEditor editor = level.edit();
      int jump = editor.add(Link.oneWay(at(9, 5), at(13, 5)).withCost(2));
      PathQuery there = new PathQuery(at(5, 2), at(17, 8), 0.25, planner);
      NavPath path = editor.mesh().findPath(there);
      assertThat(path.points()).containsExactly(at(5, 2), at(9, 5), at(13, 5), at(17, 8));
      assertThat(IntStream.range(0, 4).map(i -> path.linkFrom(i).orElse(-1)))
          .containsExactly(-1, jump, -1, -1);
      assertThat(path.cost()).isCloseTo(5 + 8 + 5, within(1e-9));

      NavPath back = editor.mesh().findPath(new PathQuery(at(17, 8), at(5, 8), 0.25, planner));
      assertThat(back.isPartial()).isTrue();
      assertThat(back.length()).isCloseTo(4.75, within(1e-6));
      NavPath beyond = editor.mesh().findPath(new PathQuery(at(5, 5), at(30, 5), 0, planner));
      assertThat(beyond.isPartial()).isTrue();
      assertThat(beyond.length()).isCloseTo(17, within(1e-6));

      int crate = editor.add(new Obstacle(Footprint.circle(at(13, 5), 0.8)));
      assertThat(editor.mesh().findPath(there).isPartial()).isTrue();
      editor.remove(crate);
      assertThat(editor.mesh().findPath(there).isComplete()).isTrue();
      editor.remove(jump);
      assertThat(editor.mesh().findPath(there).isPartial()).isTrue();
    }
  }

  @ParameterizedTest
  @EnumSource
  void aLadderSavesTheWayRoundByTheRamp(PathPlanner planner) {
    var deck = RandomLevels.deck();
    NavMesh level = NavMesh.fromTriangles(deck.xyz(), deck.indices());
    PathQuery up = new PathQuery(at(1, 4), new Vec3(5, 3, 4), 0.25, planner);
    assertThat(level.findPath(up).length()).isGreaterThan(20);
    NavPath climb = level.with(Link.twoWay(new Vec3(3, 3, 4), at(3, 4))).findPath(up);
    assertThat(climb.length()).isCloseTo(2 + 3 + 2, within(1e-6));
  }

  @Test
  void misuseIsRefusedAndChangesNothing() {
    LevelEditor editor = BANKS.edit();
    assertThatThrownBy(() -> editor.add(Link.twoWay(at(5, 5), at(50, 5))))
        .hasMessageContaining("over 1 m from the floor");
    assertThat(editor.remove(0)).isFalse();
    assertThat(editor.mesh()).isSameAs(BANKS);
    assertThatThrownBy(() -> new CostArea(corner(), 0.5)).hasMessageContaining("1 to 1,000");
    assertThatThrownBy(() -> Footprint.box(at(0, 0), new Vec3(5, 5, 0)))
        .hasMessageContaining("no area as seen from above");
    assertThatThrownBy(() -> Footprint.polygon(List.of(at(0, 0), at(1, 1), at(1, 0), at(0, 1))))
        .hasMessageContaining("crosses itself");
    assertThatThrownBy(() -> Footprint.wall(at(0, 0), at(1, 1), 0)).hasMessageContaining("0.02");
    assertThatThrownBy(() -> FIELD.with(new Obstacle(corner())).findPath(at(9, 9), at(8, 8), 11))
        .hasMessageContaining("up to 10.0 m");
  }

  private static Footprint corner() {
    return Footprint.box(at(0, 9), at(1, 10));
  }

  private static Vec3 at(double x, double z) {
    return new Vec3(x, 0, z);
  }
}
