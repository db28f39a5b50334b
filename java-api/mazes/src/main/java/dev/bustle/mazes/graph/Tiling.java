package dev.bustle.mazes.graph;

/** How one shape is covered with nodes about a metre apart. */
interface Tiling {
  /** Returns how much the size grows from a layer to the one around it. */
  int growth();

  long nodes(int size);

  /** Places a layer's nodes, and lists their neighbours. */
  void fill(Graph graph, int layer, int size);

  /** Links a layer to the one under it. Both are filled. */
  void linkDown(Graph graph, int layer);
}
