package dev.bustle.viewer.sound;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tones at set times, for a speaker to loop. What rings past the end is heard at the start. */
public final class Tune {
  private static final float MOST_SECONDS = 120;
  private static final float ECHO_VOLUME = 0.3f;

  /** The share of each step that the output follows, which takes the edge off square waves. */
  private static final float SMOOTHING = 0.55f;

  private record Note(float second, Tone tone, float echoSeconds) {}

  private final float seconds;
  private final List<Note> notes = new ArrayList<>();

  public Tune(float seconds) {
    if (!(seconds >= 0.01f && seconds <= MOST_SECONDS)) {
      throw new IllegalArgumentException(
          "A tune cannot last %s s. Give from 0.01 to %s.".formatted(seconds, MOST_SECONDS));
    }
    this.seconds = seconds;
  }

  /** Returns the pitch of a MIDI note, where 69 is 440 Hz. */
  public static float hertz(int note) {
    return (float) (440 * Math.pow(2, (note - 69) / 12.0));
  }

  public Tune at(float second, Tone tone) {
    return echoing(second, tone, 0);
  }

  /** Adds a tone that is heard twice more, ever fainter, at an interval in seconds. */
  public Tune echoing(float second, Tone tone, float interval) {
    notes.add(new Note(second, tone, interval));
    return this;
  }

  short[] samples() {
    float[] mix = new float[(int) (seconds * Tone.SAMPLE_RATE)];
    Map<Tone, short[]> rendered = new HashMap<>();
    for (Note note : notes) {
      short[] tone = rendered.computeIfAbsent(note.tone(), Tone::samples);
      float volume = 1f / Short.MAX_VALUE;
      for (int echo = 0; echo < (note.echoSeconds() > 0 ? 3 : 1); echo++) {
        int at =
            Math.floorMod(
                (int) ((note.second() + echo * note.echoSeconds()) * Tone.SAMPLE_RATE), mix.length);
        for (short sample : tone) {
          mix[at] += volume * sample;
          at = at + 1 == mix.length ? 0 : at + 1;
        }
        volume *= ECHO_VOLUME;
      }
    }
    short[] samples = new short[mix.length];
    float smooth = mix[mix.length - 1];
    for (int i = 0; i < mix.length; i++) {
      smooth += SMOOTHING * (mix[i] - smooth);
      // However many tones coincide, this curve keeps them from clipping.
      samples[i] = (short) (Short.MAX_VALUE * smooth / Math.sqrt(1 + smooth * smooth));
    }
    return samples;
  }
}
