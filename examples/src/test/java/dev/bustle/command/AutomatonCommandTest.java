package dev.bustle.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bustle.testing.DocSamples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AutomatonCommandTest {
  private static final String PAGE = "docs/automata.md";

  @TempDir Path folder;

  private static Outcome automaton(Object... args) {
    return Outcome.bustle(
        Stream.concat(Stream.of("automaton", "--headless"), Arrays.stream(args)).toArray());
  }

  private Path glider() throws IOException {
    return Files.writeString(folder.resolve("glider.rle"), DocSamples.blocks(PAGE, "text").get(0));
  }

  @Test
  void aGliderMovesOnAndIsSaved() throws IOException {
    Path file = glider();
    automaton(file, "--ticks", 4, "--save", file, "--json").json();

    JsonNode json = automaton(file, "--ticks", 396, "--save", file, "--json").json();

    assertThat(file)
        .hasContent("#CXRLE Pos=100,100 Gen=400\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!");
    assertThat(json.get("ticks").asInt()).isEqualTo(396);
    assertThat(json.get("generation").asInt()).isEqualTo(400);
    assertThat(json.get("population").asInt()).isEqualTo(5);
  }

  @ParameterizedTest
  @CsvSource({"W90, 7, 27", "Langtons-Ant, 3, 4", "Life, 0, 7", "Greenberg-Hastings, 0, 18"})
  void aRuleAloneGetsAStartThatSuitsIt(String rule, int ticks, int population) throws IOException {
    JsonNode json = automaton("--rule", rule, "--ticks", ticks, "--json").json();

    assertThat(json.get("population").asInt()).isEqualTo(population);
  }

  @Test
  void badInputIsRefused() throws IOException {
    automaton(glider(), "--rule", "B9/S1").assertRefused("must be from 0 to 8");
    automaton(glider(), "--rule", "Life:T2,2").assertRefused("outside the grid");
    automaton(glider(), "--save", folder.resolve("a.png")).assertRefused("--png");
    automaton(folder.resolve("gone.rle")).assertRefused("no such file");
    Path wide = Files.writeString(folder.resolve("wide.rle"), "o16380bo$o16380bo!");
    automaton(wide, "--rule", "B2/S").assertRefused("the limit is 16384");
  }

  @Test
  void theJavaSampleRuns() throws IOException, InterruptedException {
    assertThat(DocSamples.run(PAGE, folder, "dev.bustle.sand")).contains("5 cells at x = 25");
  }
}
