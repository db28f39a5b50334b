package dev.bustle.viewer.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.testing.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class SoundTest {
  @TempDir Path folder;

  @Test
  void aToneHasItsPitchItsLengthAndNoClicks() {
    short[] samples =
        Tone.of(Tone.Wave.SINE, 440, 440, 0.5f)
            .then(Tone.of(Tone.Wave.SQUARE, 880, 880, 0.5f))
            .samples();
    long rises =
        IntStream.range(1, samples.length)
            .filter(i -> samples[i - 1] < 0 && samples[i] >= 0)
            .count();
    assertThat(samples).hasSize(44_100).startsWith(0).endsWith(0);
    assertThat(rises).isCloseTo(220 + 440, within(12L));
  }

  @ParameterizedTest
  @ValueSource(strings = {"tone.wav", "tune.wav"})
  void aSpeakerReachesItsDevice(String name) throws Exception {
    Path wave = folder.resolve(name);
    assertThat(play("[general]\ndrivers = wave\nsample-type = int16\n[wave]\nfile = " + wave, wave))
        .isEmpty();
  }

  @Test
  void withNoDeviceItIsSilentAndSaysNothing() throws Exception {
    assertThat(play("[general]\ndrivers = wave")).isEmpty();
  }

  private String play(String config, Path... heard) throws Exception {
    ProcessBuilder builder = Programs.java(Player.class.getName());
    Stream.of(heard).map(Path::toString).forEach(builder.command()::add);
    builder
        .environment()
        .put("ALSOFT_CONF", Files.writeString(folder.resolve("al.conf"), config).toString());
    return Programs.outputOf(builder);
  }

  /** Plays what a file is named after and waits until it is heard there, or with no file both. */
  static final class Player {
    private static final int HEADER = 200;

    private Player() {}

    public static void main(String[] heard) throws Exception {
      try (Speaker speaker = new Speaker(true)) {
        Tone tone = Tone.of(Tone.Wave.SAW, 200, 200, 1);
        if (heard.length == 0 || heard[0].endsWith("tone.wav")) {
          speaker.play(tone);
        }
        if (heard.length == 0 || heard[0].endsWith("tune.wav")) {
          speaker.loop(new Tune(1));
          speaker.loop(new Tune(1).at(0, tone));
        }
        for (int waits = 0; heard.length > 0 && !isLoud(Path.of(heard[0])); waits++) {
          if (waits == 600) {
            throw new AssertionError("nothing was heard");
          }
          Thread.sleep(50);
        }
      }
    }

    private static boolean isLoud(Path wave) throws IOException {
      byte[] bytes = Files.readAllBytes(wave);
      return IntStream.range(HEADER, bytes.length).anyMatch(i -> Math.abs(bytes[i]) > 20);
    }
  }
}
