package dev.bustle.polarity.window;

import static dev.bustle.viewer.sound.Tone.Wave.NOISE;
import static dev.bustle.viewer.sound.Tone.Wave.SAW;
import static dev.bustle.viewer.sound.Tone.Wave.SINE;
import static dev.bustle.viewer.sound.Tone.Wave.SQUARE;
import static dev.bustle.viewer.sound.Tone.Wave.TRIANGLE;

import dev.bustle.entities.Query1;
import dev.bustle.entities.World;
import dev.bustle.polarity.rules.Casualties;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Breed;
import dev.bustle.polarity.state.Happening;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.polarity.state.Ship;
import dev.bustle.viewer.sound.Speaker;
import dev.bustle.viewer.sound.Tone;
import dev.bustle.viewer.sound.Tune;
import java.util.List;
import java.util.stream.IntStream;

/** Sounds what happens in each tick. Azure is high and amber is low. */
final class Sounds {
  private static final Tone HEARTBEAT = tone(SINE, 990, 940, 0.12f, 0.35f);
  private static final int BEAT_TICKS = 20;
  private static final int MENDING_TICKS = 12;

  private final Speaker speaker;
  private final Query1<Happening> happenings;
  private final Query1<Ship> ships;

  Sounds(World world, Speaker speaker) {
    this.speaker = speaker;
    happenings = world.query().read(Happening.class);
    ships = world.query().read(Ship.class);
  }

  void afterTick() {
    happenings.forEach(
        happening ->
            tonesOf(happening)
                .forEach(tone -> speaker.play(tone, 2 * happening.x() / Arena.WIDTH - 1)));
    ships.forEach(this::countRescue);
  }

  /** A wreck beeps while it waits, and climbs a scale while it is mended. */
  private void countRescue(Ship ship) {
    if (!ship.wrecked()) {
      return;
    }
    if (ship.mended() > 0 && ship.grace() == Casualties.RESCUE_TICKS + ship.mended()) {
      float pitch = Tune.hertz(60 + ship.mended() / MENDING_TICKS);
      if (ship.mended() % MENDING_TICKS == 1) {
        speaker.play(tone(TRIANGLE, pitch, pitch, 0.2f, 0.3f));
      }
    } else if (ship.grace() % BEAT_TICKS == BEAT_TICKS - 1) {
      speaker.play(HEARTBEAT);
    }
  }

  private static List<Tone> tonesOf(Happening happening) {
    float pitch = happening.polarity() == Polarity.AZURE ? 1 : 0.67f;
    return switch (happening.what()) {
      case SHOT -> List.of(tone(TRIANGLE, 1500 * pitch, 500 * pitch, 0.08f, 0.11f));
      case ENEMY_SHOT -> List.of(tone(SINE, 620 * pitch, 260 * pitch, 0.13f, 0.12f));
      case SHOT_STOPPED -> List.of();
      case HIT -> List.of(tone(NOISE, 1500, 700, 0.04f, 0.08f));
      case DOUBLE_HIT -> List.of(tone(NOISE, 3500, 900, 0.06f, 0.13f));
      case KILL -> blast(happening.size());
      case ABSORBED -> List.of(tone(SINE, 1100 * pitch, 1650 * pitch, 0.09f, 0.15f));
      case HURT -> List.of(tone(SAW, 260, 70, 0.3f, 0.6f), tone(NOISE, 1200, 200, 0.2f, 0.35f));
      case SWITCH ->
          List.of(tone(TRIANGLE, 440 / pitch / pitch, 990 * pitch * pitch, 0.13f, 0.28f));
      case OVERHEAT ->
          List.of(tone(NOISE, 7000, 2500, 0.9f, 0.25f), tone(SQUARE, 330, 110, 0.3f, 0.2f));
      case BEAM_ON -> List.of(tone(SAW, 110, 220, 0.22f, 0.2f));
      case SCRAP_GAINED ->
          List.of(
              tone(SQUARE, 1320, 1320, 0.04f, 0.12f).then(tone(SQUARE, 1760, 1760, 0.09f, 0.12f)));
      case SCRAP_LOST -> List.of(tone(SQUARE, 300, 90, 0.25f, 0.15f));
      case LAUNCH ->
          List.of(
              tone(SAW, 140, 1400, 0.45f, 0.45f),
              tone(NOISE, 500, 5000, 0.5f, 0.3f),
              tone(SINE, 130, 40, 0.4f, 0.6f));
      case WRECK -> blast(Breed.BOSS.radius());
      case REVIVAL -> List.of(jingle(72, 76, 79, 84));
      case WIND_UP ->
          List.of(
              happening.size() < Breed.BOSS.radius()
                  ? tone(SAW, 200, 900, 0.8f, 0.16f)
                  : tone(SAW, 55, 1100, 3, 0.55f));
      case SEATED -> List.of(jingle(67, 74), tone(SINE, 110, 50, 0.25f, 0.6f));
      case GATE_OPEN -> List.of(tone(SAW, 700, 45, 1.1f, 0.35f));
      case CHECKPOINT -> List.of(jingle(69, 73, 76, 81));
      case VICTORY -> List.of(jingle(69, 73, 76, 81, 76, 81, 85, 88));
      case DEFEAT -> List.of(jingle(64, 62, 60, 57, 52, 45), tone(NOISE, 500, 30, 1.5f, 0.5f));
    };
  }

  /** There are three sizes, as the speaker keeps the samples of each tone. */
  private static List<Tone> blast(float radius) {
    return radius < 0.5f
        ? List.of(tone(NOISE, 2600, 600, 0.1f, 0.16f))
        : radius < 2
            ? List.of(tone(NOISE, 1300, 90, 0.45f, 0.35f), tone(SINE, 150, 45, 0.25f, 0.4f))
            : List.of(tone(NOISE, 900, 25, 2.2f, 0.6f), tone(SINE, 110, 28, 1.4f, 0.7f));
  }

  private static Tone jingle(int... notes) {
    return IntStream.range(0, notes.length)
        .mapToObj(
            i ->
                tone(
                    TRIANGLE,
                    Tune.hertz(notes[i]),
                    Tune.hertz(notes[i]),
                    i == notes.length - 1 ? 0.7f : 0.12f,
                    0.4f))
        .reduce(Tone::then)
        .orElseThrow();
  }

  private static Tone tone(Tone.Wave wave, float from, float to, float seconds, float volume) {
    return Tone.of(wave, from, to, seconds).withVolume(volume);
  }
}
