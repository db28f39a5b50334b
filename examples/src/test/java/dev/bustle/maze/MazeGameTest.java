package dev.bustle.maze;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.jobs.JobSystem;
import dev.bustle.maze.MazeGame.Opening;
import dev.bustle.maze.MazeGame.Screen;
import dev.bustle.mazes.Maze;
import dev.bustle.mazes.MazeNavigator;
import dev.bustle.mazes.MazeSettings;
import dev.bustle.mazes.MazeShape;
import dev.bustle.viewer.Offscreen;
import dev.bustle.viewer.Pixels;
import java.awt.Color;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class MazeGameTest {
  private static final MazeSettings SMALL = MazeSettings.defaults().withLayers(2).withSize(1);

  private final JobSystem jobs = JobSystem.create(1);

  @AfterEach
  void close() {
    jobs.close();
  }

  @Test
  void aPlayerWhoGoesByThePictureReachesTheCentre() {
    try (Offscreen<MazeGame> window = open(SMALL, Opening.PLAY)) {
      Walk walk = window.scene().walk();
      Maze maze = walk.maze();
      assertThat(pixelsOf(window, 0)).isGreaterThan(10 * pixelsOf(window, 1) + 500);
      window.hold("E").frames(3, 0.25f).release("E");
      for (int node : maze.solution()) {
        if (node != maze.start()) {
          window.frames(1, 0.25f).tap(keyTowards(window, node)).frames(2, 0.25f);
          assertThat(walk.navigator().node()).isEqualTo(node);
        }
      }
      window.frames(1, 0.25f);
      assertThat(pixelsOf(window, 1)).isGreaterThan(2 * pixelsOf(window, 0) + 100);
      window.frames(8, 0.25f);
      assertThat(window.scene().screen()).isEqualTo(Screen.WON);
      double time = walk.seconds();
      window.frames(1, 0.25f).tap("Enter");

      assertThat(walk.seconds()).isEqualTo(time).isPositive();
      assertThat(window.scene().screen()).isEqualTo(Screen.PLAYING);
      assertThat(window.scene().walk().maze().hash())
          .isEqualTo(Maze.generate(jobs, SMALL.withSeed(1)).hash());
    }
  }

  @Test
  void theMenuChoosesTheMazeAndPausingStopsTheClock() {
    try (Offscreen<MazeGame> window = open(SMALL, Opening.MENU)) {
      window
          .tap("Pad1 Down")
          .tap("Pad1 Left")
          .tap("Down")
          .tap("Right")
          .tap("Up")
          .tap("Up")
          .tap("Pad1 A");
      Walk walk = window.scene().walk();
      window.frames(1, 0.25f);
      assertThat(walk.metres()).as("the menu's keys move nobody").isZero();
      assertThat(walk.maze().hash())
          .isEqualTo(
              Maze.generate(jobs, SMALL.withShape(MazeShape.TETRAHEDRON).withLayers(3)).hash());

      window.tap("Tab").frames(2, 0.25f).tap("Escape");
      double time = walk.seconds();
      window.frames(2, 0.25f);
      assertThat(walk.seconds()).isEqualTo(time).isPositive();
      window.tap("Escape").frames(1, 0.25f);
      assertThat(walk.seconds()).isGreaterThan(time);
    }
  }

  @Test
  void trailsHintsAndMarkersShowAndFlyingLeavesThePlayer() {
    try (Offscreen<MazeGame> window = open(SMALL.withSize(3), Opening.PLAY)) {
      window.frames(4, 0.25f);
      long green = window.count(pixel -> hasHue(pixel, 0.37f));
      assertThat(window.tap("H").count(pixel -> hasHue(pixel, 0.37f))).isGreaterThan(green + 20);
      assertThat(window.count(pixel -> hasHue(pixel, 0.01f))).isZero();
      assertThat(window.tap("M").count(pixel -> hasHue(pixel, 0.01f))).isPositive();
      assertThat(window.count(Pixels.near(Palette.THREAD, 2))).isZero();
      window.tap("Tab").frames(4, 0.25f).tap("Tab").frames(2, 0.25f);
      assertThat(window.count(Pixels.near(Palette.THREAD, 2))).isPositive();

      Vector3f eye = new Vector3f(window.scene().camera().camera().eye());
      long hash = window.scene().walk().hash();
      for (String key : new String[] {"F", "W", "A", "S", "D", "F"}) {
        window.hold(key).frames(1, 0.1f).release(key);
        assertThat(window.scene().walk().hash()).isEqualTo(hash);
      }
      window.tap("F").hold("S").frames(2, 0.25f);
      assertThat(window.scene().camera().camera().eye().distance(eye)).isGreaterThan(3);
    }
  }

  private Offscreen<MazeGame> open(MazeSettings settings, Opening opening) {
    Maze maze = Maze.generate(jobs, settings);
    return new Offscreen<>(
        jobs, 420, 340, window -> new MazeGame(window, jobs, maze, settings, opening));
  }

  private static String keyTowards(Offscreen<MazeGame> window, int node) {
    MazeNavigator at = window.scene().walk().navigator();
    if (at.maze().layer(node) != at.maze().layer(at.node())) {
      return "Space";
    }
    Vector3f way = Vectors.joml(at.maze().doorway(at.node(), node).minus(at.position()));
    float right = way.dot(window.scene().camera().camera().right());
    float up = way.dot(window.scene().camera().camera().up());
    if (Math.abs(right) > Math.abs(up)) {
      return right > 0 ? "D" : "Pad1 LeftX-";
    }
    return up > 0 ? "Up" : "S";
  }

  private static long pixelsOf(Offscreen<MazeGame> window, int layer) {
    return window.count(pixel -> hasHue(pixel, Palette.of(layer).hue()));
  }

  private static boolean hasHue(int pixel, float hue) {
    float[] hsb = Color.RGBtoHSB(pixel >> 16, pixel >> 8 & 255, pixel & 255, null);
    return Math.abs(hsb[0] - hue) < 0.03 && hsb[1] > 0.3 && hsb[2] > 0.3;
  }
}
