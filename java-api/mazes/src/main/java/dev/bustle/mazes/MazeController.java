package dev.bustle.mazes;

/** Decides where a {@link MazeNavigator} goes: a player's input, a script, or a search. */
@FunctionalInterface
public interface MazeController {
  /**
   * Returns one of the navigator's {@linkplain MazeNavigator#choices() choices}, or {@link
   * Maze#NONE} to stand still. It is asked at the start of each move, and again at each node.
   */
  int choose(MazeNavigator navigator);

  /**
   * Returns a controller that knows nothing of the maze, and keeps a hand on the wall until it is
   * at the goal. It takes no passage more than twice, and has no state of its own.
   */
  static MazeController explorer() {
    return navigator -> {
      if (!navigator.isAtNode()) {
        return navigator.to();
      }
      if (navigator.isAtGoal()) {
        return Maze.NONE;
      }
      int[] exits = navigator.choices();
      for (int i = 1; i < exits.length; i++) {
        if (exits[i - 1] == navigator.from()) {
          return exits[i];
        }
      }
      return exits[0];
    };
  }

  /** Returns a controller that goes straight to the goal. */
  static MazeController solver() {
    return navigator -> {
      int next = navigator.maze().stepToGoal(navigator.to());
      return navigator.isAtNode() || next == navigator.from() ? next : navigator.to();
    };
  }
}
