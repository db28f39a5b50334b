package dev.bustle.command;

import static dev.bustle.command.Outcome.bustle;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bustle.viewer.Pixels;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlockCommandTest {
  @TempDir Path folder;

  private static JsonNode fly(String flags) throws IOException {
    return bustle((Object[]) ("flock --headless --json --birds 300 " + flags).split(" ", -1))
        .json();
  }

  @Test
  void theHashDependsOnTheSeedAndNotOnTheBackendOrThreads() throws IOException {
    JsonNode first = fly("--threads 1");

    assertThat(first.get("ticks").intValue()).isEqualTo(600);
    assertThat(first.get("birds").intValue()).isEqualTo(300);
    assertThat(first.get("hash"))
        .isEqualTo(fly("--threads 3 --backend java").get("hash"))
        .isNotEqualTo(fly("--seed 1").get("hash"))
        .isNotEqualTo(fly("--flat").get("hash"));
  }

  @Test
  void thePictureShowsBirdsAndOnlyBirds() throws IOException {
    for (int birds : new int[] {0, 500}) {
      Path png = folder.resolve(birds + ".png");
      Outcome outcome = bustle("flock", "--headless", "--birds", birds, "--ticks", 5, "--png", png);

      assertThat(outcome.out()).contains(birds + " birds flew for 5 ticks");
      assertThat(Pixels.count(ImageIO.read(png.toFile()), rgb -> (rgb & 0x808080) != 0))
          .isBetween(5L * birds, 500L * birds);
    }
  }

  @Test
  void badFlagsAreRefused() {
    bustle("flock", "--birds", -1).assertRefused("--birds is -1");
    bustle("flock", "--birds", 4_000_001).assertRefused("4000000");
    bustle("flock", "--png", folder.resolve("absent/a.png")).assertRefused("a.png");
  }
}
