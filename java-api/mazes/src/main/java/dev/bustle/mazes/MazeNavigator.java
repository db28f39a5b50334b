package dev.bustle.mazes;

import dev.bustle.support.Hashes;
import java.util.Arrays;

/**
 * A point that moves smoothly along the passages of a maze, and stays on the floor across a solid's
 * edges. A {@link MazeController} says where it goes. One thread at a time may use it.
 */
public final class MazeNavigator {
  /** The longest single move, in metres. */
  public static final double MAX_MOVE = 10_000_000;

  /** The cosine of 75 degrees: a passage farther off than that is not what a direction means. */
  private static final double LEAST_ALIGNMENT = 0.25;

  /**
   * All of a navigator's state.
   *
   * @param from the node that it left last, or the same as {@code to} before its first move
   * @param to the node that it is heading for, or stands on
   * @param remaining the metres left to {@code to}
   * @param walked the metres that it has moved in all
   */
  public record Snapshot(int from, int to, double remaining, double walked) {}

  private final Maze maze;
  private int from;
  private int to;
  private MazeVector doorway;
  private double length;
  private double remaining;
  private double walked;

  private MazeNavigator(Maze maze, int node) {
    this.maze = maze;
    from = node;
    to = node;
    doorway = maze.position(node);
  }

  /** Returns a navigator that stands on a node, such as {@link Maze#start()}. */
  public static MazeNavigator at(Maze maze, int node) {
    return new MazeNavigator(maze, maze.require(node));
  }

  /**
   * Moves up to so many metres, through as many nodes as that takes, until the controller stops.
   *
   * @throws IllegalArgumentException if the controller picks a node that is not among the choices
   */
  public void move(MazeController controller, double metres) {
    if (!(metres >= 0 && metres <= MAX_MOVE)) {
      throw new IllegalArgumentException(
          "A move of " + metres + " m is out of range. Give 0 to " + (long) MAX_MOVE + ".");
    }
    for (double left = metres; left > 0; ) {
      int choice = controller.choose(this);
      if (choice == Maze.NONE) {
        return;
      }
      headFor(choice);
      double step = Math.min(left, remaining);
      remaining -= step;
      walked += step;
      left -= step;
    }
  }

  /** Returns where it can head: a node's passages, or both ends of the passage that it is in. */
  public int[] choices() {
    return isAtNode() ? maze.passages(to) : new int[] {to, from};
  }

  /**
   * Returns the choice in this layer that best matches a direction along the floor, or {@link
   * Maze#NONE} if none is within 75 degrees. A player's controller is built on this.
   */
  public int choiceTowards(MazeVector direction) {
    MazeVector wanted = alongFloor(direction);
    int best = Maze.NONE;
    double most = LEAST_ALIGNMENT;
    for (int choice : choices()) {
      int origin = choice == to ? from : to;
      if (maze.layer(choice) == maze.layer(origin)) {
        double alignment =
            alongFloor(maze.position(choice).minus(maze.position(origin))).dot(wanted);
        if (alignment > most) {
          most = alignment;
          best = choice;
        }
      }
    }
    return best;
  }

  /** Returns the maze. */
  public Maze maze() {
    return maze;
  }

  /** Returns the node that it left last, or the one that it stands on before its first move. */
  public int from() {
    return from;
  }

  /** Returns the node that it is heading for, or stands on. */
  public int to() {
    return to;
  }

  /** Returns the nearer end of its passage, whose cell it is in. */
  public int node() {
    return progress() < 0.5 ? from : to;
  }

  /** Returns how much of the passage lies behind it, from 0 to 1. On a node that is 1. */
  public double progress() {
    return isAtNode() ? 1 : 1 - remaining / length;
  }

  /** Tells whether it stands exactly on a node. */
  public boolean isAtNode() {
    return remaining == 0;
  }

  /** Tells whether it stands on the goal. */
  public boolean isAtGoal() {
    return isAtNode() && to == maze.goal();
  }

  /** Returns the metres that it has moved. */
  public double walked() {
    return walked;
  }

  /** Returns where it is. */
  public MazeVector position() {
    if (isAtNode()) {
      return maze.position(to);
    }
    double progress = progress();
    return progress < 0.5
        ? maze.position(from).towards(doorway, 2 * progress)
        : doorway.towards(maze.position(to), 2 * progress - 1);
  }

  /** Returns the unit normal of the floor under it, which turns smoothly across an edge. */
  public MazeVector normal() {
    return maze.normal(from).towards(maze.normal(to), progress()).unit();
  }

  /** Returns its state. */
  public Snapshot snapshot() {
    return new Snapshot(from, to, remaining, walked);
  }

  /**
   * Goes back to a state, from which it moves on bit for bit.
   *
   * @throws IllegalArgumentException if that is not a place in this maze
   */
  public void restore(Snapshot state) {
    boolean inPassage = maze.isOpen(state.from, state.to);
    double room = inPassage ? length(state.from, maze.doorway(state.from, state.to), state.to) : 0;
    if (!((inPassage || state.from == state.to)
        && state.remaining >= 0
        && state.remaining <= room
        && Double.isFinite(state.walked))) {
      throw new IllegalArgumentException(
          state + " is not a place in this maze. Restore it in the maze where it was taken.");
    }
    enter(state.from, state.to);
    remaining = state.remaining;
    walked = state.walked;
  }

  /** Returns a hash of its state. */
  public long hash() {
    long hash = Hashes.mix(Hashes.mix(0, from), to);
    hash = Hashes.mix(hash, Double.doubleToLongBits(remaining));
    return Hashes.mix(hash, Double.doubleToLongBits(walked));
  }

  private void headFor(int choice) {
    if (choice == to && !isAtNode()) {
      return;
    }
    boolean allowed =
        isAtNode()
            ? choice >= 0 && choice < maze.nodes() && maze.isOpen(to, choice)
            : choice == from;
    if (!allowed) {
      throw new IllegalArgumentException(
          "The controller chose node %s, but the choices are %s. Return one of those, or Maze.NONE."
              .formatted(choice, Arrays.toString(choices())));
    }
    enter(to, choice);
    remaining = length - remaining;
  }

  private void enter(int start, int end) {
    from = start;
    to = end;
    doorway = start == end ? maze.position(start) : maze.doorway(start, end);
    length = length(start, doorway, end);
  }

  private MazeVector alongFloor(MazeVector direction) {
    MazeVector normal = normal();
    return direction.minus(normal.times(direction.dot(normal))).unit();
  }

  private double length(int start, MazeVector via, int end) {
    return via.minus(maze.position(start)).length() + via.minus(maze.position(end)).length();
  }
}
