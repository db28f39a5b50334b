package dev.bustle.mazes;

/** How the passages of a layer are chosen. */
public enum MazeAlgorithm {
  /** Depth-first search: long winding corridors, and few dead ends. */
  DFS,
  /** Walls removed in random order: many short dead ends. */
  KRUSKAL,
  /** Growth from one cell: the most dead ends, and the most direct routes. */
  PRIM,
  /** Loop-erased random walks: every possible layer is as likely as any other. */
  WILSON
}
