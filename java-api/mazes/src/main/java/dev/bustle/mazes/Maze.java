package dev.bustle.mazes;

import dev.bustle.jobs.JobSystem;
import dev.bustle.mazes.carve.Carving;
import dev.bustle.mazes.carve.Routes;
import dev.bustle.mazes.file.JsonReader;
import dev.bustle.mazes.file.JsonWriter;
import dev.bustle.mazes.file.ObjWriter;
import dev.bustle.mazes.graph.Graph;
import dev.bustle.mazes.graph.Joint;
import dev.bustle.mazes.graph.Layers;
import dev.bustle.support.Hashes;
import dev.bustle.support.Heap;
import dev.bustle.support.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/**
 * Mazes nested round a centre, and joined by ways up and down.
 *
 * <pre>{@code
 * Maze maze = Maze.generate(jobs, MazeSettings.defaults().withShape(MazeShape.SPHERE).withSeed(7));
 * int[] way = maze.solution();
 * }</pre>
 *
 * <p>A maze is perfect: there is exactly one path between any two nodes. Nodes are numbered from 0,
 * layer by layer, and layer 0 is the outermost. A node or a layer that does not exist throws {@link
 * IndexOutOfBoundsException}. A maze is immutable, and any thread or job may read it.
 */
public final class Maze {
  /** Stands for no node. */
  public static final int NONE = -1;

  /** The most nodes in a maze. */
  public static final int MAX_NODES = 4_000_000;

  private static final int LEAST_BYTES_OF_NODE = 48;

  final Carving carving;
  private final Graph graph;
  private final Routes routes;

  private Maze(Carving carving) {
    this.carving = carving;
    graph = carving.graph();
    routes = carving.routes();
  }

  /**
   * Makes a maze, a layer to a job, and waits for it. The same settings give the same maze on every
   * JDK and any number of threads.
   *
   * @throws MazeException if it would have more than {@link #MAX_NODES}
   */
  public static Maze generate(JobSystem jobs, MazeSettings settings) {
    Layers layers = Layers.of(settings);
    if (layers.nodes() > MAX_NODES) {
      throw new MazeException(
          String.format(
              Locale.ROOT,
              "The maze would have %,d nodes, and the limit is %,d. Lower its size or its layers.",
              layers.nodes(),
              MAX_NODES));
    }
    Heap.require(layers.nodes(), LEAST_BYTES_OF_NODE, "nodes of a maze");
    return new Maze(Carving.carve(jobs, layers.build(jobs), settings));
  }

  /**
   * Reads a maze that was saved as JSON.
   *
   * @throws MazeException if the file cannot be read, or does not hold a perfect maze
   */
  public static Maze load(Path file) {
    try {
      return new Maze(JsonReader.read(file));
    } catch (IOException e) {
      throw new MazeException(String.valueOf(e.getMessage()), e);
    }
  }

  /**
   * Writes the maze to a {@code .json} file, or its meshes to an {@code .obj} file. The file is
   * replaced whole or left as it was.
   *
   * @throws MazeException for another extension, or an OBJ of more than {@link MazeMesh#MAX_NODES}
   */
  public void save(Path file) throws IOException {
    String name = file.toString().toLowerCase(Locale.ROOT);
    boolean obj = name.endsWith(".obj");
    if (obj) {
      MazeMesh.requireWithinLimit(file + ": the maze", nodes());
    } else if (!name.endsWith(".json")) {
      throw new MazeException(file + ": a maze is saved as .json or .obj. Use one of those.");
    }
    try (OutputFile out = new OutputFile(file)) {
      if (obj) {
        ObjWriter.write(carving, out);
      } else {
        JsonWriter.write(carving, out);
      }
      out.save();
    }
  }

  /** Returns the number of nodes in all layers. */
  public int nodes() {
    return graph.nodes();
  }

  /** Returns the number of layers. */
  public int layers() {
    return graph.layers();
  }

  /** Returns the lowest node of a layer. Its others follow without a gap. */
  public int firstNode(int layer) {
    return graph.first(require("layer", layer, layers()));
  }

  /** Returns the number of nodes in a layer. */
  public int nodesIn(int layer) {
    return graph.size(require("layer", layer, layers()));
  }

  /** Returns the start, which is in the outermost layer. */
  public int start() {
    return carving.start();
  }

