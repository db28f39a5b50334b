package dev.bustle.maze;

import static dev.bustle.maze.Vectors.joml;

import dev.bustle.mazes.Maze;
import dev.bustle.mazes.MazeNavigator;
import dev.bustle.mazes.MazeSurface;
import dev.bustle.mazes.MazeVector;
import dev.bustle.viewer.camera.Camera;
import dev.bustle.viewer.draw.Light;
import dev.bustle.viewer.draw.Models;
import dev.bustle.viewer.draw.Shape;
import dev.bustle.viewer.gl.Colours;
import java.util.List;
import org.joml.Matrix4f;

/** Paint on the floor: a bright thread back to the start, and a dull line where it was rewound. */
final class Trail {
  private static final int DOT_SIDES = 8;

  private record Paint(int colour, double width, double height) {}

  private static final Paint THREAD = new Paint(Palette.THREAD, 0.05, 0.035);

  private final Models painted = new Models(new Shape());
  private final Models fresh = new Models(new Shape());
  private List<Object> paintedFor = List.of();
  private int threadEnd;

  void draw(Camera camera, Walk walk, int layer, MazeVector player) {
    Maze maze = walk.maze();
    MazeNavigator at = walk.navigator();
    List<Object> key = List.of(walk, layer, at.from(), at.to(), at.isAtNode(), at.node());
    if (!key.equals(paintedFor)) {
      paintedFor = key;
      repaint(walk, layer);
    }
    Shape tip = new Shape();
    if (maze.layer(at.from()) == layer && maze.layer(at.to()) == layer) {
      if (threadEnd == at.node()) {
        stroke(tip, THREAD, maze.position(threadEnd), player, maze.normal(threadEnd));
      } else {
        MazeVector doorway = maze.doorway(threadEnd, at.node());
        stroke(tip, THREAD, maze.position(threadEnd), doorway, maze.normal(threadEnd));
        stroke(tip, THREAD, doorway, player, maze.normal(at.node()));
      }
    }
    fresh.reshape(tip);
    for (Models paint : List.of(painted, fresh)) {
      paint.drawOne(camera, Light.daylight(), new Matrix4f(), Colours.WHITE);
    }
  }

  private void repaint(Walk walk, int layer) {
    Maze maze = walk.maze();
    MazeNavigator at = walk.navigator();
    Shape shape = new Shape();
    int dull = Colours.mix(Palette.of(layer).colour(MazeSurface.FLOOR), Colours.WHITE, 0.3f);
    Paint rewound = new Paint(dull, 0.035, 0.02);
    for (int cell = 0; cell < maze.nodesIn(layer); cell++) {
      int node = maze.firstNode(layer) + cell;
      if (walk.hasWalkedOnFrom(node) && !isUnderfoot(at, node, maze.stepToGoal(node))) {
        passage(shape, rewound, maze, node, maze.stepToGoal(node));
      }
    }
    int[] thread = maze.path(maze.start(), at.to());
    int length = thread.length;
    if (!at.isAtNode() && length > 1 && thread[length - 2] == at.from()) {
      length--;
    }
    threadEnd = thread[length - 1];
    for (int i = 1; i < length; i++) {
      if (maze.layer(thread[i - 1]) == layer && maze.layer(thread[i]) == layer) {
        passage(shape, THREAD, maze, thread[i - 1], thread[i]);
      }
    }
    painted.reshape(shape);
  }

  private static boolean isUnderfoot(MazeNavigator at, int a, int b) {
    return (at.from() == a && at.to() == b) || (at.from() == b && at.to() == a);
  }

  private static void passage(Shape shape, Paint paint, Maze maze, int a, int b) {
    MazeVector doorway = maze.doorway(a, b);
    stroke(shape, paint, maze.position(a), doorway, maze.normal(a));
    stroke(shape, paint, maze.position(b), doorway, maze.normal(b));
  }

  /**
   * Adds a strip with a round start. It runs a little past its end, to meet the next over an edge.
   */
  private static void stroke(
      Shape shape, Paint paint, MazeVector from, MazeVector to, MazeVector normal) {
    int colour = Colours.fade(paint.colour, 0);
    MazeVector ahead = to.minus(from).unit().times(paint.width);
    MazeVector side = ahead.cross(normal);
    MazeVector start = from.plus(normal.times(paint.height));
    MazeVector end = to.plus(normal.times(paint.height)).plus(ahead.times(0.7));
    shape.quad(
        joml(start.minus(side)),
        joml(start.plus(side)),
        joml(end.plus(side)),
        joml(end.minus(side)),
        colour);
    MazeVector spoke = side;
    for (int i = 1; i <= DOT_SIDES / 2; i++) {
      double angle = 2 * Math.PI * i / DOT_SIDES;
      MazeVector next = side.times(Math.cos(angle)).minus(ahead.times(Math.sin(angle)));
      shape.triangle(joml(start), joml(start.plus(next)), joml(start.plus(spoke)), colour);
      spoke = next;
    }
  }
}
