package dev.bustle.viewer.sound;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * A sound that slides from one pitch to another as it dies away. Keep tones in constants: a speaker
 * holds the samples of each that it has played.
 *
 * @param volume from 0 to 1
 * @param next what follows it, as in a fanfare
 */
public record Tone(
    Wave wave, float fromHertz, float toHertz, float seconds, float volume, @Nullable Tone next) {
  static final int SAMPLE_RATE = 44_100;

  private static final float ATTACK_SECONDS = 0.004f;

  /** The shape of a period. Noise is duller at a lower pitch. */
  public enum Wave {
    SINE,
    TRIANGLE,
    SQUARE,
    SAW,
    NOISE
  }

  public Tone {
    if (!(fromHertz > 0
        && toHertz > 0
        && seconds > 0
        && seconds <= 30
        && volume >= 0
        && volume <= 1)) {
      throw new IllegalArgumentException(
          "A tone needs pitches above 0 Hz, a length of up to 30 s and a volume from 0 to 1.");
    }
  }

  public static Tone of(Wave wave, float fromHertz, float toHertz, float seconds) {
    return new Tone(wave, fromHertz, toHertz, seconds, 0.5f, null);
  }

  public Tone withVolume(float volume) {
    return new Tone(wave, fromHertz, toHertz, seconds, volume, next);
  }

  public Tone then(Tone after) {
    return new Tone(
        wave, fromHertz, toHertz, seconds, volume, next == null ? after : next.then(after));
  }

  short[] samples() {
    int count = (int) (seconds * SAMPLE_RATE);
    short[] rest = next == null ? new short[0] : next.samples();
    short[] samples = new short[count + rest.length];
    SplittableRandom random = new SplittableRandom(1);
    double phase = 0;
    double noise = 0;
    for (int i = 0; i < count; i++) {
      double progress = (double) i / count;
      double step = fromHertz * Math.pow(toHertz / fromHertz, progress) / SAMPLE_RATE;
      phase = (phase + step) % 1;
      double cutoff = Math.min(1, 2 * Math.PI * step);
      noise += cutoff * (random.nextDouble(-1, 1) - noise);
      double value =
          switch (wave) {
            case SINE -> Math.sin(2 * Math.PI * phase);
            case TRIANGLE -> 4 * Math.abs(phase - 0.5) - 1;
            case SQUARE -> phase < 0.5 ? 0.5 : -0.5;
            case SAW -> phase - 0.5;
            case NOISE -> Math.tanh(noise / Math.sqrt(cutoff));
          };
      double envelope = Math.min(1, i / (ATTACK_SECONDS * SAMPLE_RATE)) * Math.pow(1 - progress, 2);
      samples[i] = (short) (Short.MAX_VALUE * volume * envelope * value);
    }
    System.arraycopy(rest, 0, samples, count, rest.length);
    return samples;
  }
}
