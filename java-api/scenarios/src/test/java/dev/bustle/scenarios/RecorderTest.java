package dev.bustle.scenarios;

import static dev.bustle.scenarios.Fixtures.HALL;
import static dev.bustle.scenarios.Fixtures.positions;
import static dev.bustle.scenarios.Fixtures.scenario;
import static dev.bustle.scenarios.Fixtures.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Vec3;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecorderTest {
  private static final String WALKER = "start = [2, 2], goal = [30, 2]";

  @TempDir Path folder;

  private static void play(ScenarioRun run, Recorder recorder, int ticks) throws IOException {
    try (recorder) {
      for (int i = 0; i < ticks; i++) {
        run.step();
        recorder.record();
      }
      recorder.save();
    }
  }

  @Test
  void rowsHoldEachAgentsPositionAtEachFrame() throws IOException {
    String far = "POLYGON ((-9 5700000, 9 5700000, 9 5700020, -9 5700020, -9 5700000))";
    Scenario scenario =
        scenario(far, "count = 300, start = [-9, 0, 9, 5700015], goal = [0, 5700019]");
    Path file = folder.resolve("rows.txt");
    ScenarioRun run = start(scenario, 0);
    play(run, Recorder.trajectories(run, file, 4), 43);

    List<String> lines = Files.readAllLines(file);
    assertThat(lines.subList(0, 3))
        .containsExactly(
            "# Bustle trajectories, version 1", "# framerate: 7.5", "# id frame x/m y/m z/m");
    assertThat(lines).hasSize(3 + 11 * 300);
    ScenarioRun again = start(scenario, 0);
    for (int frame = 0; frame <= 10; frame++) {
      List<Vec3> expected = positions(again);
      for (int id = 0; id < 300; id++) {
        String line = lines.get(3 + 300 * frame + id);
        assertThat(line).matches(id + " " + frame + "( -?\\d+\\.\\d{4}){3}");
        String[] row = line.split(" ", -1);
        Vec3 written =
            new Vec3(
                Double.parseDouble(row[2]), Double.parseDouble(row[4]), Double.parseDouble(row[3]));
        assertThat(written.distanceTo(expected.get(id))).isLessThan(1e-4);
      }
      for (int tick = 0; tick < 4; tick++) {
        again.step();
      }
    }
  }

  @Test
  void anAgentThatHasLeftHasNoMoreRows() throws IOException {
    Path file = folder.resolve("rows.txt");
    ScenarioRun run =
        start(scenario(HALL, "start = [2, 9], goal = [4, 9], on_arrival = 'leave'", WALKER), 0);
    play(run, Recorder.trajectories(run, file, 30), 150);
    List<String> rows = Files.readAllLines(file);
    assertThat(rows).filteredOn(row -> row.startsWith("0 ")).hasSize(2);
    assertThat(rows).filteredOn(row -> row.startsWith("1 ")).hasSize(6);
  }

  @Test
  void aFileIsLeftAsItWasUnlessSaved() throws IOException {
    Path file = Files.writeString(folder.resolve("kept"), "precious");
    ScenarioRun run = start(scenario(HALL, WALKER), 0);
    try (Recorder rows = Recorder.trajectories(run, file, 1);
        Recorder picture = Recorder.picture(run, file)) {
      picture.record();
      run.step();
      run.step();
      assertThatThrownBy(rows::record).hasMessageContaining("after every tick");
    }
    assertThat(folder.toFile().list()).containsExactly("kept");
    assertThat(file).hasContent("precious");
  }

  @Test
  void aFileThatCannotBeWrittenIsRefusedAtOnce() {
    ScenarioRun run = start(scenario(HALL, WALKER), 0);
    assertThatThrownBy(() -> Recorder.picture(run, folder.resolve("no/such.png")))
        .hasMessageContaining("such.png: cannot be written: its folder does not exist");
    assertThatThrownBy(() -> Recorder.trajectories(run, folder, 1)).isInstanceOf(IOException.class);
  }

  private BufferedImage picture(Scenario scenario, int ticks) throws IOException {
    ScenarioRun run = start(scenario, 0);
    play(run, Recorder.picture(run, folder.resolve("p.png")), ticks);
    return ImageIO.read(folder.resolve("p.png").toFile());
  }

  /** Returns the colour at a point of the hall, which is 1,536 pixels long inside a margin. */
  private static Color inHall(BufferedImage image, double x, double y) {
    return new Color(image.getRGB((int) (32 + x * 38.4), (int) (32 + (20 - y) * 38.4)));
  }

  @Test
  void aPictureShowsWallsFloorTrailsAndAgentsWithYUp() throws IOException {
    BufferedImage image = picture(scenario(HALL, WALKER, "start = [30, 15], speed = 0"), 300);
    assertThat(inHall(image, 20, 10).getRed()).as("the pillar").isLessThan(60);
    assertThat(inHall(image, 8, 18).getBlue()).as("bare floor").isGreaterThan(220);
    Color trail = inHall(image, 8, 2);
    assertThat(trail.getRed() - trail.getBlue()).as("the trail").isGreaterThan(60);
    assertThat(inHall(image, 30, 15)).as("the bystander").isEqualTo(new Color(0x6b7280));
  }

  @Test
  void aGridIsDrawnWithItsFirstRowOnTop() throws IOException {
    NavMesh level = NavMesh.fromGrid(2, 2, new boolean[] {false, true, true, true});
    BufferedImage image = picture(Scenario.onLevel(level, 0), 0);
    assertThat(new Color(image.getRGB(400, 400)).getRed()).isLessThan(60);
    assertThat(new Color(image.getRGB(400, 1200)).getRed()).isGreaterThan(220);
  }

  @Test
  void aLongTrailKeepsItsWholeLengthInBoundedMemory() {
    ScenarioRun run = start(scenario(HALL, WALKER + ", speed = 0.08"), 0);
    Trails trails = new Trails(run);
    for (int tick = 0; tick < 9000; tick++) {
      trails.record();
      run.step();
    }
    List<Vec3> points = new ArrayList<>();
    trails.forEach(trail -> points.addAll(trail.points()));
    assertThat(points).hasSizeBetween(2048, 4097).startsWith(new Vec3(2, 0, 2));
    assertThat(points.get(points.size() - 1).x()).isGreaterThan(25);
    for (int i = 1; i < points.size(); i++) {
      assertThat(points.get(i).x() - points.get(i - 1).x()).isBetween(0.0, 0.012);
    }
  }
}
