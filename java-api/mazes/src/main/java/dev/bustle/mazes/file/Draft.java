package dev.bustle.mazes.file;

import dev.bustle.mazes.graph.Graph;

/** What a file says, with the line of each part. No index in it has been checked. */
final class Draft {
  /** The start or the goal. */
  record End(int node, int line) {}

  final Graph graph = new Graph();
  final IntList nodeLines = new IntList();
  final IntList passageEnds = new IntList();
  final IntList passageLines = new IntList();
  int passagesLine;
  End start = new End(Graph.NONE, 1);
  End goal = start;
}
