package dev.bustle.maze;

import dev.bustle.mazes.Maze;
import dev.bustle.mazes.MazeController;
import dev.bustle.mazes.MazeNavigator;
import dev.bustle.mazes.MazeVector;
import dev.bustle.support.Hashes;
import dev.bustle.viewer.Simulation;
import java.util.BitSet;

/**
 * One attempt at a maze, in fixed ticks. The explorer walks until another controller takes over.
 */
public final class Walk implements Simulation {
  private static final double TICK_RATE = 60;
  private static final double METRES_PER_SECOND = 4;

  private final Maze maze;
  private final long mazeHash;
  private final MazeNavigator navigator;
  private final BitSet visited = new BitSet();
  private MazeController controller = MazeController.explorer();
  private MazeVector previous;
  private long ticks;
  private long ticksUnderWay;

  public Walk(Maze maze) {
    this.maze = maze;
    mazeHash = maze.hash();
    navigator = MazeNavigator.at(maze, maze.start());
    previous = navigator.position();
    visited.set(maze.start());
  }

  @Override
  public void step() {
    previous = navigator.position();
    ticks++;
    if (!isSolved()) {
      navigator.move(this::choose, METRES_PER_SECOND / TICK_RATE);
      visited.set(navigator.node());
      ticksUnderWay += navigator.walked() > 0 ? 1 : 0;
    }
  }

  private int choose(MazeNavigator at) {
    return isSolved() ? Maze.NONE : controller.choose(at);
  }

  @Override
  public double tickRate() {
    return TICK_RATE;
  }

  @Override
  public long ticks() {
    return ticks;
  }

  @Override
  public long hash() {
    return Hashes.mix(mazeHash, navigator.hash());
  }

  @Override
  public Runnable snapshot() {
    MazeNavigator.Snapshot place = navigator.snapshot();
    BitSet visitedThen = (BitSet) visited.clone();
    long ticksThen = ticks;
    long underWayThen = ticksUnderWay;
    return () -> {
      navigator.restore(place);
      previous = navigator.position();
      visited.clear();
      visited.or(visitedThen);
      ticks = ticksThen;
      ticksUnderWay = underWayThen;
    };
  }

  @Override
  public long snapshotBytes() {
    return 128L + maze.nodes() / 8;
  }

  public Maze maze() {
    return maze;
  }

  public boolean isSolved() {
    return navigator.isAtGoal();
  }

  /** Returns the time from the first step to now, or to the goal. */
  public double seconds() {
    return (double) ticksUnderWay / TICK_RATE;
  }

  public double metres() {
    return navigator.walked();
  }

  public int cellsVisited() {
    return visited.cardinality();
  }

  void steerBy(MazeController controller) {
    this.controller = controller;
  }

  MazeNavigator navigator() {
    return navigator;
  }

  int layer() {
    return maze.layer(navigator.node());
  }

  /** Returns the position some way from before the last tick, 0, to after it, 1. */
  MazeVector position(float alpha) {
    return previous.towards(navigator.position(), alpha);
  }

  /** Tells whether the passage from a node towards the goal lies in its layer, and was walked. */
  boolean hasWalkedOnFrom(int node) {
    int next = maze.stepToGoal(node);
    return next != Maze.NONE
        && visited.get(node)
        && visited.get(next)
        && maze.layer(next) == maze.layer(node);
  }
}
