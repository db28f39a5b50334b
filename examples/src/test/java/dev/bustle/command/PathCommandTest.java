package dev.bustle.command;

import static dev.bustle.command.Outcome.bustle;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.navigation.NavMesh;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PathCommandTest {
  @TempDir Path folder;
  private Path level;
  private Path queries;

  @BeforeEach
  void writeFiles() throws IOException {
    level =
        Files.writeString(
            folder.resolve("room.map"),
            "type octile\nheight 3\nwidth 7\nmap\n..@..@.\n..@..@.\n.....@.\n");
    queries =
        Files.writeString(
            folder.resolve("room.scen"),
            "version 1\n0 m 7 3 0 0 1 0 0\n0 m 7 3 0 0 4 0 0\n0 m 7 3 0 0 6 0 0\n");
  }

  @Test
  void eachQueryGetsItsLengthOrNone() {
    // Round the wall's end: two diagonals of 1.5 by 1.5, and its width of 1.
    assertThat(bustle("path", level, "--queries", queries).out().lines())
        .containsExactly("1.000000", "5.242641", "none");
  }

  @Test
  void theShortestPlannerTakesASavedLevelToo() throws IOException {
    Path saved = folder.resolve("room.navmesh");
    NavMesh.load(level).save(saved);
    assertThat(bustle("path", saved, "--queries", queries, "--planner", "shortest").out().lines())
        .containsExactly("1.000000", "5.242641", "none");
  }

  @Test
  void aWideAgentDoesNotPassANarrowGap() {
    assertThat(bustle("path", level, "--queries", queries, "--radius", 0.6).out().lines().skip(1))
        .containsExactly("none", "none");
  }

  @Test
  void badUsageGetsOneMessage() {
    bustle("path", level).assertRefused("--queries");
    bustle("path", level, "--queries", level).assertRefused("room.map, line 1");
    bustle("path", level, "--queries", queries, "--radius", "NaN").assertRefused("--radius is NaN");
    bustle("path", level, "--queries", queries, "--planner", "best").assertRefused("--planner");
    bustle("paht").assertRefused("Did you mean path?");
  }
}
