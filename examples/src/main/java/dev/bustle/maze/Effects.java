package dev.bustle.maze;

import static dev.bustle.maze.Vectors.above;

import dev.bustle.mazes.Maze;
import dev.bustle.viewer.sound.Speaker;
import dev.bustle.viewer.sound.Tone;
import dev.bustle.viewer.sound.Tone.Wave;
import java.util.List;
import java.util.stream.Stream;

/** The sounds and sparks that answer what happens in a round. */
final class Effects {
  /** Steps wander over a pentatonic scale, which makes a tune of any route. */
  private static final List<Tone> STEPS =
      Stream.of(196f, 220f, 262f, 294f, 330f, 392f, 440f, 523f, 587f, 659f)
          .map(hertz -> Tone.of(Wave.SINE, hertz, hertz, 0.22f).withVolume(0.13f))
          .toList();

  private static final int NOTES_PER_LAYER = 5;
  private static final Tone DESCEND = Tone.of(Wave.TRIANGLE, 620, 110, 0.8f);
  private static final Tone CLIMB = Tone.of(Wave.TRIANGLE, 140, 700, 0.7f);
  private static final Tone MARK = Tone.of(Wave.SQUARE, 700, 500, 0.07f).withVolume(0.2f);
  private static final Tone HINT = note(880, 0.09f).then(note(1319, 0.3f));
  private static final Tone VICTORY =
      note(523, 0.14f).then(note(659, 0.14f)).then(note(784, 0.14f)).then(note(1047, 0.9f));

  private final Speaker speaker;
  private final Stage stage;
  private final Keys keys;
  private int lastNode = Maze.NONE;
  private boolean wasSolved;

  Effects(Speaker speaker, Stage stage, Keys keys) {
    this.speaker = speaker;
    this.stage = stage;
    this.keys = keys;
  }

  void reset() {
    lastNode = Maze.NONE;
    wasSolved = false;
  }

  void update(Walk walk) {
    Maze maze = walk.maze();
    int node = walk.navigator().node();
    int layer = walk.layer();
    if (lastNode != Maze.NONE && layer != maze.layer(lastNode)) {
      speaker.play(layer > maze.layer(lastNode) ? DESCEND : CLIMB);
      stage.burst(above(maze, node, 0.5f), 1, Palette.of(layer).glow());
    } else if (lastNode != Maze.NONE && node != lastNode) {
      int lowest = (STEPS.size() - NOTES_PER_LAYER) * layer / Math.max(1, maze.layers() - 1);
      speaker.play(STEPS.get(lowest + node % NOTES_PER_LAYER));
    }
    if (walk.isSolved() && !wasSolved) {
      speaker.play(VICTORY);
      stage.burst(above(maze, node, 0.6f), 3.5f, Palette.GOAL);
    }
    if (keys.marker.pressed()) {
      speaker.play(MARK);
    }
    if (keys.hint.pressed()) {
      speaker.play(HINT);
    }
    lastNode = node;
    wasSolved = walk.isSolved();
  }

  private static Tone note(float hertz, float seconds) {
    return Tone.of(Wave.TRIANGLE, hertz, hertz, seconds).withVolume(0.35f);
  }
}
