package dev.bustle.mazes.graph;

import dev.bustle.mazes.MazeVector;
import java.util.List;
import java.util.stream.IntStream;

/** Lays one pattern on every face of a solid, and joins the faces along their edges. */
record SolidTiling(Solid solid) implements Tiling {
  @Override
  public int growth() {
    return FacePattern.growth(solid.sides());
  }

  @Override
  public long nodes(int size) {
    return solid.faces().size() * FacePattern.nodes(solid.sides(), size);
  }

  @Override
  public void fill(Graph graph, int layer, int size) {
    FacePattern pattern = new FacePattern(solid.sides(), size);
    for (int face = 0; face < solid.faces().size(); face++) {
      place(graph, graph.first(layer) + face * pattern.nodes(), solid.faces().get(face), pattern);
      link(graph, graph.first(layer), face, pattern);
    }
  }

  @Override
  public void linkDown(Graph graph, int layer) {
    int faces = solid.faces().size();
    int upperFace = graph.size(layer) / faces;
    int lowerFace = graph.size(layer + 1) / faces;
    for (int face = 0; face < faces; face++) {
      for (int node = 0; node < lowerFace; node++) {
        int upper = graph.first(layer) + face * upperFace + node;
        int lower = graph.first(layer + 1) + face * lowerFace + node;
        graph.setDown(upper, lower);
        graph.setUp(lower, upper);
      }
    }
  }

  private void place(Graph graph, int first, Solid.Face face, FacePattern pattern) {
    MazeVector centre = face.normal().times(pattern.inradius() * solid.depthPerInradius());
    MazeVector east = face.east();
    MazeVector north = face.north();
    for (int node = 0; node < pattern.nodes(); node++) {
      MazeVector offset = east.times(pattern.east(node)).plus(north.times(pattern.north(node)));
      graph.place(first + node, centre.plus(offset), face.normal());
    }
  }

  private void link(Graph graph, int layerStart, int face, FacePattern pattern) {
    List<Solid.Side> across =
        IntStream.range(0, solid.sides()).mapToObj(side -> solid.across(face, side)).toList();
    int first = layerStart + face * pattern.nodes();
    for (int node = 0; node < pattern.nodes(); node++) {
      for (int slot = 0; slot < pattern.degree(node); slot++) {
        int link = pattern.link(node, slot);
        if (link >= 0) {
          graph.addNeighbour(first + node, first + link);
        } else {
          Solid.Side other = across.get(~link);
          int otherFirst = layerStart + other.face() * pattern.nodes();
          graph.addNeighbour(first + node, otherFirst + pattern.mirror(node, ~link, other.index()));
        }
      }
    }
  }
}
