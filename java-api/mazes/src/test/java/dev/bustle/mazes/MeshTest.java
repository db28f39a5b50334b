package dev.bustle.mazes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSafetyException;
import dev.bustle.jobs.JobSystem;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MeshTest {
  private final JobSystem jobs = JobSystem.create(2);

  @AfterEach
  void close() {
    jobs.close();
  }

  @ParameterizedTest
  @EnumSource
  void eachLayerIsOneClosedSurfaceThatFacesOutwards(MazeShape shape) {
    Maze maze = Mazes.of(Mazes.settings(shape, 3, 1).withDifficulty(1));
    for (int layer = 0; layer < maze.layers(); layer++) {
      MazeMesh mesh = MazeMesh.build(jobs, maze, layer);
      List<List<MazeVector>> triangles = new ArrayList<>();
      for (int i = 0; i < 3 * mesh.triangleCount(); i += 3) {
        int vertex = mesh.triangles().get(i);
        MazeVector a = at(mesh.positions(), vertex);
        MazeVector b = at(mesh.positions(), mesh.triangles().get(i + 1));
        MazeVector c = at(mesh.positions(), mesh.triangles().get(i + 2));
        triangles.add(List.of(a, b, c));
        MazeVector facing = b.minus(a).cross(c.minus(a)).unit();
        assertTrue(facing.dot(at(mesh.normals(), vertex)) > 0.5);
        if (mesh.surface(vertex) == MazeSurface.FLOOR
            || mesh.surface(vertex) == MazeSurface.WALL_TOP) {
          assertTrue(facing.dot(maze.normal(mesh.node(vertex))) > 0.7);
        }
      }
      assertClosed(triangles);
    }
  }

  @Test
  void wellsAndLightsMarkTheWaysDownAndUp() {
    Maze maze = Mazes.of(MazeSettings.defaults().withDifficulty(1));
    MazeMesh mesh = MazeMesh.build(jobs, maze, 1);
    int[] nodes = IntStream.range(maze.firstNode(1), maze.firstNode(2)).toArray();

    assertThat(nodesWith(mesh, MazeSurface.WELL))
        .isNotEmpty()
        .isEqualTo(IntStream.of(nodes).filter(maze::leadsDown).toArray());
    assertThat(nodesWith(mesh, MazeSurface.LIGHT))
        .isNotEmpty()
        .isEqualTo(IntStream.of(nodes).filter(maze::leadsUp).toArray());
  }

  @ParameterizedTest
  @EnumSource
  void aLineBetweenNeighboursMeetsAWallUnlessThereIsAPassage(MazeShape shape) {
    Maze maze = Mazes.of(Mazes.settings(shape, 1, 3));
    MazeMesh mesh = MazeMesh.build(jobs, maze, 0);
    Set<List<Integer>> blocked = new HashSet<>();
    for (int i = 0; i < 3 * mesh.triangleCount(); i += 3) {
      int vertex = mesh.triangles().get(i);
      int node = mesh.node(vertex);
      MazeVector eye = maze.position(node).plus(maze.normal(node).times(0.1));
      List<MazeVector> corners =
          IntStream.range(i, i + 3)
              .mapToObj(k -> at(mesh.positions(), mesh.triangles().get(k)).minus(eye))
              .toList();
      for (int other : maze.neighbours(node)) {
        MazeVector way = maze.position(other).minus(maze.position(node));
        MazeVector level = way.minus(maze.normal(node).times(way.dot(maze.normal(node))));
        if (IntStream.range(0, 3)
            .allMatch(k -> corners.get(k).cross(corners.get((k + 1) % 3)).dot(level) <= 0)) {
          blocked.add(List.of(node, other));
        }
      }
    }
    for (int node = 0; node < maze.nodes(); node++) {
      for (int other : maze.neighbours(node)) {
        assertEquals(!maze.isOpen(node, other), blocked.contains(List.of(node, other)));
      }
    }
  }

  @Test
  void theMeshBelongsToItsJobUntilThatIsCompleted() {
    Maze maze = Mazes.of(MazeSettings.defaults());
    MazeMesh mesh = MazeMesh.schedule(jobs, maze, 0, JobHandle.NONE);

    assertThatThrownBy(mesh::positions).isInstanceOf(JobSafetyException.class);
    mesh.handle().complete();
    try (JobSystem alone = JobSystem.create(1)) {
      assertEquals(MazeMesh.build(alone, maze, 0).positions(), mesh.positions());
    }
  }

  @Test
  void theObjHoldsEachLayerAsAClosedObject(@TempDir Path folder) throws IOException {
    Maze maze = Mazes.of(Mazes.settings(MazeShape.SPHERE, 2, 2));
    maze.save(folder.resolve("maze.OBJ"));
    String[] objects = Files.readString(folder.resolve("maze.OBJ")).split("\no ", -1);

    assertThat(objects).hasSize(3);
    List<String> points = new ArrayList<>();
    for (int layer = 0; layer < 2; layer++) {
      List<List<String>> triangles = new ArrayList<>();
      for (String line : objects[layer + 1].lines().toList()) {
        if (line.startsWith("v ")) {
          points.add(line);
        } else if (line.startsWith("f ")) {
          String[] words = line.split("(//\\d+)? |//\\d+$", -1);
          triangles.add(
              IntStream.of(1, 2, 3)
                  .mapToObj(i -> points.get(Integer.parseInt(words[i]) - 1))
                  .toList());
        }
      }
      assertThat(triangles).hasSize(MazeMesh.build(jobs, maze, layer).triangleCount());
      assertClosed(triangles);
    }
  }

  @Test
  void aLayerPastTheLimitIsRefused(@TempDir Path folder) {
    Maze maze = Mazes.of(Mazes.settings(MazeShape.CUBE, 1, 130));

    assertThatThrownBy(() -> MazeMesh.build(jobs, maze, 0))
        .hasMessageContaining("Layer 0 has 101,400 nodes, and the limit for a mesh is 100,000");
    assertThatThrownBy(() -> maze.save(folder.resolve("a.obj"))).isInstanceOf(MazeException.class);
    assertThat(folder).isEmptyDirectory();
  }

  /** Each edge is walked once in each direction, and Euler's formula says that it is a ball. */
  private static <P> void assertClosed(List<List<P>> triangles) {
    Set<List<P>> edges = new HashSet<>();
    Set<P> points = new HashSet<>();
    for (List<P> triangle : triangles) {
      points.addAll(triangle);
      for (int i = 0; i < 3; i++) {
        assertTrue(edges.add(List.of(triangle.get(i), triangle.get((i + 1) % 3))));
      }
    }
    assertTrue(edges.stream().allMatch(edge -> edges.contains(List.of(edge.get(1), edge.get(0)))));
    assertEquals(2, points.size() - edges.size() / 2 + triangles.size());
  }

  private static int[] nodesWith(MazeMesh mesh, MazeSurface surface) {
    return IntStream.range(0, mesh.vertexCount())
        .filter(vertex -> mesh.surface(vertex) == surface)
        .map(mesh::node)
        .distinct()
        .toArray();
  }

  private static MazeVector at(FloatBuffer values, int vertex) {
    return new MazeVector(
        values.get(3 * vertex), values.get(3 * vertex + 1), values.get(3 * vertex + 2));
  }
}