  /** Returns the goal, which is in the innermost layer. */
  public int goal() {
    return routes.goal();
  }

  /** Returns a node's layer. */
  public int layer(int node) {
    return graph.layer(require(node));
  }

  /** Returns the middle of a node's floor. */
  public MazeVector position(int node) {
    return graph.position(require(node));
  }

  /** Returns the unit vector that points out of a node's floor. */
  public MazeVector normal(int node) {
    return graph.normal(require(node));
  }

  /** Returns the unit vector along a node's floor that is nearest +y, or -z on a level floor. */
  public MazeVector north(int node) {
    MazeVector normal = normal(node);
    MazeVector east = new MazeVector(0, 1, 0).cross(normal);
    return east.length() < 1e-6 ? new MazeVector(0, 0, -1) : normal.cross(east).unit();
  }

  /** Returns the nodes next to one in its layer, walled off or not, clockwise from outside. */
  public int[] neighbours(int node) {
    int[] neighbours = new int[graph.degree(require(node))];
    Arrays.setAll(neighbours, slot -> graph.neighbour(node, slot));
    return neighbours;
  }

  /** Returns the node above, or {@link #NONE}. The way there need not be open. */
  public int up(int node) {
    return graph.up(require(node));
  }

  /** Returns the node below, or {@link #NONE}. The way there need not be open. */
  public int down(int node) {
    return graph.down(require(node));
  }

  /** Tells whether a passage leads up from a node. */
  public boolean leadsUp(int node) {
    return carving.leadsUp(require(node));
  }

  /** Tells whether a passage leads down from a node. */
  public boolean leadsDown(int node) {
    return carving.leadsDown(require(node));
  }

  /** Tells whether a passage joins two nodes. */
  public boolean isOpen(int node, int other) {
    return routes.isOpen(require(node), require(other));
  }

  /** Returns where a node's passages lead: clockwise in its layer, then down, then up. */
  public int[] passages(int node) {
    int[] exits = new int[Graph.MAX_NEIGHBOURS + 2];
    return Arrays.copyOf(exits, carving.exits(require(node), exits));
  }

  /**
   * Returns where the way between two linked nodes leaves one cell for the other. A line through it
   * stays on the floor, also across an edge of a solid.
   *
   * @throws IllegalArgumentException if neither is a neighbour of the other, or above it
   */
  public MazeVector doorway(int node, int other) {
    if (!graph.isLinked(require(node), require(other))) {
      throw new IllegalArgumentException(
          "Nodes %s and %s are not linked. Give a neighbour, or the node above or below."
              .formatted(node, other));
    }
    return Joint.between(graph, node, other).point();
  }

  /** Returns the next node on the way to the goal, or {@link #NONE} at the goal. */
  public int stepToGoal(int node) {
    return routes.next(require(node));
  }

  /** Returns the number of passages between a node and the goal, in constant time. */
  public int distanceToGoal(int node) {
    return routes.distance(require(node));
  }

  /** Returns the only path between two nodes, both included, in time linear in its length. */
  public int[] path(int from, int to) {
    return routes.path(require(from), require(to));
  }

  /** Returns the path from the start to the goal. */
  public int[] solution() {
    return path(start(), goal());
  }

  /** Returns the number of passages between one node and each node. */
  public int[] distancesFrom(int node) {
    return routes.distancesFrom(require(node));
  }

  /** Counts dead ends and the like, in time linear in the nodes. */
  public MazeFigures figures() {
    return new MazeFigures(this);
  }

  /** Returns a hash of the nodes and passages. Saving and loading keep it. */
  public long hash() {
    long hash = Hashes.mix(0, start());
    for (int node = 0; node < nodes(); node++) {
      MazeVector position = graph.position(node);
      hash = Hashes.mix(hash, routes.next(node));
      hash = Hashes.mix(hash, Double.doubleToLongBits(position.x()));
      hash = Hashes.mix(hash, Double.doubleToLongBits(position.y()));
      hash = Hashes.mix(hash, Double.doubleToLongBits(position.z()));
    }
    return hash;
  }

  int require(int node) {
    return require("node", node, nodes());
  }

  private static int require(String thing, int index, int count) {
    if (index < 0 || index >= count) {
      throw new IndexOutOfBoundsException(
          "There is no %s %s. This maze has %ss 0 to %s."
              .formatted(thing, index, thing, count - 1));
    }
    return index;
  }
}
