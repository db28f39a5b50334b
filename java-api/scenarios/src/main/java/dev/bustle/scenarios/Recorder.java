package dev.bustle.scenarios;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Follows a run and writes it to a file, which is replaced whole or left as it was.
 *
 * <pre>{@code
 * try (Recorder picture = Recorder.picture(run, Path.of("hall.png"))) {
 *   while (!run.isFinished()) {
 *     run.step();
 *     picture.record();
 *   }
 *   picture.save();
 * }
 * }</pre>
 *
 * <p>A recorder notes the state in which it finds the run, and fails at once if the file cannot be
 * written. Use it on the thread that steps the run.
 */
public sealed interface Recorder extends Closeable permits TrajectoryRecorder, PictureRecorder {
  /**
   * Streams positions as the text that PedPy reads: {@code id frame x y z}, z being height.
   *
   * @param every ticks from one frame to the next, 1 or more
   */
  static Recorder trajectories(ScenarioRun run, Path file, int every) throws IOException {
    if (every < 1) {
      throw new IllegalArgumentException("every is " + every + " ticks, but must be 1 or more.");
    }
    return new TrajectoryRecorder(run, file, every);
  }

  /**
   * Draws a PNG of the level from above, with goals, trails, and the agents where they are when it
   * is saved. Its memory does not grow with the length of the run. It needs no display, OpenGL or
   * fonts; set {@code java.awt.headless} where {@code DISPLAY} may name a server that is gone.
   */
  static Recorder picture(ScenarioRun run, Path file) throws IOException {
    return new PictureRecorder(run, file);
  }

  /** Notes the run's state. Call it after every tick. */
  void record() throws IOException;

  /** Puts the file in place, and ends the recording. */
  void save() throws IOException;

  /** Ends the recording. Unless it was saved, the file stays as it was. */
  @Override
  void close() throws IOException;
}
