package dev.bustle.viewer.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TuneTest {
  private static final Tone BEEP = Tone.of(Tone.Wave.SINE, 440, 440, 0.2f).withVolume(0.1f);

  private static int peak(short[] samples, double from, double to) {
    return IntStream.range((int) (from * 44_100), (int) (to * 44_100))
        .map(i -> Math.abs(samples[i]))
        .max()
        .orElseThrow();
  }

  @Test
  void tonesSoundAtTheirTimesEchoAndRingRoundTheEnd() {
    short[] samples = new Tune(2).echoing(0.5f, BEEP, 0.4f).at(1.95f, BEEP).samples();
    assertThat(samples).hasSize(88_200);
    assertThat(peak(samples, 0, 0.1)).isGreaterThan(1000);
    assertThat(peak(samples, 0.2, 0.49)).isZero();
    assertThat(peak(samples, 0.5, 0.7)).isCloseTo(3150, within(150));
    assertThat(peak(samples, 0.9, 1.1)).isCloseTo(945, within(50));
  }

  @Test
  void manyTonesAtOnceDoNotWrapRound() {
    Tune tune = new Tune(1);
    IntStream.range(0, 100).forEach(i -> tune.at(0, BEEP));
    short[] loud = tune.samples();
    short[] soft = new Tune(1).at(0, BEEP).samples();
    assertThat(IntStream.range(0, loud.length)).allMatch(i -> loud[i] * soft[i] >= 0);
  }

  @Test
  void notesHaveTheirPublishedPitches() {
    assertThat(Tune.hertz(69)).isEqualTo(440);
    assertThat(Tune.hertz(60)).isCloseTo(261.63f, within(0.01f));
  }
}
