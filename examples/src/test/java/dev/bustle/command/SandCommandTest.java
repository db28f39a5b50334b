package dev.bustle.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bustle.testing.DocSamples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SandCommandTest {
  private static final String PAGE = "docs/sand.md";

  @TempDir Path folder;

  private static Outcome sand(Object... args) {
    return Outcome.bustle(
        Stream.concat(Stream.of("sand", "--headless"), Arrays.stream(args)).toArray());
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void aLuaModThatRunsAwayIsNamedAfterTheRunEnds() throws IOException {
    Path mod =
        write("spin.lua", "addParticle('Rock', {r=9, g=9, b=9}, function()\nrepeat until nil end)");
    Path end = folder.resolve("end.scene");

    Outcome outcome = sand("--size", "64x36", "--mod", mod, "--ticks", 5, "--save", end);

    assertThat(outcome.exitCode()).isEqualTo(2);
    assertThat(outcome.err()).contains("spin.lua, line 2: it ran out of fuel").hasLineCount(1);
    assertThat(outcome.out()).contains("after 5 ticks");
    assertThat(end).exists();
  }

  @Test
  void theTutorialDoesWhatItSays() throws IOException {
    String toml = DocSamples.blocks(PAGE, "toml").get(0);
    Path mod = write("trial.toml", toml);
    Path scene = write("trial.scene", DocSamples.blocks(PAGE, "text").get(0));
    Path end = folder.resolve("end.scene");

    JsonNode before = sand(scene, "--mod", mod, "--ticks", 0, "--json").json().get("counts");
    JsonNode after = sand(scene, "--mod", mod, "--save", end, "--json").json().get("counts");

    assertThat(toml.lines()).hasSizeLessThan(40);
    assertThat(before.get("gas").asInt()).isZero();
    assertThat(after.get("water").asInt()).isZero();
    assertThat(after.get("gas")).isEqualTo(before.get("water"));
    assertThat(after.get("lava")).isEqualTo(before.get("lava"));
    assertThat(after.get("sand")).isEqualTo(before.get("sand"));
    assertThat(Files.readAllLines(end)).last().asString().contains("l", "s").doesNotContain("g");
  }

  @Test
  void theJavaSamplesRun() throws IOException, InterruptedException {
    write("trial.toml", DocSamples.blocks(PAGE, "toml").get(0));
    write("trial.scene", DocSamples.blocks(PAGE, "text").get(0));

    assertThat(DocSamples.run(PAGE, folder, "dev.bustle.sand", "dev.bustle.entities"))
        .contains("0 water, 24 gas");
  }

  @Test
  void theShippedSceneHasOneHashOnEveryBackend() throws IOException {
    Path png = folder.resolve("a.png");

    JsonNode best = sand("--size", "160x90", "--threads", 2, "--png", png, "--json").json();
    JsonNode twin = sand("--size", "160X90", "--threads", 1, "--backend", "java", "--json").json();

    assertThat(best.fieldNames())
        .toIterable()
        .contains("backend", "isa", "threads", "ms_per_tick", "ms_per_tick_p99");
    assertThat(best.get("ticks").asInt()).isEqualTo(600);
    assertThat(twin.get("hash")).isEqualTo(best.get("hash"));
    assertThat(best.get("counts").valueStream().mapToInt(JsonNode::asInt).sum())
        .isEqualTo(160 * 90);
    assertThat(ImageIO.read(png.toFile()).getWidth()).isEqualTo(1280);
  }

  @Test
  void aSaveGoesOnWithItsSeedUnlessGivenAnother() throws IOException {
    Path save = folder.resolve("a.sand");
    JsonNode whole = sand("--size", "96x54", "--seed", 7, "--ticks", 50, "--json").json();
    sand("--size", "96x54", "--seed", 7, "--ticks", 20, "--save", save, "--json").json();

    JsonNode reseeded = sand(save, "--ticks", 30, "--seed", 0, "--json").json();
    JsonNode resumed = sand(save, "--ticks", 30, "--save", save, "--json").json();

    assertThat(resumed.get("ticks").asInt()).isEqualTo(30);
    assertThat(resumed.get("hash")).isEqualTo(whole.get("hash")).isNotEqualTo(reseeded.get("hash"));
  }

  @Test
  void aMissingModIsNamedInAWarning() throws IOException {
    Path a = write("a.toml", "[[material]]\nname = \"amber\"");
    Path b = write("b.toml", "[[material]]\nname = \"brick\"");
    Path save = folder.resolve("a.sand");
    sand(write("a.scene", "a amber\nb brick\n---\nabb"), "--mod", a, "--mod", b, "--save", save);

    Outcome outcome = sand(save, "--mod", b, "--json");

    assertThat(outcome.err()).contains("amber").doesNotContain("brick").hasLineCount(1);
    assertThat(outcome.json().at("/counts/amber").asInt()).isOne();
    assertThat(outcome.json().at("/counts/brick").asInt()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({
    "--size=0x10, 1 to 16384",
    "--size=-5x10, 1 to 16384",
    "--size=16385x1, 1 to 16384",
    "--size=99999999999x9, 1 to 16384",
    "--size=big, like 640x360",
    "--save=a.txt, must end in",
    "--save=no/such/a.sand, folder does not exist",
    "--mod=gone.toml, no such file",
    "--mod=a.yaml, .toml",
    "gone.scene, no such file",
    "a.gif, must end in",
    "a.toml, Put --mod"
  })
  void badUsageIsRefused(String argument, String cause) {
    sand(argument).assertRefused(cause);
  }

  @Test
  void aFaultyModLeavesTheSaveAsItWas() throws IOException {
    Path save = write("a.sand", "before");

    sand("--mod", write("a.toml", "[[material]]\nname = \"a\"\ndensty = 3"), "--save", save)
        .assertRefused("a.toml, line 3: unknown key \"densty\". Did you mean \"density\"?");
    assertThat(save).hasContent("before");
  }
}
