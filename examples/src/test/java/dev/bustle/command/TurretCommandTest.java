package dev.bustle.command;

import static dev.bustle.command.Outcome.bustle;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TurretCommandTest {
  @TempDir Path folder;

  @Test
  void oneSeedGivesOnePinnedHashOnAnyThreads() throws IOException {
    for (int threads : new int[] {1, 3}) {
      JsonNode json =
          bustle(
                  "turret",
                  "--headless",
                  "--json",
                  "--enemies",
                  5000,
                  "--ticks",
                  900,
                  "--seed",
                  2,
                  "--threads",
                  threads,
                  "--backend",
                  "java")
              .json();
      assertThat(json.fieldNames())
          .toIterable()
          .contains(
              "backend", "isa", "ms_per_tick", "ms_per_tick_p99", "enemies_left", "turret_health");
      assertThat(json.get("threads").asInt()).isEqualTo(threads);
      assertThat(json.get("ticks").asInt()).isEqualTo(900);
      assertThat(json.get("outcome").asText()).isEqualTo("running");
      assertThat(json.get("hash").asText()).isEqualTo("16f5bbb1b77fcb3a");
    }
  }

  @Test
  void aGameRunsToItsEndAndItsPictureShowsEnemies() throws IOException {
    Path png = folder.resolve("turret.png");
    Outcome outcome = bustle("turret", "--headless", "--enemies", 300, "--png", png);
    assertThat(outcome.out())
        .startsWith("won after")
        .contains("0 of 300 enemies left", "picture " + png);
    BufferedImage image = ImageIO.read(png.toFile());
    int[] pixels =
        image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    assertThat(IntStream.of(pixels).filter(pixel -> pixel == 0xfff0506e).count())
        .isGreaterThan(1000);
  }

  @Test
  void badUsageIsRefused() {
    bustle("turret", "--headless", "--enemies", -1).assertRefused("--enemies");
    bustle("turret", "--headless", "--png", folder.resolve("no/such.png"))
        .assertRefused("folder does not exist");
  }
}
