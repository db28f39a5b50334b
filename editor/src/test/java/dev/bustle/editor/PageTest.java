package dev.bustle.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.Mods;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandScene;
import dev.bustle.testing.Places;
import dev.bustle.testing.Programs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the tests in {@code src/test/page}. */
class PageTest {
  @TempDir Path scratch;

  @BeforeEach
  void needThePage() {
    assumeTrue(
        PageTest.class.getResource("/dev/bustle/editor/page/index.html") != null
            && Files.isDirectory(Places.projectFile("editor/node_modules")),
        "the editor's page is not built; ./bustle test builds it");
  }

  private void npmRun(String script, Map<String, String> environment) throws Exception {
    ProcessBuilder npm = new ProcessBuilder(Places.program("npm").toString(), "run", script);
    npm.directory(Places.projectFile("editor").toFile()).environment().putAll(environment);
    assertThat(Programs.outputOf(npm)).containsPattern("pass [1-9]");
  }

  @Test
  void theModelPassesItsTests() throws Exception {
    npmRun("test:model", Map.of());
  }

  @Test
  void theTrialIsBuiltInChromiumAndItsSaveRunsAsAMod() throws Exception {
    npmRun(
        "test:browser",
        Map.of(
            "CHROMIUM", Places.program("chromium").toString(),
            "JAVA", Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "CLASSPATH", System.getProperty("java.class.path"),
            "BUSTLE_TEST_DATA", System.getProperty("bustle.testData", ""),
            "SCRATCH", scratch.toString()));

    String scene =
        """
        s sand
        w water
        l lava
        # rock
        ---
        ..s..#..ww..
        ..s..#......
        .....#......
        .....#......
        .....#llllll
        """;
    try (JobSystem jobs = JobSystem.create(1)) {
      SandGrid grid = SandScene.parse(scene, Mods.load(scratch.resolve("trial.json"))).start(jobs);
      IntStream.range(0, 100).forEach(tick -> grid.step());
      assertThat(grid.counts()).containsEntry("Water", 0).containsEntry("Gas", 2);
      assertThat(IntStream.range(0, 5).mapToObj(x -> grid.get(x, 4).name()))
          .filteredOn("Sand"::equals)
          .hasSize(2);
    }
  }
}
