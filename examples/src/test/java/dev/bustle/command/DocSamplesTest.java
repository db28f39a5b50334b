package dev.bustle.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.jobs.JobSystem;
import dev.bustle.scenarios.Scenario;
import dev.bustle.scenarios.ScenarioRun;
import dev.bustle.testing.DocSamples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the Java samples of a page, in their order, as one program. */
@Timeout(120)
class DocSamplesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "README.md, 2.0",
    "docs/unity.md, '1000 bombs, then 0'",
    "docs/levels.md, m by way of",
    "docs/crowds.md, ARRIVED after 29 s",
    "docs/crowds.md, same again: true"
  })
  void theSamplesRun(String page, String expected) throws IOException, InterruptedException {
    Files.writeString(folder.resolve("town.wkt"), "POLYGON ((0 0, 50 0, 50 10, 0 10, 0 0))");
    Files.writeString(folder.resolve("town.scen"), "version 1\n0 town 50 10 2 3 40 5 38\n");

    assertThat(
            DocSamples.run(
                page, folder, "dev.bustle.backend", "dev.bustle.entities", "dev.bustle.navigation"))
        .contains(expected);
  }

  @Test
  void theScenarioSampleRuns() throws IOException {
    Files.writeString(folder.resolve("hall.wkt"), "POLYGON ((0 0, 46 0, 46 20, 0 20, 0 0))");
    String toml = DocSamples.blocks("docs/scenarios.md", "toml").get(0);
    Scenario hall = Scenario.load(Files.writeString(folder.resolve("hall.toml"), toml));
    try (JobSystem jobs = JobSystem.create(1)) {
      ScenarioRun run = hall.start(jobs, 0);
      while (!run.isFinished()) {
        run.step();
      }
      assertThat(run.arrived()).isEqualTo(200);
    }
  }
}
