package dev.bustle.maze;

import static dev.bustle.maze.Vectors.joml;

import dev.bustle.mazes.Maze;
import dev.bustle.mazes.MazeVector;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Which way is right and up on the floor under the player. It is carried along with the least
 * rotation, so a held direction goes straight on over an edge.
 */
final class Bearing {
  /** Takes x to the right, y to the top of the screen and z to the floor's normal. */
  private final Quaternionf frame = new Quaternionf();

  /** Starts with a neighbour straight up, so that the keys line up with the cells. */
  Bearing(Maze maze, int node) {
    MazeVector normal = maze.normal(node);
    MazeVector right =
        maze.position(maze.neighbours(node)[0]).minus(maze.position(node)).cross(normal).unit();
    frame.setFromNormalized(new Matrix3f(joml(right), joml(normal.cross(right)), joml(normal)));
  }

  /** Returns the frame as it would be on a floor with the given normal. */
  Quaternionf on(MazeVector normal) {
    Vector3f now = frame.transform(new Vector3f(0, 0, 1));
    return new Quaternionf().rotationTo(now, joml(normal)).mul(frame).normalize();
  }

  void carryTo(MazeVector normal) {
    frame.set(on(normal));
  }

  void turn(float radians) {
    frame.rotateZ(radians);
  }
}
