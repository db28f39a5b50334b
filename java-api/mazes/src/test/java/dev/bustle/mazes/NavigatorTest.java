package dev.bustle.mazes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class NavigatorTest {
  private final Maze cube = Mazes.of(MazeSettings.defaults());
  private final MazeNavigator navigator = MazeNavigator.at(cube, cube.start());

  @Provide
  Arbitrary<Maze> mazes() {
    return Mazes.any(3, 4, Arbitraries.doubles().between(0, 1));
  }

  @Property(tries = 60, seed = "4")
  void theExplorerArrivesWithoutAJump(@ForAll("mazes") Maze maze) {
    MazeNavigator walker = MazeNavigator.at(maze, maze.start());
    while (!walker.isAtGoal()) {
      MazeVector position = walker.position();
      MazeVector normal = walker.normal();
      walker.move(MazeController.explorer(), 0.2);

      assertTrue(walker.position().minus(position).length() < 0.22);
      assertTrue(walker.normal().dot(normal) > 0.8);
      assertTrue(walker.walked() < 3 * maze.nodes());
    }
  }

  @Test
  void itStaysOnTheFloorAcrossTheEdgesOfACube() {
    Maze maze = Mazes.of(Mazes.settings(MazeShape.CUBE, 1, 4));
    MazeNavigator walker = MazeNavigator.at(maze, maze.start());
    while (!walker.isAtGoal()) {
      walker.move(MazeController.solver(), 0.07);
      MazeVector at = walker.position();
      assertEquals(
          2, Math.max(Math.abs(at.x()), Math.max(Math.abs(at.y()), Math.abs(at.z()))), 1e-5);
    }
    assertEquals(maze.figures().solutionLength(), walker.walked(), 1e-4);
  }

  @Test
  void oneLongMoveAsksAtEveryNode() {
    List<Integer> asked = new ArrayList<>();
    navigator.move(
        at -> {
          asked.add(at.node());
          return MazeController.solver().choose(at);
        },
        1e6);

    assertThat(asked).isEqualTo(Arrays.stream(cube.solution()).boxed().toList());
  }

  @Test
  void aDirectionPicksAPassageAndTurnsBackInsideOne() {
    int next = cube.stepToGoal(cube.start());
    MazeVector ahead = cube.position(next).minus(navigator.position()).unit();

    navigator.move(at -> at.choiceTowards(ahead.times(-1)), 0.3);
    assertEquals(0, navigator.walked(), "the start is a dead end");
    navigator.move(at -> at.choiceTowards(ahead), 0.3);
    assertThat(navigator.choices()).containsExactly(next, cube.start());
    navigator.move(at -> at.choiceTowards(ahead.times(-1)), 5);
    assertThat(navigator.position()).isEqualTo(cube.position(cube.start()));
    assertEquals(0.6, navigator.walked(), 1e-9);
  }

  @Test
  void aRestoredWalkGoesOnBitForBit() {
    navigator.move(MazeController.explorer(), 17.3);
    MazeNavigator copy = MazeNavigator.at(cube, 0);
    copy.restore(navigator.snapshot());
    long before = copy.hash();
    navigator.move(MazeController.explorer(), 40.1);
    copy.move(MazeController.explorer(), 40.1);

    assertThat(copy.hash()).isEqualTo(navigator.hash()).isNotEqualTo(before);
  }

  @Test
  void misuseIsRefused() {
    assertThatThrownBy(() -> navigator.move(at -> cube.goal(), 1))
        .hasMessageContaining("the choices are");
    assertThatThrownBy(() -> navigator.move(MazeNavigator::node, 1))
        .hasMessageContaining("the choices are");
    assertThatThrownBy(() -> navigator.move(MazeController.solver(), Double.POSITIVE_INFINITY))
        .hasMessageContaining("out of range");
    assertThatThrownBy(() -> navigator.restore(new MazeNavigator.Snapshot(0, cube.goal(), 0, 0)))
        .hasMessageContaining("not a place in this maze");
  }
}
