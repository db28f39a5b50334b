package dev.bustle.polarity.window;

import dev.bustle.polarity.state.Level;
import dev.bustle.viewer.sound.Tone;
import dev.bustle.viewer.sound.Tune;

/** The game's three pieces. Each is sixteen bars over four chords, and fills out as it goes. */
final class Music {
  private static final int BARS = 16;
  private static final int STEPS = 16;
  private static final int REST = -1;

  /** The natural minor scale, in semitones. */
  private static final int[] SCALE = {0, 2, 3, 5, 7, 8, 10};

  /** Degrees above a chord's root, one for each sixteenth of half a bar. */
  private static final int[] ARPEGGIO = {0, 2, 4, 7, 9, 7, 4, 2};

  /** Four bars of degrees of the scale, one for each eighth. */
  private static final int[] THEME = {
    4, REST, REST, 2, 4, REST, 7, REST, 7, REST, 6, 5, REST, REST, 2, REST, 4, REST, REST, 2, 4,
    REST, 6, REST, 8, REST, 6, REST, 3, REST, REST, REST
  };

  private static final int[] BOSS_THEME = {
    7, 7, REST, 7, 9, REST, 8, 7, 4, REST, REST, 4, 7, REST, 4, REST, 5, 5, REST, 5, 9, REST, 7, 5,
    8, REST, 6, REST, 4, REST, 6, REST
  };

  private static final Tone KICK = Tone.of(Tone.Wave.SINE, 150, 38, 0.2f).withVolume(0.3f);
  private static final Tone SNARE = Tone.of(Tone.Wave.NOISE, 4500, 1500, 0.16f).withVolume(0.1f);
  private static final Tone HAT = Tone.of(Tone.Wave.NOISE, 9000, 9000, 0.035f).withVolume(0.04f);

  private final int key;
  private final float step;
  private final int[] chords;
  private final Tune tune;

  /** The key is a MIDI note, and chords are the degrees of their roots. */
  private Music(int key, int beatsPerMinute, int... chords) {
    this.key = key;
    this.chords = chords;
    step = 15f / beatsPerMinute;
    tune = new Tune(BARS * STEPS * step);
  }

  static Tune ofMenu() {
    return new Music(45, 84, 0, 5, 2, 6).chords().arpeggio(2).tune;
  }

  /** Each level is in another key, and a little faster than the last. */
  static Tune ofLevel(Level level) {
    return new Music(41 + level.number() * 5 % 8, 118 + 2 * level.number(), 0, 5, 2, 6)
        .chords()
        .arpeggio(1)
        .bass(2)
        .drums()
        .melody(THEME, BARS / 2)
        .tune;
  }

  static Tune ofBoss() {
    return new Music(40, 152, 0, 0, 5, 4)
        .chords()
        .arpeggio(1)
        .bass(1)
        .drums()
        .melody(BOSS_THEME, 4)
        .tune;
  }

  private Music chords() {
    for (int bar = 0; bar < BARS; bar++) {
      for (int third = 0; third < 3; third++) {
        tune.at(
            bar * STEPS * step,
            note(Tone.Wave.SINE, 7 + rootAt(bar * STEPS) + 2 * third, 1.4f * STEPS, 0.045f));
      }
    }
    return this;
  }

  private Music arpeggio(int every) {
    for (int at = 0; at < BARS * STEPS; at += every) {
      tune.echoing(
          at * step,
          note(
              Tone.Wave.TRIANGLE,
              7 + rootAt(at) + ARPEGGIO[at / every % ARPEGGIO.length],
              2 * every,
              0.055f),
          3 * step);
    }
    return this;
  }

  private Music bass(int every) {
    for (int at = 0; at < BARS * STEPS; at += every) {
      int degree = rootAt(at) - (rootAt(at) > 3 ? 7 : 0) + (at % 8 == 6 ? 7 : 0);
      tune.at(at * step, note(Tone.Wave.SAW, degree, 1.5f * every, at % 4 == 0 ? 0.12f : 0.2f));
    }
    return this;
  }

  private Music drums() {
    for (int at = 0; at < BARS * STEPS; at++) {
      boolean fill = at % (4 * STEPS) >= 4 * STEPS - 3;
      if (at % 4 == 0) {
        tune.at(at * step, KICK);
      }
      if (fill || (at % 8 == 4 && at >= 4 * STEPS)) {
        tune.at(at * step, SNARE);
      }
      if (at % 4 == 2 || (at % 2 == 1 && at >= 8 * STEPS)) {
        tune.at(at * step, HAT);
      }
    }
    return this;
  }

  private Music melody(int[] theme, int fromBar) {
    for (int at = fromBar * STEPS; at < BARS * STEPS; at += 2) {
      int degree = theme[at / 2 % theme.length];
      if (degree != REST) {
        tune.echoing(at * step, note(Tone.Wave.SQUARE, 14 + degree, 5, 0.1f), 3 * step);
      }
    }
    return this;
  }

  private int rootAt(int at) {
    return chords[at / STEPS % chords.length];
  }

  private Tone note(Tone.Wave wave, int degree, float steps, float volume) {
    float hertz =
        Tune.hertz(
            key
                + 12 * Math.floorDiv(degree, SCALE.length)
                + SCALE[Math.floorMod(degree, SCALE.length)]);
    return Tone.of(wave, hertz, hertz, steps * step).withVolume(volume);
  }
}
