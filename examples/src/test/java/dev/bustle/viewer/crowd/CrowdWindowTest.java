package dev.bustle.viewer.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bustle.jobs.JobSystem;
import dev.bustle.scenarios.Scenario;
import dev.bustle.scenarios.ScenarioRun;
import dev.bustle.testing.Places;
import dev.bustle.viewer.Pixels;
import dev.bustle.viewer.VirtualDisplay;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Drives the real command's window. */
@Timeout(240)
class CrowdWindowTest {
  private static final String ROOM =
      """
      walkable = "POLYGON ((0 0, 20 0, 20 12, 0 12, 0 0))"
      [[group]]
      count = 12
      start = [7, 4, 10, 8]
      goal = [7, 4, 10, 8]
      speed = 3
      """;

  @TempDir Path folder;

  @Test
  void selectedAgentsWalkToWhereTheyAreOrdered() throws Exception {
    Files.writeString(folder.resolve("room.toml"), ROOM);
    try (VirtualDisplay display = new VirtualDisplay(folder, 640, 400)) {
      display.bustle("crowd", "room.toml", "--json", "--threads", 1, "--trajectories", "rows.txt");
      display.xdotool("key", "F2", "F3", "equal", "equal");
      display.drag(1, 100, 60, 400, 330);
      display.xdotool("mousemove", 440, 200, "click", 3);
      display.await(() -> centreOfRings(display.screenshot()) > 425);
      display.xdotool("windowsize", display.window(), 500, 340);
      display.await(() -> display.screenshot().getWidth() == 500);
      JsonNode summary = new ObjectMapper().readTree(display.quit());

      assertThat(display.err()).isEmpty();
      assertThat(summary.get("agents").intValue()).isEqualTo(12);
      List<String> rows = Files.readAllLines(folder.resolve("rows.txt"));
      assertThat(rows.subList(rows.size() - 12, rows.size()))
          .allSatisfy(
              row ->
                  assertThat(Double.parseDouble(row.split("\\s+", -1)[2])).isBetween(13.0, 19.5));
    }
  }

  @Test
  void aWindowEndsAfterItsTicksWithTheHashOfAHeadlessRun() throws Exception {
    Path hall = Places.projectFile("examples/scenarios/hall.toml");
    try (VirtualDisplay display = new VirtualDisplay(folder, 480, 320);
        JobSystem jobs = JobSystem.create(1)) {
      display.bustle("crowd", hall, "--json", "--ticks", 25);
      JsonNode summary = new ObjectMapper().readTree(display.awaitEnd());
      ScenarioRun run = Scenario.load(hall).start(jobs, 0);
      IntStream.range(0, 25).forEach(tick -> run.step());

      assertThat(display.err()).isEmpty();
      assertThat(summary.get("ticks").intValue()).isEqualTo(25);
      assertThat(summary.get("hash").textValue()).isEqualTo("%016x".formatted(run.crowd().hash()));
    }
  }

  /** Returns the mean x of the selection's rings, leaving out the marker of an order. */
  private static double centreOfRings(BufferedImage picture) {
    int[] pixels = Pixels.of(picture).toArray();
    IntPredicate ring = Pixels.near(0x1ad966, 8);
    return IntStream.range(0, pixels.length)
        .filter(i -> ring.test(pixels[i]))
        .map(i -> i % picture.getWidth())
        .average()
        .orElse(0);
  }
}
