package dev.bustle.maze;

import dev.bustle.mazes.Maze;
import dev.bustle.mazes.MazeController;
import dev.bustle.mazes.MazeNavigator;
import java.util.BitSet;
import java.util.stream.IntStream;

/** One game on one maze: its walk, who steers that, and the player's markers and hints. */
final class Round implements MazeController {
  private static final int HINT_STEPS = 12;
  private static final float HINT_SECONDS = 6;

  private final Walk walk;
  private final Keys keys;
  private final Bearing bearing;
  private final Player player;
  private final BitSet markers = new BitSet();
  private int[] hint = {};
  private float hintSecondsLeft;
  private int hints;
  private boolean watching;
  private boolean flying;
  private boolean helpedByExplorer;

  Round(Maze maze, Keys keys) {
    this.keys = keys;
    walk = new Walk(maze);
    bearing = new Bearing(maze, maze.start());
    player = new Player(keys, bearing);
    walk.steerBy(this);
  }

  @Override
  public int choose(MazeNavigator at) {
    if (watching) {
      helpedByExplorer = true;
      return MazeController.explorer().choose(at);
    }
    if (flying) {
      return at.isAtNode() ? Maze.NONE : at.to();
    }
    return player.choose(at);
  }

  /** Obeys this frame's keys. In flight, those for moving belong to the camera. */
  void update(float seconds, boolean cameraFlies) {
    flying = cameraFlies;
    watching = (watching ^ keys.explorer.pressed()) && (flying || !keys.isMovePressed());
    if (watching || flying) {
      player.forgetPresses();
    }
    int node = walk.navigator().node();
    if (keys.marker.pressed()) {
      markers.flip(node);
    }
    hintSecondsLeft -= seconds;
    if (keys.hint.pressed()) {
      Maze maze = walk.maze();
      hint =
          IntStream.iterate(maze.stepToGoal(node), step -> step != Maze.NONE, maze::stepToGoal)
              .limit(HINT_STEPS)
              .toArray();
      hintSecondsLeft = HINT_SECONDS;
      hints++;
    }
  }

  void resume() {
    player.forgetPresses();
  }

  /** Lets the explorer play until the player moves. */
  void watch() {
    watching = true;
  }

  Walk walk() {
    return walk;
  }

  Bearing bearing() {
    return bearing;
  }

  boolean isWatching() {
    return watching;
  }

  boolean isMarked(int node) {
    return markers.get(node);
  }

  /** Returns the nodes that the hint now shows, if any. */
  int[] hint() {
    return hintSecondsLeft > 0 ? hint : new int[0];
  }

  String verdict() {
    int shortest = walk.maze().distanceToGoal(walk.maze().start());
    return Hud.time(walk.seconds())
        + "   %s cells, best %s".formatted(walk.cellsVisited(), shortest + 1)
        + (hints == 0 ? "" : "   " + hints + (hints == 1 ? " hint" : " hints"))
        + (helpedByExplorer ? "   assisted" : "");
  }
}
