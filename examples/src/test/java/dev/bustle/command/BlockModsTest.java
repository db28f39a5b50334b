package dev.bustle.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bustle.testing.DocSamples;
import dev.bustle.testing.Places;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BlockModsTest {
  private static final String GUIDE = "docs/sand-blocks.md";

  @TempDir Path folder;

  @Test
  void theGuidesSaveRunsAsAModAndFromJava() throws Exception {
    Path save =
        Files.writeString(folder.resolve("snow.json"), DocSamples.blocks(GUIDE, "json").get(0));
    Path scene = Files.writeString(folder.resolve("a.scene"), "s snow\n---\nss\n..\n..\n");
    Path end = folder.resolve("end.scene");

    JsonNode run =
        Outcome.bustle("sand", scene, "--mod", save, "--headless", "--save", end, "--json").json();

    assertThat(run.at("/counts/Snow").asInt()).isEqualTo(2);
    assertThat(Files.readString(end)).containsPattern("\\.\\.\\R\\.\\.\\R(\\w)\\1\\s*$");
    assertThat(DocSamples.run(GUIDE, folder, "dev.bustle.sand", "dev.bustle.sand.blocks"))
        .contains("Snow");
  }

  @Test
  void thePapersMaterialsGiveOneHashOnEveryBackend() throws Exception {
    Path save = Places.publicData("blocks/base.json");
    String[] names =
        "sand water lava rock dust steam cloner plant ashes fire ice gas stone seed wood oil"
            .split(" ", -1);
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < names.length; i++) {
      text.append((char) ('a' + i)).append(' ').append(names[i]).append('\n');
    }
    text.append("---");
    Random random = new Random(1);
    for (int at = 0; at < 70 * 40; at++) {
      text.append(at % 70 == 0 ? "\n" : "");
      text.append(random.nextBoolean() ? '.' : (char) ('a' + random.nextInt(names.length)));
    }
    Path scene = Files.writeString(folder.resolve("noise.scene"), text);
    JsonNode hash = run(scene, save, "native").json().get("hash");

    assertThat(run(scene, save, "java").json().get("hash")).isEqualTo(hash);
    Outcome onCard = run(scene, save, "gpu");
    assumeFalse(onCard.err().contains("needs OpenGL 4.3"), onCard.err());
    assertThat(onCard.json().get("hash")).isEqualTo(hash);
  }

  private static Outcome run(Path scene, Path save, String backend) {
    return Outcome.bustle(
        "sand", scene, "--mod", save, "--ticks=25", "--headless", "--json", "--backend", backend);
  }
}
