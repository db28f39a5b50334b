package dev.bustle.command;

import static dev.bustle.command.Outcome.bustle;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BakeCommandTest {
  @TempDir Path folder;

  @Test
  void aHigherStepJoinsTwoTerraces() throws IOException {
    Path terraces =
        Files.writeString(
            folder.resolve("terraces.obj"),
            """
            v 0 0 0
            v 0 0 4
            v 4 0 4
            v 4 0 0
            f 1 2 3 4
            v 4 0.6 0
            v 4 0.6 4
            v 8 0.6 4
            v 8 0.6 0
            f 5 6 7 8
            """);
    Path queries = Files.writeString(folder.resolve("q.scen"), "version 1\n0 m 8 4 1 2 7 2 0\n");
    Path saved = folder.resolve("terraces.navmesh");
    assertThat(bustle("path", terraces, "--queries", queries).out()).startsWith("none");
    assertThat(bustle("bake", terraces, "--step", 0.7, "--save", saved).out())
        .contains("32 square");
    assertThat(bustle("path", saved, "--queries", queries).out()).startsWith("6.");
    bustle("bake", terraces, "--save", terraces).assertRefused("must end in .navmesh");
    bustle("bake", terraces, "--slope", 90, "--save", saved).assertRefused("slope of 90.0");
  }
}
