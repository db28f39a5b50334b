package dev.bustle.maze;

import dev.bustle.mazes.Maze;
import dev.bustle.mazes.MazeMesh;
import dev.bustle.mazes.MazeSurface;
import dev.bustle.mazes.MazeVector;
import dev.bustle.viewer.gl.Colours;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One side of one layer in Java2D, with the trail, the solution, the start and the goal. */
final class LayerPortrait {
  private static final MazeVector FRONT = new MazeVector(0.62, 0.52, 0.78).unit();

  /** A layer is convex, so what faces away goes first, then floors, lines on them, and walls. */
  private enum Coat {
    BEHIND,
    WELL,
    FLOOR,
    WALL,
    WALL_TOP
  }

  private record Triangle(Coat coat, double depth, Path2D outline, int colour) {}

  private final Walk walk;
  private final Maze maze;
  private final int layer;
  private final Graphics2D pen;
  private final MazeVector toEye;
  private final MazeVector right;
  private final MazeVector up;
  private final double scale;

  LayerPortrait(Walk walk, int layer, boolean fromBehind, int pixels, Graphics2D pen) {
    this.walk = walk;
    this.layer = layer;
    this.pen = pen;
    maze = walk.maze();
    toEye = fromBehind ? FRONT.times(-1) : FRONT;
    right = new MazeVector(0, 1, 0).cross(toEye).unit();
    up = toEye.cross(right);
    double reach = reach(layer);
    scale = 0.48 * pixels * (0.6 + 0.4 * reach / reach(0)) / reach;
    pen.translate(pixels / 2, pixels / 2);
    pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
  }

  /** Without a mesh, each node is a dot that is brighter the nearer it is to the goal. */
  void draw(@Nullable MazeMesh mesh) {
    if (mesh == null) {
      drawDistances();
      drawSolution();
    } else {
      List<Triangle> triangles = triangles(mesh);
      triangles.stream().filter(t -> t.coat.compareTo(Coat.WALL) < 0).forEach(this::fill);
      drawTrail();
      drawSolution();
      triangles.stream().filter(t -> t.coat.compareTo(Coat.WALL) >= 0).forEach(this::fill);
    }
    nodes(layer).filter(maze::leadsDown).forEach(n -> mark(n, Palette.of(layer + 1).glow()));
    nodes(layer).filter(maze::leadsUp).forEach(n -> mark(n, Colours.WHITE));
    mark(maze.start(), Palette.START);
    mark(maze.goal(), Palette.GOAL);
  }

  private List<Triangle> triangles(MazeMesh mesh) {
    FloatBuffer positions = mesh.positions();
    FloatBuffer normals = mesh.normals();
    MazeVector toLamp = toEye.plus(up.times(0.7)).minus(right.times(0.5)).unit();
    List<Triangle> triangles = new ArrayList<>();
    for (IntBuffer indices = mesh.triangles(); indices.hasRemaining(); ) {
      int vertex = indices.get();
      List<MazeVector> corners =
          List.of(
              at(positions, vertex), at(positions, indices.get()), at(positions, indices.get()));
      MazeVector normal = at(normals, vertex);
      if (normal.dot(toEye) > 0) {
        MazeSurface surface = mesh.surface(vertex);
        float light = (float) (0.66 + 0.36 * normal.dot(toLamp));
        triangles.add(
            new Triangle(
                faces(mesh.node(vertex)) ? coat(surface) : Coat.BEHIND,
                corners.stream().mapToDouble(toEye::dot).sum(),
                outline(corners),
                Colours.mix(Colours.NIGHT, Palette.of(layer).colour(surface), light)));
      }
    }
    triangles.sort(Comparator.comparing(Triangle::coat).thenComparingDouble(Triangle::depth));
    return triangles;
  }

  private static Coat coat(MazeSurface surface) {
    return switch (surface) {
      case WELL -> Coat.WELL;
      case FLOOR, LIGHT -> Coat.FLOOR;
      case WALL -> Coat.WALL;
      case WALL_TOP -> Coat.WALL_TOP;
    };
  }

  private void drawDistances() {
    float farthest = nodes(layer).map(maze::distanceToGoal).max().orElseThrow();
    Palette palette = Palette.of(layer);
    for (int node : nodes(layer).filter(this::faces).toArray()) {
      float far = maze.distanceToGoal(node) / farthest;
      int colour = Colours.mix(palette.glow(), palette.colour(MazeSurface.FLOOR), far);
      float light = (float) (0.5 + 0.5 * maze.normal(node).dot(toEye));
      disc(node, Math.max(1, 0.75 * scale), Colours.mix(Colours.NIGHT, colour, light));
    }
  }

  private void drawTrail() {
    stroke(0.08, Colours.mix(Palette.of(layer).colour(MazeSurface.FLOOR), Colours.WHITE, 0.3f));
    nodes(layer).filter(walk::hasWalkedOnFrom).forEach(this::drawStep);
  }

  private void drawSolution() {
    stroke(0.17, Palette.THREAD);
    IntStream.of(maze.solution()).filter(node -> node != maze.goal()).forEach(this::drawStep);
  }

  private void drawStep(int node) {
    int next = maze.stepToGoal(node);
    if (maze.layer(node) == layer && maze.layer(next) == layer) {
      Point2D doorway = project(maze.doorway(node, next));
      IntStream.of(node, next)
          .filter(this::faces)
          .forEach(end -> pen.draw(new Line2D.Double(project(maze.position(end)), doorway)));
    }
  }

  private void mark(int node, int colour) {
    if (maze.layer(node) == layer && faces(node)) {
      double radius = Math.max(7, 0.17 * scale);
      disc(node, 1.35 * radius, Colours.NIGHT);
      disc(node, radius, colour);
    }
  }

  private void disc(int node, double radius, int colour) {
    Point2D at = project(maze.position(node));
    pen.setColor(new Color(colour));
    pen.fill(new Ellipse2D.Double(at.getX() - radius, at.getY() - radius, 2 * radius, 2 * radius));
  }

  private void stroke(double metres, int colour) {
    float width = (float) Math.max(1, metres * scale);
    pen.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    pen.setColor(new Color(colour));
  }

  private void fill(Triangle triangle) {
    pen.setColor(new Color(triangle.colour));
    pen.fill(triangle.outline);
  }

  private Path2D outline(List<MazeVector> corners) {
    Path2D outline = new Path2D.Float();
    outline.append(new Line2D.Double(project(corners.get(0)), project(corners.get(1))), false);
    outline.append(new Line2D.Double(project(corners.get(1)), project(corners.get(2))), true);
    return outline;
  }

  private Point2D project(MazeVector point) {
    return new Point2D.Double(scale * point.dot(right), -scale * point.dot(up));
  }

  private boolean faces(int node) {
    return maze.normal(node).dot(toEye) > 0;
  }

  /** Returns how far a layer spreads from the middle of the picture, in metres. */
  private double reach(int of) {
    return 1.3
        + nodes(of)
            .mapToObj(maze::position)
            .mapToDouble(at -> Math.max(Math.abs(at.dot(right)), Math.abs(at.dot(up))))
            .max()
            .orElseThrow();
  }

  private IntStream nodes(int of) {
    return IntStream.range(maze.firstNode(of), maze.firstNode(of) + maze.nodesIn(of));
  }

  private static MazeVector at(FloatBuffer values, int vertex) {
    return new MazeVector(
        values.get(3 * vertex), values.get(3 * vertex + 1), values.get(3 * vertex + 2));
  }
}
