package dev.bustle.mazes.graph;

import dev.bustle.mazes.MazeVector;

/** Covers a sphere with a Fibonacci spiral of as many nodes as a cube of the same size has. */
final class SphereTiling implements Tiling {
  /** The floor that a node has in a triangular lattice of one metre. */
  private static final double CELL_AREA = StrictMath.sqrt(3) / 2;

  /** A spiral of fewer is too lopsided to be a sphere. */
  private static final int FEWEST_NODES = 12;

  @Override
  public int growth() {
    return 2;
  }

  @Override
  public long nodes(int size) {
    return Math.max(FEWEST_NODES, 6L * size * size);
  }

  @Override
  public void fill(Graph graph, int layer, int size) {
    int first = graph.first(layer);
    int nodes = graph.size(layer);
    double radius = StrictMath.sqrt(nodes * CELL_AREA / (4 * Math.PI));
    FibonacciSphere sphere = new FibonacciSphere(nodes);
    int[] star = new int[Graph.MAX_NEIGHBOURS];
    for (int node = 0; node < nodes; node++) {
      MazeVector normal = sphere.point(node);
      graph.place(first + node, normal.times(radius), normal);
      int degree = sphere.delaunayNeighbours(node, star);
      for (int slot = 0; slot < degree; slot++) {
        graph.addNeighbour(first + node, first + star[slot]);
      }
    }
  }

  /** A node links to the nearest one above it. Of two that want the same, the nearer has it. */
  @Override
  public void linkDown(Graph graph, int layer) {
    int first = graph.first(layer + 1);
    int[] nearest = new int[graph.size(layer + 1)];
    for (int node = first; node < graph.end(layer + 1); node++) {
      int guess = graph.first(layer);
      for (int slot = 0; slot < graph.degree(node); slot++) {
        if (graph.neighbour(node, slot) < node) {
          guess = nearest[graph.neighbour(node, slot) - first];
        }
      }
      int above = walkToNearest(graph, guess, graph.normal(node));
      nearest[node - first] = above;
      int rival = graph.down(above);
      MazeVector aim = graph.normal(above);
      if (rival == Graph.NONE || gap(graph, node, aim) < gap(graph, rival, aim)) {
        if (rival != Graph.NONE) {
          graph.setUp(rival, Graph.NONE);
        }
        graph.setDown(above, node);
        graph.setUp(node, above);
      }
    }
  }

  /** On a Delaunay graph, a node that is not the nearest always has a nearer neighbour. */
  private static int walkToNearest(Graph graph, int from, MazeVector aim) {
    int best = from;
    double least = gap(graph, best, aim);
    for (int at = Graph.NONE; at != best; ) {
      at = best;
      for (int slot = 0; slot < graph.degree(at); slot++) {
        double gap = gap(graph, graph.neighbour(at, slot), aim);
        if (gap < least) {
          least = gap;
          best = graph.neighbour(at, slot);
        }
      }
    }
    return best;
  }

  private static double gap(Graph graph, int node, MazeVector aim) {
    MazeVector offset = graph.normal(node).minus(aim);
    return offset.dot(offset);
  }
}
