package dev.bustle.mazes.graph;

import dev.bustle.mazes.MazeVector;
import java.util.Arrays;

/**
 * A point of the floor where cells meet, on a solid's edge or vertex if they lie on several faces.
 * Each of those cells gets the same bits.
 *
 * @param rise the step that lifts the point a metre above all their floors
 */
public record Joint(MazeVector point, MazeVector rise) {
  public static final int MAX_CELLS = 8;

  /** Returns the middle of the doorway between two neighbours. */
  public static Joint between(Graph graph, int a, int b) {
    return of(graph, new int[] {a, b}, 2);
  }

  /** Returns the corner of a cell that comes after one of its neighbours, going clockwise. */
  public static Joint corner(Graph graph, int node, int slot) {
    int[] cells = new int[MAX_CELLS];
    return of(graph, cells, cellsAround(graph, node, slot, cells));
  }

  /** Lists the cells that share a corner. Returns their number, or NONE if there are too many. */
  public static int cellsAround(Graph graph, int node, int slot, int[] cells) {
    int count = 0;
    int previous = node;
    int current = graph.neighbour(node, slot);
    cells[count++] = node;
    while (current != node) {
      if (count == MAX_CELLS) {
        return Graph.NONE;
      }
      cells[count++] = current;
      int turn = Math.floorMod(graph.slot(current, previous) - 1, graph.degree(current));
      previous = current;
      current = graph.neighbour(current, turn);
    }
    return count;
  }

  private static Joint of(Graph graph, int[] cells, int count) {
    Arrays.sort(cells, 0, count);
    MazeVector centre = new MazeVector(0, 0, 0);
    MazeVector normal = centre;
    for (int i = 0; i < count; i++) {
      centre = centre.plus(graph.position(cells[i]).times(1.0 / count));
      normal = normal.plus(graph.normal(cells[i]).times(1.0 / count));
    }
    double depth = 0;
    for (int i = 0; i < count; i++) {
      depth += graph.position(cells[i]).minus(centre).dot(graph.normal(cells[i])) / count;
    }
    MazeVector rise = normal.times(1 / normal.dot(normal));
    return new Joint(centre.plus(rise.times(depth)), rise);
  }
}
