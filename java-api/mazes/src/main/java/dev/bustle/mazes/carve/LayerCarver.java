package dev.bustle.mazes.carve;

import dev.bustle.mazes.MazeAlgorithm;
import dev.bustle.mazes.graph.Graph;

/** Opens a spanning tree of one layer. */
final class LayerCarver {
  private final Graph graph;
  private final Passages passages;
  private final Dice dice;
  private final int first;
  private final int size;
  private final int[] choices = new int[Graph.MAX_NEIGHBOURS];

  LayerCarver(Graph graph, int layer, Passages passages, Dice dice) {
    this.graph = graph;
    this.passages = passages;
    this.dice = dice;
    first = graph.first(layer);
    size = graph.size(layer);
  }

  void carve(MazeAlgorithm algorithm) {
    switch (algorithm) {
      case DFS -> depthFirst();
      case KRUSKAL -> kruskal();
      case PRIM -> prim();
      case WILSON -> wilson();
    }
  }

  private void depthFirst() {
    boolean[] carved = new boolean[size];
    int[] stack = new int[size];
    int depth = 0;
    stack[depth++] = seed(carved);
    while (depth > 0) {
      int node = stack[depth - 1];
      int next = anyNeighbour(node, carved, false);
      if (next == Graph.NONE) {
        depth--;
      } else {
        passages.open(node, next);
        carved[next - first] = true;
        stack[depth++] = next;
      }
    }
  }

  private void kruskal() {
    // A planar graph has fewer than three edges a node. Each holds both its ends, since looking one
    // up in shuffled order would miss the cache.
    long[] walls = new long[3 * size];
    int count = 0;
    for (int node = first; node < first + size; node++) {
      for (int slot = 0; slot < graph.degree(node); slot++) {
        if (graph.neighbour(node, slot) > node) {
          walls[count++] = (long) node << Integer.SIZE | graph.neighbour(node, slot);
        }
      }
    }
    dice.shuffle(walls, count);
    DisjointSets rooms = new DisjointSets(size);
    for (int i = 0; i < count; i++) {
      int node = (int) (walls[i] >>> Integer.SIZE);
      int other = (int) walls[i];
      if (rooms.join(node - first, other - first)) {
        passages.open(node, other);
      }
    }
  }

  private void prim() {
    boolean[] carved = new boolean[size];
    boolean[] listed = new boolean[size];
    int[] frontier = new int[size];
    int count = 0;
    frontier[count++] = seed(listed);
    while (count > 0) {
      int pick = dice.below(count);
      int node = frontier[pick];
      frontier[pick] = frontier[--count];
      int inside = anyNeighbour(node, carved, true);
      if (inside != Graph.NONE) {
        passages.open(node, inside);
      }
      carved[node - first] = true;
      for (int slot = 0; slot < graph.degree(node); slot++) {
        int other = graph.neighbour(node, slot);
        if (!listed[other - first]) {
          listed[other - first] = true;
          frontier[count++] = other;
        }
      }
    }
  }

  private void wilson() {
    boolean[] carved = new boolean[size];
    // Keeping only the last exit from each node erases the walk's loops.
    byte[] exits = new byte[size];
    seed(carved);
    for (int from = first; from < first + size; from++) {
      for (int node = from; !carved[node - first]; ) {
        int slot = dice.below(graph.degree(node));
        exits[node - first] = (byte) slot;
        node = graph.neighbour(node, slot);
      }
      for (int node = from; !carved[node - first]; ) {
        int next = graph.neighbour(node, exits[node - first]);
        passages.open(node, next);
        carved[node - first] = true;
        node = next;
      }
    }
  }

  private int seed(boolean[] marks) {
    int index = dice.below(size);
    marks[index] = true;
    return first + index;
  }

  private int anyNeighbour(int node, boolean[] marks, boolean wanted) {
    int count = 0;
    for (int slot = 0; slot < graph.degree(node); slot++) {
      choices[count] = graph.neighbour(node, slot);
      count += marks[choices[count] - first] == wanted ? 1 : 0;
    }
    return count == 0 ? Graph.NONE : choices[dice.below(count)];
  }
}
