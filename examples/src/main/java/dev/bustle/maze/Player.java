package dev.bustle.maze;

import dev.bustle.mazes.Maze;
import dev.bustle.mazes.MazeController;
import dev.bustle.mazes.MazeNavigator;
import dev.bustle.mazes.MazeVector;
import dev.bustle.viewer.input.Action;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Steers by the keys or a stick, as seen on the screen. Let go, it rolls on to the next cell. */
final class Player implements MazeController {
  private static final float DEAD_ZONE = 0.35f;

  /** A turn that comes within this share of a passage still counts for the cell just left. */
  private static final double LATE_TURN = 0.45;

  /** How much better such a turn must match the direction, as a difference of cosines. */
  private static final double CLEARLY_BETTER = 0.3;

  private final Keys keys;
  private final Bearing bearing;

  Player(Keys keys, Bearing bearing) {
    this.keys = keys;
    this.bearing = bearing;
  }

  @Override
  public int choose(MazeNavigator at) {
    bearing.carryTo(at.normal());
    return at.isAtNode() ? leave(at) : goOnOrTurnBack(at);
  }

  /** Drops the presses that were meant for a menu or the camera. */
  void forgetPresses() {
    Stream.of(keys.up, keys.down, keys.left, keys.right, keys.stairs).forEach(Action::takePress);
  }

  /** Returns where the way down or up from a node leads, or NONE. Of two, it is the new one. */
  static int stairsFrom(MazeNavigator at) {
    Maze maze = at.maze();
    int node = at.node();
    if (maze.leadsDown(node) && !(maze.leadsUp(node) && at.from() == maze.down(node))) {
      return maze.down(node);
    }
    return maze.leadsUp(node) ? maze.up(node) : Maze.NONE;
  }

  private int leave(MazeNavigator at) {
    // A tap that was made on the way here counts now.
    Vector2f tapped = new Vector2f(taps(keys.left, keys.right), taps(keys.down, keys.up));
    if (keys.stairs.takePress() && stairsFrom(at) != Maze.NONE) {
      return stairsFrom(at);
    }
    Vector2f stick = stick().length() > DEAD_ZONE ? stick() : tapped;
    return at.choiceTowards(direction(stick, at));
  }

  private int goOnOrTurnBack(MazeNavigator at) {
    Vector2f stick = stick();
    if (stick.length() <= DEAD_ZONE || at.maze().layer(at.from()) != at.maze().layer(at.to())) {
      return at.to();
    }
    if (at.choiceTowards(direction(stick, at)) == at.from()) {
      Stream.of(keys.up, keys.down, keys.left, keys.right).forEach(Action::takePress);
      return at.from();
    }
    return at.progress() < LATE_TURN && missedATurn(at, stick) ? at.from() : at.to();
  }

  private boolean missedATurn(MazeNavigator at, Vector2f stick) {
    MazeNavigator behind = MazeNavigator.at(at.maze(), at.from());
    MazeVector wanted = direction(stick, behind);
    int turn = behind.choiceTowards(wanted);
    return turn != Maze.NONE
        && way(behind, turn).dot(wanted) > way(behind, at.to()).dot(wanted) + CLEARLY_BETTER;
  }

  private static MazeVector way(MazeNavigator from, int to) {
    return from.maze().doorway(from.node(), to).minus(from.position()).unit();
  }

  private MazeVector direction(Vector2f stick, MazeNavigator at) {
    return Vectors.maze(bearing.on(at.normal()).transform(new Vector3f(stick, 0))).unit();
  }

  private Vector2f stick() {
    return new Vector2f(Action.axis(keys.left, keys.right), Action.axis(keys.down, keys.up));
  }

  private static int taps(Action negative, Action positive) {
    return (positive.takePress() ? 1 : 0) - (negative.takePress() ? 1 : 0);
  }
}
