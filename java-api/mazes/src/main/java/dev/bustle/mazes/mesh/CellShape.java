package dev.bustle.mazes.mesh;

import dev.bustle.mazes.MazeSurface;
import dev.bustle.mazes.MazeVector;
import dev.bustle.mazes.carve.Carving;
import dev.bustle.mazes.graph.Graph;
import dev.bustle.mazes.graph.Joint;

/**
 * The polygons of one cell: its floor, its share of a pillar at each corner, and towards each
 * neighbour its half of a wall or a doorway. Two cells work out the points on their border by the
 * same sums, so a layer closes with no crack.
 */
public final class CellShape {
  private static final double WALL_HEIGHT = 0.3;

  /** The share of the way from a cell's border to its middle that the wall takes. */
  private static final double WALL_SHARE = 0.18;

  /** The share of the floor's width that a well or a light takes. */
  private static final double OPENING = 0.75;

  private static final double WELL_DEPTH = 0.28;

  /**
   * Takes triangles and quadrilaterals, anticlockwise from outside, as fans from the first point.
   */
  public interface Sink {
    void polygon(MazeSurface surface, MazeVector normal, MazeVector[] points);
  }

  /** A point of the floor, and the top of the wall over it. */
  private record Post(MazeVector foot, MazeVector top) {
    static Post of(MazeVector foot, MazeVector rise) {
      return new Post(foot, foot.plus(rise.times(WALL_HEIGHT)));
    }
  }

  private final Carving maze;
  private final Graph graph;
  private final int node;
  private final MazeVector middle;
  private final MazeVector normal;
  private final Sink sink;

  private CellShape(Carving maze, int node, Sink sink) {
    this.maze = maze;
    this.node = node;
    this.sink = sink;
    graph = maze.graph();
    middle = graph.position(node);
    normal = graph.normal(node);
  }

  public static void emit(Carving maze, int node, Sink sink) {
    new CellShape(maze, node, sink).emit();
  }

  /** Returns how many quadrilaterals a cell has. It also has a triangle for each neighbour. */
  public static int quadrilaterals(Carving maze, int node) {
    int count = 0;
    for (int slot = 0; slot < maze.graph().degree(node); slot++) {
      count += maze.routes().isOpen(node, maze.graph().neighbour(node, slot)) ? 4 : 3;
    }
    int forOpening = maze.leadsDown(node) ? 2 : maze.leadsUp(node) ? 1 : 0;
    return count + forOpening * maze.graph().degree(node);
  }

  private void emit() {
    int sides = graph.degree(node);
    Joint[] corners = new Joint[sides];
    Post[] inner = new Post[sides];
    for (int slot = 0; slot < sides; slot++) {
      corners[slot] = Joint.corner(graph, node, slot);
      inner[slot] = Post.of(corners[slot].point().towards(middle, WALL_SHARE), normal);
    }
    Post[] left = new Post[sides];
    Post[] right = new Post[sides];
    for (int slot = 0; slot < sides; slot++) {
      int before = (slot + sides - 1) % sides;
      int neighbour = graph.neighbour(node, slot);
      MazeVector rise = Joint.between(graph, node, neighbour).rise();
      MazeVector from = corners[before].point();
      MazeVector to = corners[slot].point();
      left[slot] = Post.of(from.towards(to, WALL_SHARE / 2), rise);
      right[slot] = Post.of(to.towards(from, WALL_SHARE / 2), rise);
      floor(inner[before].foot, inner[slot].foot);
      if (maze.routes().isOpen(node, neighbour)) {
        polygon(
            MazeSurface.FLOOR,
            inner[before].foot,
            inner[slot].foot,
            right[slot].foot,
            left[slot].foot);
        wall(inner[before], left[slot]);
        wall(right[slot], inner[slot]);
      } else {
        polygon(
            MazeSurface.WALL_TOP,
            inner[before].top,
            inner[slot].top,
            right[slot].top,
            left[slot].top);
        wall(inner[before], inner[slot]);
      }
    }
    for (int slot = 0; slot < sides; slot++) {
      MazeVector peak = Post.of(corners[slot].point(), corners[slot].rise()).top;
      polygon(
          MazeSurface.WALL_TOP,
          inner[slot].top,
          left[(slot + 1) % sides].top,
          peak,
          right[slot].top);
    }
  }

  /** The ends of a wall, and of a slice of floor, are named as seen from the floor. */
  private void wall(Post left, Post right) {
    polygon(MazeSurface.WALL, left.foot, right.foot, right.top, left.top);
  }

  private void floor(MazeVector left, MazeVector right) {
    boolean down = maze.leadsDown(node);
    boolean up = maze.leadsUp(node);
    if (!down && !up) {
      polygon(MazeSurface.FLOOR, middle, right, left);
      return;
    }
    MazeVector rimLeft = middle.towards(left, OPENING);
    MazeVector rimRight = middle.towards(right, OPENING);
    polygon(MazeSurface.FLOOR, rimLeft, rimRight, right, left);
    if (down) {
      MazeVector drop = normal.times(-WELL_DEPTH);
      MazeVector lowLeft = rimLeft.plus(drop);
      MazeVector lowRight = rimRight.plus(drop);
      polygon(MazeSurface.WELL, lowLeft, lowRight, rimRight, rimLeft);
      polygon(up ? MazeSurface.LIGHT : MazeSurface.WELL, middle.plus(drop), lowRight, lowLeft);
    } else {
      polygon(MazeSurface.LIGHT, middle, rimRight, rimLeft);
    }
  }

  private void polygon(MazeSurface surface, MazeVector... points) {
    MazeVector facing =
        points[2].minus(points[0]).cross(points[points.length - 1].minus(points[1]));
    sink.polygon(surface, facing.unit(), points);
  }
}
