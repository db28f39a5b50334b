package dev.bustle.mazes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bustle.jobs.JobSystem;
import dev.bustle.support.Hashes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CarvingTest {
  @Provide
  Arbitrary<Maze> mazes() {
    return Mazes.any(5, 9, Arbitraries.doubles().between(0, 1));
  }

  @Provide
  Arbitrary<Maze> easyMazes() {
    return Mazes.any(5, 9, Arbitraries.just(0.0));
  }

  @Property(tries = 300, seed = "1")
  void everyMazeIsPerfectAndSolved(@ForAll("mazes") Maze maze) {
    int[] exits = IntStream.range(0, maze.nodes()).map(n -> maze.passages(n).length).toArray();
    int[] toGoal = Mazes.breadthFirst(maze, maze.goal());

    assertEquals(2 * (maze.nodes() - 1), Arrays.stream(exits).sum());
    assertThat(IntStream.range(0, maze.nodes()).map(maze::distanceToGoal).toArray())
        .isEqualTo(toGoal);
    assertEquals(0, maze.layer(maze.start()));
    assertEquals(maze.layers() - 1, maze.layer(maze.goal()));
    assertThat(maze.figures().solutionLength()).isEqualTo(toGoal[maze.start()]).isPositive();
    assertEquals(Arrays.stream(exits).filter(n -> n == 1).count(), maze.figures().deadEnds());
    assertEquals(Arrays.stream(exits).filter(n -> n > 2).count(), maze.figures().junctions());
  }

  @Property(tries = 60, seed = "2")
  void pathsAndDistancesMatchASearch(@ForAll("mazes") Maze maze, @ForAll int a, @ForAll int b) {
    int from = Math.floorMod(a, maze.nodes());
    int to = Math.floorMod(b, maze.nodes());
    int[] expected = Mazes.breadthFirst(maze, from);
    int[] path = maze.path(from, to);

    assertThat(maze.distancesFrom(from)).isEqualTo(expected);
    assertThat(path).startsWith(from).endsWith(to).hasSize(expected[to] + 1);
    for (int i = 1; i < path.length; i++) {
      assertTrue(maze.isOpen(path[i - 1], path[i]));
    }
  }

  @Property(tries = 100, seed = "3")
  void atDifficultyZeroEachLayerHasOneWayDown(@ForAll("easyMazes") Maze maze) {
    int[] wells =
        IntStream.range(0, maze.nodes()).filter(maze::leadsDown).map(maze::layer).toArray();

    assertThat(wells).isEqualTo(IntStream.range(0, maze.layers() - 1).toArray());
    assertThat(Arrays.stream(maze.solution()).map(maze::layer).toArray()).isSorted();
    assertEquals(0, maze.figures().climbs() + maze.figures().falseDescents());
  }

  @ParameterizedTest
  @CsvSource({"TETRAHEDRON, PRIM", "CUBE, DFS", "DODECAHEDRON, KRUSKAL", "SPHERE, WILSON"})
  void harderMazesDeceiveMore(MazeShape shape, MazeAlgorithm algorithm) {
    MazeSettings settings = Mazes.settings(shape, 3, 4).withAlgorithm(algorithm);
    List<MazeFigures> mild = figures(settings.withDifficulty(0.2));
    List<MazeFigures> hard = figures(settings.withDifficulty(1));

    assertThat(hard).allMatch(figures -> figures.falseDescents() > 0);
    assertThat(hard.stream().filter(figures -> figures.climbs() > 0)).hasSizeGreaterThan(15);
    assertThat(hard.stream().mapToInt(MazeFigures::falseDescents).sum())
        .isGreaterThan(2 * mild.stream().mapToInt(MazeFigures::falseDescents).sum());
  }

  /** Shares on a large square grid: Wilson's is exactly 8/pi^2 (1 - 2/pi), the others known. */
  @ParameterizedTest
  @CsvSource({"DFS, 0.10", "KRUSKAL, 0.306", "PRIM, 0.356", "WILSON, 0.2945"})
  void eachAlgorithmHasItsKnownShareOfDeadEnds(MazeAlgorithm algorithm, double share) {
    Maze maze = Mazes.of(Mazes.settings(MazeShape.CUBE, 1, 130).withAlgorithm(algorithm));

    assertThat((double) maze.figures().deadEnds() / maze.nodes()).isCloseTo(share, within(0.004));
  }

  @Test
  void wilsonDrawsEachOfTheSixteenTreesOfFourNodesAsOften() {
    MazeSettings settings =
        Mazes.settings(MazeShape.TETRAHEDRON, 1, 1).withAlgorithm(MazeAlgorithm.WILSON);
    Map<Long, Integer> counts = new HashMap<>();
    for (int seed = 0; seed < 3200; seed++) {
      counts.merge(Mazes.of(settings.withSeed(seed)).hash(), 1, Integer::sum);
    }

    assertThat(counts.values()).hasSize(16).allMatch(count -> Math.abs(count - 200) < 50);
  }

  @Test
  void theSameSeedGivesTheSameMazeOnAnyThreadsAndAnyJdk() {
    long all = 0;
    try (JobSystem jobs = JobSystem.create(3)) {
      for (MazeShape shape : MazeShape.values()) {
        for (MazeAlgorithm algorithm : MazeAlgorithm.values()) {
          MazeSettings settings =
              Mazes.settings(shape, 4, 5).withAlgorithm(algorithm).withDifficulty(0.5);
          long hash = Maze.generate(jobs, settings).hash();
          assertThat(hash)
              .isEqualTo(Mazes.of(settings).hash())
              .isNotEqualTo(Mazes.of(settings.withSeed(1)).hash());
          all = Hashes.mix(all, hash);
        }
      }
    }
    assertThat(all).isEqualTo(-7165195662280637854L);
  }

  @Test
  void whatIsOutOfRangeIsRefused() {
    MazeSettings settings = MazeSettings.defaults();
    Maze maze = Mazes.of(settings);

    assertThatThrownBy(() -> Mazes.of(Mazes.settings(MazeShape.DODECAHEDRON, 200, 2000)))
        .isInstanceOf(MazeException.class)
        .hasMessageContaining("the limit is 4,000,000");
    assertThatThrownBy(() -> settings.withSize(0))
        .hasMessage("The size is 0, but must be from 1 to 2000.");
    assertThatThrownBy(() -> settings.withLayers(201)).hasMessageContaining("1 to 200");
    assertThatThrownBy(() -> settings.withDifficulty(Double.NaN)).hasMessageContaining("0 to 1");
    assertThatThrownBy(() -> maze.position(Maze.NONE)).hasMessageContaining("nodes 0 to 497");
    assertThatThrownBy(() -> maze.nodesIn(3)).hasMessageContaining("layers 0 to 2");
  }

  private static List<MazeFigures> figures(MazeSettings settings) {
    return IntStream.range(0, 20).mapToObj(i -> Mazes.of(settings.withSeed(i)).figures()).toList();
  }
}
