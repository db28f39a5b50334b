package dev.bustle.studies;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.backend.Backend;
import dev.bustle.scenarios.Scenario;
import dev.bustle.testing.DocSamples;
import dev.bustle.testing.Places;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SweepTest {
  private static final String FLOOR = "POLYGON ((0 0, 24 0, 24 8, 0 8, 0 0))";
  private static final Scenario ROOM =
      Scenario.parse(
          "walkable='" + FLOOR + "'\ngroup=[{count=12, start=[1,1,5,7], goal=[20,0,24,8]}]");
  private static final Sweep SPEEDS = Sweep.of(ROOM).vary("group.0.speed=1.0,2").withSeeds(4);

  @TempDir Path folder;

  private Path csv() {
    return folder.resolve("runs.csv");
  }

  private List<CSVRecord> rows() throws IOException {
    CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
    return CSVParser.parse(Files.readString(csv()), format).getRecords();
  }

  private List<Path> journals() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".part")).toList();
    }
  }

  private void interrupt(Sweep sweep, int afterRuns) {
    assertThatThrownBy(
            () ->
                sweep.run(
                    csv(),
                    Runner.local(1),
                    done -> {
                      if (done == afterRuns) {
                        throw new CancellationException();
                      }
                    }))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void theTableIsTheSameOnAnyWorkersAndBackend() throws Exception {
    Sweep sweep = SPEEDS.vary("group.0.count", "3", "9").withSeeds(2).withFirstSeed(7);
    sweep.run(csv(), Runner.local(1), done -> {});
    Path other = folder.resolve("other.csv");
    sweep.withBackend(Backend.java()).run(other, Runner.local(5), done -> {});
    assertThat(other).hasSameBinaryContentAs(csv());
    assertThat(Files.readAllLines(csv()).get(0))
        .isEqualTo(
            "group.0.speed,group.0.count,seed,ticks,agents,arrived,t50,t95,t100,mean_speed,worst_overlap,hash");
    assertThat(rows().stream().map(row -> row.get(0) + " " + row.get("agents") + " " + row.get(2)))
        .containsExactly(
            "1.0 3 7", "1.0 3 8", "1.0 9 7", "1.0 9 8", "2 3 7", "2 3 8", "2 9 7", "2 9 8");
    assertThat(journals()).isEmpty();
  }

  @Test
  void figuresAreThoseOfLoneWalkersWithAStopwatch() throws Exception {
    List<String> groups = new ArrayList<>();
    for (int lane = 1; lane <= 4; lane++) {
      groups.add("{start=[1,%s], goal=[%s,%1$s], speed=1}".formatted(2 * lane - 1, 1 + 5 * lane));
    }
    groups.add("{start=[23,1], speed=0}");
    Sweep.of(Scenario.parse("walkable='" + FLOOR + "'\ngroup=" + groups)).run(csv());
    CSVRecord row = rows().get(0);
    assertThat(row.toMap()).containsEntry("agents", "5").containsEntry("arrived", "4");
    assertThat(Double.valueOf(row.get("t50"))).isCloseTo(10, within(0.5));
    assertThat(Double.valueOf(row.get("t95"))).isCloseTo(20, within(0.5));
    assertThat(Double.valueOf(row.get("mean_speed"))).isCloseTo(1, within(0.04));
    assertThat(row.get("worst_overlap")).isEqualTo("0.0000");
  }

  @Test
  void intervalsFollowStudentsTable() throws Exception {
    Mean found = SPEEDS.run(csv()).settings().get(0).timeOf(50);
    double[] times =
        rows().stream().limit(4).mapToDouble(r -> Double.parseDouble(r.get("t50"))).toArray();
    double mean = (times[0] + times[1] + times[2] + times[3]) / 4;
    double squares = 0;
    for (double time : times) {
      squares += (time - mean) * (time - mean);
    }
    assertThat(found.value()).isCloseTo(mean, within(1e-3));
    assertThat(found.margin())
        .isPositive()
        .isCloseTo(3.182 * Math.sqrt(squares / 3 / 4), within(1e-3));
  }

  @Test
  void anInterruptedSweepGoesOnEvenFromATornJournal() throws Exception {
    Path whole = folder.resolve("whole.csv");
    SPEEDS.run(whole);
    Files.writeString(csv(), "earlier results");
    interrupt(SPEEDS, 5);
    assertThat(csv()).hasContent("earlier results");

    byte[] journal = Files.readAllBytes(journals().get(0));
    journal[10] ^= 1;
    Files.write(journals().get(0), Arrays.copyOf(journal, journal.length - 1));
    assertThat(SPEEDS.run(csv()).resumed()).isEqualTo(3);
    assertThat(csv()).hasSameBinaryContentAs(whole);
    assertThat(journals()).isEmpty();
  }

  @Test
  void otherInputsNeitherUseNorSpoilAJournal() throws Exception {
    interrupt(SPEEDS, 2);
    for (String change : List.of("group.0.radius=0.2", "walkable=" + FLOOR.replace("8", "9"))) {
      Sweep other = Sweep.of(ROOM.with(change)).vary("group.0.speed=1.0,2").withSeeds(4);
      assertThat(other.run(csv()).resumed()).isZero();
    }
    assertThat(SPEEDS.withFirstSeed(1).run(csv()).resumed()).isZero();
    assertThat(SPEEDS.withTicks(5).run(csv()).resumed()).isZero();
    assertThat(rows()).allMatch(row -> row.get("ticks").equals("5") && row.get("t50").isEmpty());
    assertThat(SPEEDS.run(csv()).resumed()).isEqualTo(2);
  }

  @Test
  void theSameSweepCannotRunTwiceAtOnce() throws Exception {
    SPEEDS.run(
        csv(),
        (runs, numbers, ended) ->
            assertThatThrownBy(() -> SPEEDS.run(csv())).hasMessageContaining("already running"),
        done -> {});
  }

  @Test
  void aFailedRunIsNamedAndCostsNoOther() throws Exception {
    SweepReport report = Sweep.of(ROOM).vary("group.0.count=5000,5").withSeeds(2).run(csv());
    assertThat(report.failed()).isEqualTo(2);
    assertThat(report.failures().get(1))
        .contains("group.0.count=5000, seed 1", "more agents than fit");
    assertThat(rows().stream().map(row -> row.get("arrived"))).containsExactly("", "", "5", "5");
    report.saveChart(folder.resolve("chart.png"));
  }

  @Test
  void aWrongKeyOrValueIsRefusedBeforeAnyRun() {
    assertThatThrownBy(() -> SPEEDS.vary("group.0.raduis=1,2").run(csv()))
        .hasMessageContaining("Did you mean \"radius\"?");
    assertThatThrownBy(() -> SPEEDS.vary("tick_rate=30,0").run(csv()))
        .hasMessageContaining("tick_rate=0");
    assertThatThrownBy(() -> SPEEDS.vary("group.0.speed.sd=0,0.1")).hasMessageContaining("twice");
    assertThatThrownBy(() -> SPEEDS.withSeeds(Integer.MAX_VALUE)).hasMessageContaining("allowed");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aNameThatLooksLikeAFormulaStaysTextAndStillSetsTheLevel() throws Exception {
    Files.writeString(folder.resolve("=1+1.wkt"), FLOOR);
    Files.writeString(folder.resolve("plain.wkt"), FLOOR);
    Path file =
        Files.writeString(
            folder.resolve("s.toml"), "level='plain.wkt'\ngroup=[{start=[1,1], goal=[2,2]}]");
    Sweep.of(Scenario.load(file)).vary("level==1+1.wkt").vary("group.0.goal.0=-1").run(csv());
    assertThat(rows().get(0).get("level")).isEqualTo("'=1+1.wkt'");
    assertThat(rows().get(0).get(1)).isEqualTo("-1");
    assertThat(Scenario.load(file, "level='=1+1.wkt'").mesh().area()).isEqualTo(24 * 8);
  }

  @Test
  void settingsShareOneMeshHereAndInAnotherJvm() throws Exception {
    List<Axis> axes =
        List.of(
            Axis.parse("tick_rate=20,30"),
            Axis.parse("walkable=" + FLOOR + "," + FLOOR.replace("8", "9")));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(new Runs(Setting.combine(ROOM, axes), 0, 1, null, null));
    }
    Runs runs =
        (Runs) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    assertThat(runs.setting(0).scenario().mesh())
        .isSameAs(runs.setting(2).scenario().mesh())
        .isNotSameAs(runs.setting(1).scenario().mesh());
  }

  @Test
  void theManualsSampleRuns() throws Exception {
    for (String name : List.of("theatre.toml", "one-exit.wkt", "two-exits.wkt")) {
      Files.copy(Places.projectFile("examples/scenarios/theatre/" + name), folder.resolve(name));
    }
    assertThat(
            DocSamples.run("docs/studies.md", folder, "dev.bustle.scenarios", "dev.bustle.studies"))
        .containsPattern("level=two-exits.wkt +300");
    assertThat(folder.resolve("exits.png")).isNotEmptyFile();
  }
}
