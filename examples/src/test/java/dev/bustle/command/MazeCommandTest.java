package dev.bustle.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bustle.viewer.Pixels;
import dev.bustle.viewer.VirtualDisplay;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class MazeCommandTest {
  private static final int SOLUTION_COLOUR = 0xffd666;

  private static final int WALL_COLOUR = 0x78d2d8;

  @TempDir Path folder;

  @Test
  void theExplorerPlaysToTheEndAndASaveReplaysTheSame() throws IOException {
    Path save = folder.resolve("maze.json");
    JsonNode made =
        maze("--shape", "Sphere", "--algorithm", "wilson", "--difficulty", 1, "--save", save)
            .json();
    JsonNode loaded = maze(save, "--threads", 1, "--backend", "java").json();
    JsonNode file = new ObjectMapper().readTree(save.toFile());

    assertThat(made.get("solved").asBoolean()).isTrue();
    assertThat(made.get("nodes").asInt()).isEqualTo(6 * (9 + 25 + 49));
    assertThat(loaded.get("hash")).isEqualTo(made.get("hash"));
    assertThat(file.fieldNames())
        .toIterable()
        .containsExactly("version", "start", "goal", "passages", "nodes");
    assertThat(file.get("passages")).hasSize(file.get("nodes").size() - 1);
    assertThat(file.at("/nodes/0").fieldNames())
        .toIterable()
        .containsExactly("layer", "position", "normal", "neighbours", "up", "down");
  }

  @Test
  void ticksAreExactBeforeAndAfterTheGoal() throws IOException {
    JsonNode early = maze("--ticks", 7).json();
    JsonNode late = maze("--ticks", 20_000).json();

    assertThat(early.get("ticks").asInt()).isEqualTo(7);
    assertThat(early.get("solved").asBoolean()).isFalse();
    assertThat(late.get("ticks").asInt()).isEqualTo(20_000);
    assertThat(late.get("hash"))
        .isEqualTo(maze().json().get("hash"))
        .isNotEqualTo(maze("--seed", 1).json().get("hash"));
  }

  @ParameterizedTest
  @CsvSource({"2, 2", "1, 46"})
  void thePictureShowsEachLayerAndTheSolution(int layers, int size) throws IOException {
    Path png = folder.resolve("maze.png");
    maze("--layers", layers, "--size", size, "--png", png, "--ticks", 0).json();
    BufferedImage picture = ImageIO.read(png.toFile());

    assertThat(picture.getWidth()).isEqualTo(440 * layers);
    assertThat(Pixels.count(picture, Pixels.near(SOLUTION_COLOUR, 40))).isGreaterThan(200);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --size 0                 | The size is 0, but must be from 1 to 2000
          --size 1000              | the limit is 4,000,000
          --layers 2000000000      | must be from 1 to 200
          --difficulty 1.5         | must be from 0 to 1
          --shape torus            | DODECAHEDRON
          --save maze.stl          | .json or .obj
          --isa z80                | z80
          absent.json              | no such file
          absent.json --layers 2   | --layers cannot change
          """)
  void badUsageIsRefused(String arguments, String cause) {
    maze((Object[]) arguments.split(" ", -1)).assertRefused(cause);
  }

  @Test
  void aDamagedSaveIsRefusedAndNothingIsWritten() throws IOException {
    Path save = Files.writeString(folder.resolve("cut.json"), "{\"version\": 1,\n\"nodes\": [");

    maze(save, "--png", folder.resolve("a.png")).assertRefused("cut.json, line 2");
    assertThat(folder.toFile().list()).containsExactly("cut.json");
  }

  @Test
  void keysMoveThePlayerInARealWindow() throws Exception {
    try (VirtualDisplay display = new VirtualDisplay(folder, 480, 360)) {
      display.bustle("maze", "--size", 2, "--layers", 1, "--json");
      for (String key : new String[] {"w", "d", "s", "a", "m", "m"}) {
        display.xdotool("key", key);
        assertThat(Pixels.count(display.screenshot(), Pixels.near(WALL_COLOUR, 30))).isPositive();
      }

      assertThat(new ObjectMapper().readTree(display.quit()).get("visited").asInt())
          .isGreaterThan(1);
    }
  }

  private static Outcome maze(Object... arguments) {
    return Outcome.bustle(
        Stream.concat(Stream.of("maze", "--headless", "--json"), Stream.of(arguments)).toArray());
  }
}
