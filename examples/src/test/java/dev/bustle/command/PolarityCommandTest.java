package dev.bustle.command;

import static dev.bustle.command.Outcome.bustle;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bustle.polarity.drawing.Palette;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.support.StoredFormat;
import dev.bustle.viewer.Pixels;
import dev.bustle.viewer.VirtualDisplay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PolarityCommandTest {
  @TempDir Path folder;

  private static JsonNode play(Object... flags) throws IOException {
    return bustle(
            Stream.concat(Stream.of("polarity", "--headless", "--json"), Stream.of(flags))
                .toArray())
        .json();
  }

  @Test
  void itListsNineLevels() {
    assertThat(bustle("polarity", "--list").out().lines())
        .containsExactly(
            "patrols",
            "fuzzy-1",
            "fuzzy-2",
            "machine-1",
            "machine-2",
            "machine-3",
            "flock",
            "boss",
            "finale");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void oneSeedGivesOnePinnedHashOnAnyThreads(int threads) throws IOException {
    JsonNode json =
        play("--bots", "--level", "FINALE", "--seed", 2, "--ticks", 2000, "--threads", threads);
    assertThat(json.get("ticks").asInt()).isEqualTo(2000);
    assertThat(json.get("outcome").asText()).isEqualTo("running");
    assertThat(json.get("hash").asText()).isEqualTo("f5c97bdfda6384dd");
  }

  @Test
  void flocksGiveOneHashOnBothBackendsAndAnotherForAnotherSeed() throws IOException {
    JsonNode hash =
        play("--bots", "--level", 7, "--ticks", 500, "--backend", "java", "--threads", 1)
            .get("hash");
    assertThat(play("--bots", "--level", 7, "--ticks", 500, "--threads", 2).get("hash"))
        .isEqualTo(hash);
    assertThat(play("--bots", "--level", 7, "--ticks", 500, "--seed", 1).get("hash"))
        .isNotEqualTo(hash);
  }

  @Test
  void botsWinTheFirstLevelAndItsPictureShowsBothPolarities() throws IOException {
    Path png = folder.resolve("game.png");
    assertThat(bustle("polarity", "--bots", "--headless", "--threads", 1, "--png", png).out())
        .startsWith("patrols: won after")
        .contains("picture " + png);
    for (Polarity polarity : Polarity.values()) {
      assertThat(
              Pixels.count(
                  ImageIO.read(png.toFile()).getSubimage(0, 50, 1280, 700),
                  Pixels.near(Palette.of(polarity), 30)))
          .isGreaterThan(100);
    }
  }

  @Test
  void aRecordingReplaysThroughDeathsAndRetries() throws IOException {
    Path file = folder.resolve("game.rec");
    JsonNode once = play("--level", "machine-2", "--seed", 5, "--threads", 1);
    JsonNode played =
        play("--level", "machine-2", "--seed", 5, "--threads", 1, "--retries", 1, "--record", file);
    assertThat(played.get("outcome").asText()).isEqualTo("lost");
    assertThat(played.get("ticks").asInt()).isGreaterThan(once.get("ticks").asInt());

    JsonNode replayed = play("--replay", file, "--threads", 2);
    assertThat(replayed.get("hash")).isEqualTo(played.get("hash"));
    assertThat(replayed.get("replay_matches").asBoolean()).isTrue();
    assertThat(play("--replay", file, "--ticks", once.get("ticks")).get("hash"))
        .isEqualTo(once.get("hash"));
    bustle("polarity", "--headless", "--replay", file, "--ticks", 1_000_000)
        .assertRefused("from 0 to " + played.get("ticks"));
  }

  @Test
  void aRecordingThatEndsElsewhereStillPlaysAndSaysSo() throws IOException {
    Outcome outcome =
        bustle("polarity", "--headless", "--json", "--replay", forged(1, "boss", 1, 0));
    assertThat(outcome.json().get("replay_matches").asBoolean()).isFalse();
    assertThat(outcome.json().get("level").asText()).isEqualTo("boss");
    assertThat(outcome.err()).contains("does not end at the recorded hash");
  }

  @Test
  void damagedRecordingsAreRefusedWithTheirCause() throws IOException {
    refused(folder.resolve("none.rec"), "no such file");
    refused(Files.writeString(folder.resolve("text.rec"), "hello"), "not a recording of Polarity");
    byte[] whole = Files.readAllBytes(forged(1, "boss", 1, 0));
    refused(
        Files.write(folder.resolve("cut.rec"), Arrays.copyOf(whole, whole.length - 3)), "checksum");
    refused(forged(2, "boss", 1, 0), "later Bustle");
    refused(forged(1, "moon", 1, 0), "names no level");
    refused(forged(1, "boss", -1, 0), "-1 ticks");
    refused(forged(1, "boss", Integer.MAX_VALUE, 0), "the limit is 5184000");
    refused(forged(1, "boss", 5_000_000, 0), "cut short");
    refused(forged(1, "boss", 1, 10L << 48), "tick 0 holds no move");
    refused(forged(1, "boss", 1, 1L << 20), "tick 0 holds no move");
  }

  private static void refused(Path file, String cause) {
    Outcome outcome = bustle("polarity", "--headless", "--replay", file);
    outcome.assertRefused(cause);
    assertThat(outcome.err()).contains(file.toString());
  }

  /** Writes the documented layout, with one move. */
  private Path forged(int version, String level, int ticks, long move) throws IOException {
    return Files.write(
        folder.resolve("forged.rec"),
        new StoredFormat("POLARITY", version, "")
            .pack(
                out -> {
                  out.writeUTF(level);
                  out.writeLong(0);
                  out.writeLong(0);
                  out.writeInt(ticks);
                  out.writeLong(move);
                }));
  }

  @Test
  void badUsageIsRefused() {
    bustle("polarity", "--headless", "--level", "bos").assertRefused("Did you mean \"boss\"?");
    bustle("polarity", "--headless", "--level", 10).assertRefused("patrols, fuzzy-1");
    bustle("polarity", "--headless", "--bot", 3).assertRefused("--bot is 3");
    bustle("polarity", "--headless", "--retries", -1).assertRefused("--retries");
    bustle("polarity", "--headless", "--replay", "a.rec", "--bots")
        .assertRefused("Leave out --bots");
    bustle("polarity", "--headless", "--record", folder.resolve("no/a.rec"))
        .assertRefused("folder does not exist");
  }

  @Test
  @Timeout(300)
  void aGameInARealWindowEndsAtItsLastTickWithTheHeadlessHash() throws Exception {
    try (VirtualDisplay display = new VirtualDisplay(folder, 320, 200)) {
      display.bustle("polarity", "--bots", "--level", "flock", "--ticks", 30, "--json");
      assertThat(new ObjectMapper().readTree(display.awaitEnd()).get("hash"))
          .isEqualTo(play("--bots", "--level", "flock", "--ticks", 30).get("hash"));
    }
  }
}
