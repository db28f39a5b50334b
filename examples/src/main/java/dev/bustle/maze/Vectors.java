package dev.bustle.maze;

import dev.bustle.mazes.Maze;
import dev.bustle.mazes.MazeVector;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Passes vectors between the library and JOML. */
final class Vectors {
  private Vectors() {}

  static Vector3f joml(MazeVector vector) {
    return new Vector3f((float) vector.x(), (float) vector.y(), (float) vector.z());
  }

  static MazeVector maze(Vector3fc vector) {
    return new MazeVector(vector.x(), vector.y(), vector.z());
  }

  /** Returns the point some metres above a node's floor. */
  static Vector3f above(Maze maze, int node, float height) {
    return joml(maze.position(node).plus(maze.normal(node).times(height)));
  }
}
