package dev.bustle.command;

import static dev.bustle.command.Outcome.bustle;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bustle.jobs.JobSystem;
import dev.bustle.scenarios.Scenario;
import dev.bustle.scenarios.ScenarioRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrowdCommandTest {
  private static final Path HALL = Outcome.ROOT.resolve("examples/scenarios/hall.toml");
  private static final Path LEVEL = HALL.resolveSibling("hall.wkt");

  @TempDir Path folder;

  @Test
  void theSampleScenarioRunsUntilAllHaveArrived() throws IOException {
    JsonNode summary = bustle("crowd", HALL, "--headless", "--json", "--threads", 3).json();
    assertThat(summary.get("agents").intValue()).isEqualTo(280);
    assertThat(summary.get("arrived").intValue()).isEqualTo(280);
    assertThat(summary.get("threads").intValue()).isEqualTo(3);
    assertThat(summary.get("ticks").intValue()).isBetween(900, 6000);
    assertThat(summary.get("ms_per_tick").doubleValue())
        .isPositive()
        .isLessThanOrEqualTo(summary.get("ms_per_tick_p99").doubleValue());
  }

  @Test
  void everyBackendGivesTheHashThatAProgramGets() throws IOException {
    String expected;
    try (JobSystem jobs = JobSystem.create(1)) {
      ScenarioRun run = Scenario.load(HALL, "group.1.speed=2").start(jobs, 5);
      for (int tick = 0; tick < 90; tick++) {
        run.step();
      }
      expected = "%016x".formatted(run.crowd().hash());
    }
    JsonNode doctor = bustle("doctor", "--json").json();
    assertThat(doctor.get("backend").textValue()).isEqualTo("native");
    assertThat(doctor.get("isas")).contains(doctor.get("isa"));
    List<String> choices = new ArrayList<>(List.of("--backend=java"));
    doctor.get("isas").forEach(isa -> choices.add("--isa=" + isa.textValue()));
    for (String choice : choices) {
      JsonNode summary =
          bustle(
                  "crowd",
                  HALL,
                  choice,
                  "--seed=5",
                  "--set",
                  "group.1.speed=2",
                  "--ticks=90",
                  "--json")
              .json();
      assertThat(summary.get("hash").textValue()).as(choice).isEqualTo(expected);
      assertThat(choice)
          .isIn(
              "--backend=" + summary.get("backend").textValue(),
              "--isa=" + summary.get("isa").textValue());
    }
  }

  @Test
  void ticksAreExactEvenAfterAllHaveArrived() throws IOException {
    JsonNode summary = bustle("crowd", LEVEL, "--agents", 2, "--ticks", 3000, "--json").json();
    assertThat(summary.get("ticks").intValue()).isEqualTo(3000);
    assertThat(summary.get("arrived").intValue()).isEqualTo(2);
  }

  @Test
  void theTownWritesItsPictureAndTrajectories() throws IOException {
    Path png = folder.resolve("a town.png");
    Path rows = folder.resolve("rows.txt");
    Outcome run = bustle("crowd", "--ticks=5", "--every=2", "--png", png, "--trajectories", rows);
    assertThat(run.out()).contains("of 10,000 agents arrived", "(5 ticks)", "picture " + png);
    assertThat(ImageIO.read(png.toFile()).getWidth()).isGreaterThan(1000);
    assertThat(Files.readAllLines(rows)).hasSize(3 + 3 * 10_000).contains("# framerate: 15");
  }

  @Test
  void agentsThatAreWalledOffAreReported() throws IOException {
    Outcome run =
        bustle(
            "crowd",
            HALL,
            "--set=group.0.count=0",
            "--set=group.1.count=1",
            "--set=group.1.goal=[16, 6]",
            "--json");
    assertThat(run.json().get("blocked").intValue()).isOne();
    assertThat(run.err()).contains("1 of the agents stopped short");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --agents=-1             | --agents is -1
          --agents=many           | 'many' is not an int
          --agents=100000         | more agents than fit
          --agnts=5               | Did you mean --agents?
          --ticks=-1              | --ticks is -1
          --every=0               | --every is 0
          --threads=0             | --threads
          --backend=gpu           | --backend
          --isa=mmx               | mmx
          --plugin=a.so           | no entities or materials
          --set=tickrate=5        | Did you mean "tick_rate"?
          --png=no/such/place.png | its folder does not exist
          """)
  void badUsageGetsOneMessage(String flag, String cause) {
    bustle("crowd", LEVEL, flag).assertRefused(cause);
  }

  @Test
  void badFilesGetOneMessageAndNothingIsLost() throws IOException {
    Path cut = Files.writeString(folder.resolve("cut.wkt"), "POLYGON ((0 0, 5 0, 5");
    Path old = Files.writeString(folder.resolve("old.png"), "precious");
    bustle("crowd", cut, "--png", old).assertRefused("cut.wkt");
    bustle("crowd", folder.resolve("none.toml")).assertRefused("no such file");
    bustle("crowd", cut, "--trajectories", cut).assertRefused("would be overwritten");
    bustle("crowd", HALL, "--agents", 5).assertRefused("--set group.0.count=5");
    bustle("crowd", HALL, "--trajectories", old, "--png", folder)
        .assertRefused("cannot be written");
    assertThat(old).hasContent("precious");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("cut.wkt", "old.png");
  }
}
