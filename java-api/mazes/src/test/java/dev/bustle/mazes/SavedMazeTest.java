package dev.bustle.mazes;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.jobs.JobSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SavedMazeTest {
  /** Version 1, which every later release must open. */
  private static final String TETRAHEDRON =
      """
      {"version": 1, "start": 0, "goal": 3,
      "passages": [[0,1],[1,2],[2,3]],
      "nodes": [
      {"layer":0,"position":[0.2,0.2,0.2],"normal":[0.577,0.577,0.577],"neighbours":[1,3,2],"up":null,"down":null},
      {"layer":0,"position":[0.2,-0.2,-0.2],"normal":[0.577,-0.577,-0.577],"neighbours":[0,2,3],"up":null,"down":null},
      {"layer":0,"position":[-0.2,0.2,-0.2],"normal":[-0.577,0.577,-0.577],"neighbours":[0,3,1],"up":null,"down":null},
      {"layer":0,"position":[-0.2,-0.2,0.2],"normal":[-0.577,-0.577,0.577],"neighbours":[0,1,2],"up":null,"down":null}
      ]}
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void aSavedMazeLoadsAsItWas(MazeShape shape) throws IOException {
    for (int size = 1; size <= 3; size++) {
      Maze maze = Mazes.of(Mazes.settings(shape, 3, size).withDifficulty(1));
      maze.save(folder.resolve("first.json"));
      Maze loaded = Maze.load(folder.resolve("first.json"));
      loaded.save(folder.resolve("second.json"));

      assertThat(loaded.hash()).isEqualTo(maze.hash());
      assertThat(folder.resolve("second.json"))
          .hasSameBinaryContentAs(folder.resolve("first.json"));
    }
  }

  @Test
  void encodingLineEndsAndUnknownKeysChangeNothing() throws IOException {
    String edited =
        TETRAHEDRON.replace("\n", "\r\n").replace("\"start\": 0", "\"by\": [{}], \"start\": 0.0");
    Path file = Files.writeString(folder.resolve("wide.json"), edited, UTF_16);

    assertThat(Maze.load(file).solution()).containsExactly(0, 1, 2, 3);
    assertThat(load("\uFEFF" + edited).hash()).isEqualTo(load(TETRAHEDRON).hash());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "version": 1  | "version": 2   | line 1: It has version 2
          "version": 1, | ''             | line 1: A saved maze needs "version"
          "start": 0    | "start": 4     | line 1: The start is node 4, which is not in layer 0
          "start": 0    | "start": -1    | line 1: "start" takes whole numbers
          "start": 0    | "goal": 0      | line 1: This is not valid JSON (Duplicate field
          ,[2,3]]       | ]              | line 2: There are 2 passages, and it takes 3
          [2,3]]        | [2,0]]         | line 2: The passage [2, 0] makes a loop
          [2,3]]        | [9,3]]         | line 2: The passage [9, 3] joins nodes that are not linked
          [2,3]]        | [2,3,1]]       | line 2: "passages" must be a list of pairs
          [1,3,2]       | [1,2,3]        | line 4: Node 0 does not list its neighbours clockwise
          [1,3,2]       | [1,3,2,1,3,2]  | line 4: Node 0 does not list its neighbours clockwise
          [1,3,2]       | [1,3,7]        | line 4: Node 0 links to node 7, which is not in layer 0
          [0,2,3]       | [2,2,3]        | line 4: Node 0 links to node 1, which does not link back
          [0,2,3]       | [0,2]          | line 5: Node 1 has fewer than three neighbours
          [0.2,0.2,0.2] | [0.2,0.2]      | line 4: "position" must be a list of three numbers
          [0.2,0.2,0.2] | [1e99,0.2,0.2] | line 4: Node 0 has a position that is too large
          [0.2,0.2,0.2] | [20,20,20]     | line 4: Node 0 must be 0.1 to 10.0 m from node 1
          [0.577,0.577, | [0,0,          | line 4: Node 0 needs a normal of length 1
          "up":null     | "up":1         | line 4: Node 0 links to node 1, which is not in layer -1
          "layer":0     | "layer":1      | line 4: Nodes must be listed layer by layer
          ]}            | ]              | line 9: This is not valid JSON (Unexpected end-of-input
          ]}            | ]}{}           | line 8: The file goes on after the maze
          """)
  void damageIsNamedWithItsLine(String good, String bad, String message) {
    assertThatThrownBy(() -> load(TETRAHEDRON.replace(good, bad)))
        .isInstanceOf(MazeException.class)
        .hasMessageContaining("maze.json, " + message);
  }

  @Test
  void aGarbledFileIsRefusedOrStillAMaze() throws IOException {
    Mazes.of(Mazes.settings(MazeShape.CUBE, 2, 1)).save(folder.resolve("good.json"));
    String good = Files.readString(folder.resolve("good.json"));
    String alphabet = "0123456789-.,[]{}\" e";
    Random random = new Random(5);
    int refused = 0;
    try (JobSystem jobs = JobSystem.create(1)) {
      for (int i = 0; i < 600; i++) {
        StringBuilder text = new StringBuilder(good);
        text.setCharAt(
            random.nextInt(good.length()), alphabet.charAt(random.nextInt(alphabet.length())));
        try {
          Maze maze = load(i % 10 == 0 ? good.substring(0, 12 * i) : text.toString());
          assertThat(Mazes.breadthFirst(maze, 0)).doesNotContain(-1);
          assertThat(MazeMesh.build(jobs, maze, 0).triangleCount()).isPositive();
        } catch (MazeException e) {
          assertThat(e.getMessage()).contains("maze.json, line ").hasLineCount(1);
          refused++;
        }
      }
    }
    assertThat(refused).isBetween(400, 599);
  }

  @Test
  void otherFilesAreRefused() {
    assertThatThrownBy(() -> Maze.load(folder.resolve("no.json")))
        .hasMessageContaining("no such file");
    assertThatThrownBy(() -> load("{\"x\":" + "[".repeat(100_000)))
        .hasMessageContaining("over 64 deep");
    assertThatThrownBy(() -> load(TETRAHEDRON).save(folder.resolve("maze.txt")))
        .hasMessageContaining(".json or .obj");
  }

  private Maze load(String text) throws IOException {
    return Maze.load(Files.writeString(folder.resolve("maze.json"), text));
  }
}
