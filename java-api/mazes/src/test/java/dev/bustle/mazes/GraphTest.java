package dev.bustle.mazes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GraphTest {
  private record Link(int from, int to) {}

  @ParameterizedTest
  @CsvSource({
    "TETRAHEDRON, 84, 24",
    "CUBE, 150, 54",
    "OCTAHEDRON, 168, 48",
    "DODECAHEDRON, 372, 192",
    "ICOSAHEDRON, 420, 120",
    "SPHERE, 150, 54"
  })
  void sizeCountsTheNodesAlongAnEdge(MazeShape shape, int outer, int inner) {
    MazeSettings settings = Mazes.settings(shape, 2, 3);
    Maze maze = Mazes.of(settings);

    assertThat(List.of(maze.nodesIn(0), maze.nodesIn(1))).containsExactly(outer, inner);
    assertThat(settings.nodes()).isEqualTo(outer + inner);
  }

  @ParameterizedTest
  @EnumSource
  void everyLayerIsAClosedSurfaceOfLikeCells(MazeShape shape) {
    for (int size : new int[] {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 23}) {
      Maze maze = Mazes.of(Mazes.settings(shape, 1, size));
      Set<Link> unwalked = new HashSet<>();
      for (int node = 0; node < maze.nodes(); node++) {
        assertClockwise(maze, node);
        for (int other : maze.neighbours(node)) {
          assertTrue(unwalked.add(new Link(node, other)));
          assertTrue(indexOf(maze, other, node) >= 0);
          double length = maze.position(node).minus(maze.position(other)).length();
          assertEquals(1, length, 0.45);
        }
      }
      int edges = unwalked.size() / 2;
      int faces = 0;
      for (Link start : List.copyOf(unwalked)) {
        faces += unwalked.contains(start) ? 1 : 0;
        for (Link link = start; unwalked.remove(link); ) {
          int[] around = maze.neighbours(link.to);
          link = new Link(link.to, around[(indexOf(maze, link.to, link.from) + 1) % around.length]);
        }
      }
      assertThat(maze.nodes() - edges + faces).as("size %s", size).isEqualTo(2);
    }
  }

  @ParameterizedTest
  @EnumSource
  void noTwoEdgesCrossSeenFromTheCentre(MazeShape shape) {
    for (int size : new int[] {1, 2, 3, 4, 6}) {
      Maze maze = Mazes.of(Mazes.settings(shape, 1, size));
      List<Link> edges = new ArrayList<>();
      for (int node = 0; node < maze.nodes(); node++) {
        for (int other : maze.neighbours(node)) {
          if (other > node) {
            edges.add(new Link(node, other));
          }
        }
      }
      for (Link a : edges) {
        for (Link b : edges) {
          assertFalse(cross(maze, a, b));
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 7, 12})
  void noNodeOfTheSphereLiesInTheCircleOfATriangle(int size) {
    Maze maze = Mazes.of(Mazes.settings(MazeShape.SPHERE, 1, size));
    for (int node = 0; node < maze.nodes(); node++) {
      MazeVector a = maze.normal(node);
      int[] around = maze.neighbours(node);
      for (int i = 0; i < around.length; i++) {
        MazeVector b = maze.normal(around[i]).minus(a);
        MazeVector outwards = maze.normal(around[(i + 1) % around.length]).minus(a).cross(b).unit();
        for (int other = 0; other < maze.nodes(); other++) {
          assertTrue(maze.normal(other).minus(a).dot(outwards) < 1e-6);
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void linksGoStraightUpAndComeBackDown(MazeShape shape) {
    Maze maze = Mazes.of(Mazes.settings(shape, 5, 1));
    for (int node = 0; node < maze.nodes(); node++) {
      int below = maze.down(node);
      if (below != Maze.NONE) {
        assertEquals(node, maze.up(below));
        assertEquals(maze.layer(node) + 1, maze.layer(below));
        MazeVector rise = maze.position(node).minus(maze.position(below));
        assertTrue(rise.dot(maze.normal(node)) > 0.6);
        assertEquals(
            0, rise.cross(maze.normal(node)).length(), shape == MazeShape.SPHERE ? 0.7 : 1e-4);
      }
    }
    long above = IntStream.range(0, maze.nodes()).filter(n -> maze.up(n) != Maze.NONE).count();
    long below = IntStream.range(0, maze.nodes()).filter(n -> maze.down(n) != Maze.NONE).count();
    assertThat(above).isEqualTo(below).isGreaterThan((maze.nodes() - maze.nodesIn(0)) * 9L / 10);
  }

  private static void assertClockwise(Maze maze, int node) {
    MazeVector north = maze.north(node);
    MazeVector east = north.cross(maze.normal(node));
    assertEquals(1, north.length(), 1e-6);
    assertEquals(1, east.length(), 1e-6);
    double[] bearings =
        Arrays.stream(maze.neighbours(node))
            .mapToObj(other -> maze.position(other).minus(maze.position(node)))
            .mapToDouble(way -> Math.atan2(way.dot(east), way.dot(north)))
            .toArray();
    double turned = 0;
    for (int i = 0; i < bearings.length; i++) {
      turned += (bearings[(i + 1) % bearings.length] - bearings[i] + 2 * Math.PI) % (2 * Math.PI);
    }
    assertThat(turned).isCloseTo(2 * Math.PI, within(1e-6));
  }

  /** Arcs ab and cd cross when the triangles acb, cbd, bda and dac all turn the same way. */
  private static boolean cross(Maze maze, Link one, Link other) {
    int[] ring = {one.from, other.from, one.to, other.to, one.from, other.from};
    double signs = 0;
    for (int i = 0; i < 4; i++) {
      double turn =
          maze.position(ring[i]).cross(maze.position(ring[i + 1])).dot(maze.position(ring[i + 2]));
      signs += Math.abs(turn) < 1e-5 ? 0 : Math.signum(turn);
    }
    return Math.abs(signs) == 4;
  }

  private static int indexOf(Maze maze, int node, int neighbour) {
    return Arrays.stream(maze.neighbours(node)).boxed().toList().indexOf(neighbour);
  }
}
