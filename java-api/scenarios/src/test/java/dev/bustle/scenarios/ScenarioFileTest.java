package dev.bustle.scenarios;

import static dev.bustle.scenarios.Fixtures.HALL;
import static dev.bustle.scenarios.Fixtures.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.navigation.OnArrival;
import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.Waypoints;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioFileTest {
  private static final String SAMPLE =
      """
      version = 1
      level = "hall.wkt"
      tick_rate = 30
      preset = "game"
      waypoints = "adaptive"
      congestion = false

      [[group]]
      count = 20
      start = [0, 0, 10, 10]
      goal = [35, 5]
      radius = 0.25
      speed = 1.34
      on_arrival = "stay"
      """;

  @TempDir Path folder;

  @BeforeEach
  void writeLevel() throws IOException {
    Files.writeString(folder.resolve("hall.wkt"), HALL);
  }

  private Scenario load(String text, String... assignments) throws IOException {
    return Scenario.load(Files.writeString(folder.resolve("s.toml"), text), assignments);
  }

  private static long hashAfterATick(Scenario scenario) {
    ScenarioRun run = start(scenario, 0);
    run.step();
    return run.crowd().hash();
  }

  @Test
  void theDefaultsAndUntidyFilesGiveTheSameRun() throws IOException {
    long expected = hashAfterATick(load(SAMPLE));
    String terse = "level='hall.wkt'\n[[group]]\ncount=20.0\nstart=[10,10,0,0]\ngoal=[35,5]";
    String windows = "\uFEFF" + SAMPLE.replace("\n", " \r\n\r\n").replace("\"stay\"", "'Stay'");
    assertThat(hashAfterATick(load(terse))).isEqualTo(expected);
    assertThat(hashAfterATick(load(windows))).isEqualTo(expected);
    assertThat(hashAfterATick(load(SAMPLE.replace("\n", "\r")))).isEqualTo(expected);
    assertThat(hashAfterATick(load(SAMPLE, "group.0.speed=1"))).isNotEqualTo(expected);
  }

  @Test
  void assignmentsReplaceValuesAndShareTheMesh() throws IOException {
    Scenario before = load(SAMPLE);
    Scenario after =
        before.with(
            "waypoints=projected",
            "tick_rate = 10",
            "group.0.speed={ mean = 2, sd = 0.1 }",
            "group.0.speed.sd=0.5",
            "group.0.goal=[1, 2, 3]",
            "group.0.goal.2=4",
            "group.0.on_arrival=\"leave\"");
    Group group = after.plan().groups().get(0);
    assertThat(after.plan().crowd().waypoints()).isEqualTo(Waypoints.PROJECTED);
    assertThat(after.tickRate()).isEqualTo(10);
    assertThat(group.speed()).isEqualTo(new Group.Speed(2, 0.5, 100));
    assertThat(group.goals().get(0).centre()).isEqualTo(new Vec3(1, 2, 4));
    assertThat(group.onArrival()).isEqualTo(OnArrival.LEAVE);
    assertThat(after.mesh()).isSameAs(before.mesh());
    assertThat(before.tickRate()).isEqualTo(30);

    Files.writeString(folder.resolve("room.wkt"), "POLYGON ((0 0, 5 0, 5 5, 0 5, 0 0))");
    assertThat(before.with("level=room.wkt").mesh().area()).isEqualTo(25);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          1  | version = 2                | Use a later Bustle
          2  | level = "gone.wkt"         | gone.wkt
          2  | walkable = "POLYGON ((0 0" | cut off
          3  | tickrate = 30              | Did you mean "tick_rate"?
          3  | tick_rate = 0              | from 1 to 1000
          3  | speed = 2                  | belongs to a group
          4  | preset = "people"          | "game" or "pedestrian"
          5  | waypoints = "best"         | "adaptive" or "projected"
          5  | waypoints = adaptive       | not valid TOML
          6  | congestion = "true"        | without quotes
          8  | [group]                    | double brackets
          8  | [[groups]]                 | Did you mean "group"?
          9  | count = 2.5                | whole number
          9  | count = 99999999999        | from 0 to 4000000
          9  | Count = 2                  | Did you mean "count"?
          9  | colour = 2                 | The keys here are count, start
          10 | start = [1, 2, 3, 4, 5]    | a point [x, y]
          10 | start = [nan, 2]           | start is NaN
          10 | start = "POLYGON ((0 0, 2 2, 2 0, 0 2, 0 0))" | Self-intersection at (1, 1)
          11 | goal = "POLYGON ((0 0, 2 2" | not a WKT polygon
          11 | goals = [1, 1]             | a list of 1 to 64 areas
          11 | goals = []                 | a list of 1 to 64 areas
          12 | goals = [[1, 1]]           | both given
          12 | via = [3, 4]               | such as [[40, 5]
          12 | delay = -1                 | from 0 to 1000000 s
          12 | rate = 0                   | agents a second
          12 | radius = 0                 | from 0.05 to 10 m
          12 | raduis = 1                 | Did you mean "radius"?
          12 | tick_rate = 1              | above the first [[group]]
          13 | speed = "1.3"              | a number from 0 to 100 m/s
          13 | speed = 1,34               | not valid TOML
          13 | speed = { mean = 1, s = 1 } | Did you mean "sd"?
          14 | count = 3                  | count
          """)
  void aFaultIsNamedWithItsFileAndLine(int line, String text, String cause) {
    String[] lines = SAMPLE.split("\n");
    lines[line - 1] = text;
    assertThatThrownBy(() -> load(String.join("\n", lines)))
        .isInstanceOf(ScenarioException.class)
        .hasMessageContainingAll("s.toml, line " + line + ": ", cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          group.1.speed=1   | there is no group.1
          group.speed=1     | Count from 0
          group.0.sped=1    | Did you mean "speed"?
          group.0.speed=    | KEY=VALUE
          group.0.speed=x   | must be a number
          group.0.speed.sd=1 | has no mean
          speed=1           | group.0.speed
          """)
  void aFaultyAssignmentIsBlamedRatherThanTheFile(String assignment, String cause) {
    assertThatThrownBy(() -> load(SAMPLE, assignment))
        .hasMessageStartingWith("setting " + assignment + ": ")
        .hasMessageContaining(cause);
  }

  @Test
  void whatIsMissingIsAskedFor() {
    assertThatThrownBy(() -> load("")).hasMessageContaining("Add a [[group]]");
    assertThatThrownBy(() -> load(SAMPLE.replace("level =", "#")))
        .hasMessageContaining("there is no level");
    assertThatThrownBy(() -> load(SAMPLE.replace("goal =", "#")))
        .hasMessageContaining("line 8: this group has no goal");
    assertThatThrownBy(() -> Scenario.load(folder.resolve("none.toml")))
        .hasMessageContaining("none.toml: There is no such file");
  }

  @Test
  void filesPastTheLimitsAreRefused() throws IOException {
    for (String deep :
        new String[] {
          "a = " + "[".repeat(100_000) + "]".repeat(100_000),
          "a = " + "{a = ".repeat(50_000),
          "a" + ".a".repeat(50_000) + " = 1"
        }) {
      assertThatThrownBy(() -> load(deep)).isInstanceOf(ScenarioException.class);
    }
    assertThatThrownBy(() -> load(" ".repeat(17 << 20))).hasMessageContaining("limit of 16 MB");
    Path wide = Files.writeString(folder.resolve("wide.toml"), SAMPLE, StandardCharsets.UTF_16);
    assertThatThrownBy(() -> Scenario.load(wide)).hasMessageContaining("Save it as UTF-8");
  }

  @Property(tries = 300, seed = "1")
  void aMangledScenarioRunsOrIsRefusedWithItsPlace(@ForAll long seed) {
    StringBuilder text =
        new StringBuilder(SAMPLE.replace("level = \"hall.wkt\"", "walkable = '" + HALL + "'"));
    Random random = new Random(seed);
    String noise = "0159-.,e[]{}\"=#\n ";
    for (int i = random.nextInt(2); i < 2; i++) {
      text.setCharAt(random.nextInt(text.length()), noise.charAt(random.nextInt(noise.length())));
    }
    try {
      ScenarioRun run = start(Scenario.parse(text.toString()), 0);
      run.step();
      assertThat(run.crowd().ticks()).isOne();
    } catch (ScenarioException refused) {
      assertThat(refused).hasMessageStartingWith("scenario");
    }
  }

  @Test
  void speedsFollowTheirDistribution() {
    Random random = new Random(0);
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < 10_000; i++) {
      double speed = new Group.Speed(1.34, 0.26, 100).draw(random);
      sum += speed;
      squares += (speed - 1.34) * (speed - 1.34);
      assertThat(new Group.Speed(1, 1, 2).draw(random)).isBetween(0.1, 2.0);
    }
    assertThat(sum / 10_000).isBetween(1.33, 1.35);
    assertThat(Math.sqrt(squares / 10_000)).isBetween(0.25, 0.27);
  }
}
