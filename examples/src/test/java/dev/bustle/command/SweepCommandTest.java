package dev.bustle.command;

import static dev.bustle.command.Outcome.bustle;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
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

class SweepCommandTest {
  private static final Path HALL = Outcome.ROOT.resolve("examples/scenarios/hall.toml");
  private static final String FEW = "--set=group.0.count=20";

  @TempDir Path folder;

  private Outcome sweep(Object... more) {
    List<Object> args = new ArrayList<>(List.of("sweep", HALL, FEW, "--seeds=2"));
    args.add("--out=" + folder.resolve("runs.csv"));
    args.addAll(List.of(more));
    return bustle(args.toArray());
  }

  @Test
  void theCrowdCommandReproducesEveryRow() throws IOException {
    Path png = folder.resolve("chart.png");
    JsonNode report = sweep("--vary=group.1.count=5,10", "--png", png, "--json").json();
    assertThat(report.at("/settings/1/arrived/mean").asInt()).isEqualTo(30);
    assertThat(ImageIO.read(png.toFile()).getWidth()).isGreaterThan(500);

    List<String> rows = Files.readAllLines(folder.resolve("runs.csv"));
    assertThat(rows).hasSize(5);
    for (String row : rows.subList(1, 5)) {
      String[] cells = row.split(",", -1);
      JsonNode run =
          bustle(
                  "crowd",
                  HALL,
                  FEW,
                  "--set=group.1.count=" + cells[0],
                  "--seed",
                  cells[1],
                  "--headless",
                  "--json")
              .json();
      assertThat(List.of(cells[2], cells[3], cells[4], cells[10]))
          .isEqualTo(
              List.of("ticks", "agents", "arrived", "hash").stream()
                  .map(f -> run.get(f).asText())
                  .toList());
    }
  }

  @Test
  void failedRunsAreReportedAfterTheOthersAreSaved() {
    Outcome outcome = sweep("--vary=group.1.count=5,9000");
    assertThat(outcome.exitCode()).isEqualTo(2);
    assertThat(outcome.out()).containsPattern("group.1.count=5 +25.0");
    assertThat(outcome.err()).contains("count=9000, seed 1", "2 of 4 runs failed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --vary=congestoin=true,false | Did you mean "congestion"?
          --vary=group.2.speed=1,2     | there is no group.2
          --vary=level=none.wkt        | no such file
          --vary=tick_rate             | Write KEY=A,B
          --seeds=0                    | another number of seeds
          --threads=0                  | --threads
          --png=no/such/place.png      | its folder does not exist
          --out=no/such/place.csv      | its folder does not exist
          --spark=local                | needs Spark
          """)
  void badUsageGetsOneMessage(String flag, String cause) {
    sweep(flag).assertRefused(cause);
    assertThat(folder).isEmptyDirectory();
  }
}
