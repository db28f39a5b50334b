package dev.bustle.mazes.file;

import dev.bustle.mazes.MazeVector;
import dev.bustle.mazes.carve.Carving;
import dev.bustle.mazes.carve.DisjointSets;
import dev.bustle.mazes.carve.Passages;
import dev.bustle.mazes.graph.Graph;
import dev.bustle.mazes.graph.Joint;
import java.io.IOException;
import java.util.Arrays;

/** Admits only what generation promises: closed layers, links that go both ways, and one tree. */
final class DraftCheck {
  private static final double SHORTEST_LINK = 0.1;
  private static final double LONGEST_LINK = 10;
  private static final double UNIT_TOLERANCE = 0.01;

  /** Faces of a tetrahedron, the sharpest solid, have normals whose product is -1/3. */
  private static final double SHARPEST_FOLD = -0.4;

  private final Draft draft;
  private final Graph graph;
  private final Damage damage;

  DraftCheck(Draft draft, Damage damage) {
    this.draft = draft;
    this.damage = damage;
    graph = draft.graph;
  }

  Carving maze() throws IOException {
    for (int node = 0; node < graph.nodes(); node++) {
      checkPlace(node);
    }
    for (int node = 0; node < graph.nodes(); node++) {
      checkLinks(node);
      checkClockwise(node);
    }
    for (int layer = 0; layer < graph.layers(); layer++) {
      checkClosed(layer);
    }
    checkEnd("start", draft.start, 0);
    checkEnd("goal", draft.goal, graph.layers() - 1);
    return new Carving(graph, passages().routesTo(draft.goal.node()), draft.start.node());
  }

  private void checkPlace(int node) throws IOException {
    MazeVector normal = graph.normal(node);
    if (!Double.isFinite(graph.position(node).length())) {
      throw at(node, "has a position that is too large");
    }
    if (Math.abs(normal.length() - 1) > UNIT_TOLERANCE || normal.dot(graph.position(node)) <= 0) {
      throw at(node, "needs a normal of length 1 that points away from the centre");
    }
    if (graph.degree(node) < 3) {
      throw at(node, "has fewer than three neighbours");
    }
  }

  private void checkLinks(int node) throws IOException {
    int layer = graph.layer(node);
    for (int slot = 0; slot < graph.degree(node); slot++) {
      int other = graph.neighbour(node, slot);
      checkLink(node, other, layer);
      checkReturned(node, other, graph.slot(other, node) != Graph.NONE);
    }
    int up = graph.up(node);
    if (up != Graph.NONE) {
      checkLink(node, up, layer - 1);
      checkReturned(node, up, graph.down(up) == node);
    }
    int down = graph.down(node);
    if (down != Graph.NONE) {
      checkLink(node, down, layer + 1);
      checkReturned(node, down, graph.up(down) == node);
    }
  }

  private void checkLink(int node, int other, int layer) throws IOException {
    if (!isIn(other, layer)) {
      throw at(node, "links to node " + other + ", which is not in layer " + layer);
    }
    double length = graph.position(other).minus(graph.position(node)).length();
    if (length < SHORTEST_LINK || length > LONGEST_LINK) {
      throw at(
          node,
          "must be %s to %s m from node %s, which it links to"
              .formatted(SHORTEST_LINK, LONGEST_LINK, other));
    }
    if (graph.normal(node).dot(graph.normal(other)) < SHARPEST_FOLD) {
      throw at(node, "links to node " + other + ", which faces the other way");
    }
  }

  private void checkReturned(int node, int other, boolean returned) throws IOException {
    if (!returned) {
      throw at(node, "links to node " + other + ", which does not link back");
    }
  }

  /** The neighbours turn clockwise, and so pass the first one's side of the node only once. */
  private void checkClockwise(int node) throws IOException {
    int degree = graph.degree(node);
    int halfTurns = 0;
    for (int slot = 0; slot < degree; slot++) {
      int next = (slot + 1) % degree;
      halfTurns += isClockwise(node, 0, slot) == isClockwise(node, 0, next) ? 0 : 1;
      if (!isClockwise(node, slot, next) || halfTurns > 2) {
        throw at(node, "does not list its neighbours clockwise, once each");
      }
    }
  }

  private boolean isClockwise(int node, int slot, int laterSlot) {
    MazeVector a = graph.position(graph.neighbour(node, slot)).minus(graph.position(node));
    MazeVector b = graph.position(graph.neighbour(node, laterSlot)).minus(graph.position(node));
    return b.cross(a).dot(graph.normal(node)) > 0;
  }

  /** Euler's formula, with each corner of the cells counted at its lowest node. */
  private void checkClosed(int layer) throws IOException {
    int[] cells = new int[Joint.MAX_CELLS];
    long links = 0;
    long corners = 0;
    for (int node = graph.first(layer); node < graph.end(layer); node++) {
      links += graph.degree(node);
      for (int slot = 0; slot < graph.degree(node); slot++) {
        int count = Joint.cellsAround(graph, node, slot, cells);
        if (count == Graph.NONE) {
          throw at(node, "borders a hole in its layer");
        }
        Arrays.sort(cells, 0, count);
        corners += cells[0] == node ? 1 : 0;
      }
    }
    if (graph.size(layer) - links / 2 + corners != 2) {
      throw at(graph.first(layer), "begins a layer that is not one closed surface");
    }
  }

  private void checkEnd(String name, Draft.End end, int layer) throws IOException {
    if (!isIn(end.node(), layer)) {
      throw damage.at(
          end.line(),
          "The %s is node %s, which is not in layer %s".formatted(name, end.node(), layer));
    }
  }

  private Passages passages() throws IOException {
    Passages passages = new Passages(graph.nodes());
    DisjointSets joined = new DisjointSets(graph.nodes());
    int count = draft.passageLines.size();
    for (int i = 0; i < count; i++) {
      int a = draft.passageEnds.get(2 * i);
      int b = draft.passageEnds.get(2 * i + 1);
      boolean linked = a < graph.nodes() && graph.isLinked(a, b);
      if (!linked || !joined.join(a, b)) {
        throw damage.at(
            draft.passageLines.get(i),
            "The passage [%s, %s] %s"
                .formatted(a, b, linked ? "makes a loop" : "joins nodes that are not linked"));
      }
      passages.open(a, b);
    }
    if (count != graph.nodes() - 1) {
      throw damage.at(
          draft.passagesLine,
          "There are %s passages, and it takes %s to connect all nodes"
              .formatted(count, graph.nodes() - 1));
    }
    return passages;
  }

  private boolean isIn(int node, int layer) {
    return node < graph.nodes() && graph.layer(node) == layer;
  }

  private IOException at(int node, String problem) {
    return damage.at(draft.nodeLines.get(node), "Node " + node + " " + problem);
  }
}
