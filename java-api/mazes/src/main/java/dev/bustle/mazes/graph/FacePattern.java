package dev.bustle.mazes.graph;

/**
 * The nodes of one regular polygon, in its plane: rings of that polygon around its middle, with a
 * metre between the nodes of a side. Rings are numbered from the middle, so the pattern of a layer
 * starts with that of the layer under it.
 */
final class FacePattern {
  /** Neighbours are 0.85 to 1 m apart, and all other nodes 1.37 m or more. */
  private static final double REACH = 1.2;

  /** How far along a ring a neighbour can be from the node that is level with this one. */
  private static final int WINDOW = 4;

  private final int sides;
  private final int size;
  private final double[] x;
  private final double[] y;
  private final int[] links;
  private final double[] bearings = new double[Graph.MAX_NEIGHBOURS];
  private final byte[] degrees;

  FacePattern(int sides, int size) {
    this.sides = sides;
    this.size = size;
    int nodes = (int) nodes(sides, size);
    x = new double[nodes];
    y = new double[nodes];
    links = new int[nodes * Graph.MAX_NEIGHBOURS];
    degrees = new byte[nodes];
    for (int ring = size; ring > 0; ring -= growth(sides)) {
      placeRing(ring);
    }
    for (int ring = size; ring > 0; ring -= growth(sides)) {
      linkRing(ring);
    }
  }

  /**
   * Each ring has this many more nodes along a side: 3 in triangles, 2 in squares, 1 in pentagons.
   */
  static int growth(int sides) {
    return 6 - sides;
  }

  static long nodes(int sides, int size) {
    long nodes = 0;
    for (int ring = size; ring > 0; ring -= growth(sides)) {
      nodes += ringNodes(sides, ring);
    }
    return nodes;
  }

  int nodes() {
    return x.length;
  }

  /** The sides lie half a metre beyond the outer ring. */
  double inradius() {
    return (size - 1) / (2 * StrictMath.tan(Math.PI / sides)) + 0.5;
  }

  double east(int node) {
    return x[node];
  }

  double north(int node) {
    return y[node];
  }

  int degree(int node) {
    return degrees[node];
  }

  /** Returns a neighbour on this face, or the complement of the side that the link crosses. */
  int link(int node, int slot) {
    return links[node * Graph.MAX_NEIGHBOURS + slot];
  }

  /** Returns the node that faces the given one from the other face's side of their shared edge. */
  int mirror(int node, int side, int otherSide) {
    int ring = ringNodes(sides, size);
    int first = nodes() - ring;
    int along = Math.floorMod(node - first - side * (size - 1), ring);
    return first + ((otherSide + 1) * (size - 1) - along) % ring;
  }

  private static int ringNodes(int sides, int ring) {
    return Math.max(1, sides * (ring - 1));
  }

  private int firstOf(int ring) {
    return (int) nodes(sides, ring - growth(sides));
  }

  private double angle(double corner) {
    return 2 * Math.PI * corner / sides;
  }

  private void placeRing(int ring) {
    int node = firstOf(ring);
    double radius = 1 / (2 * StrictMath.sin(Math.PI / sides));
    for (int side = 0; side < sides; side++) {
      double fromX = radius * StrictMath.sin(angle(side));
      double fromY = radius * StrictMath.cos(angle(side));
      double toX = radius * StrictMath.sin(angle(side + 1));
      double toY = radius * StrictMath.cos(angle(side + 1));
      for (int along = 0; along < ring - 1; along++, node++) {
        x[node] = fromX * (ring - 1 - along) + toX * along;
        y[node] = fromY * (ring - 1 - along) + toY * along;
      }
    }
  }

  private void linkRing(int ring) {
    int growth = growth(sides);
    int[] firsts = {firstOf(ring - growth), firstOf(ring), firstOf(ring + growth)};
    for (int index = 0; index < ringNodes(sides, ring); index++) {
      int node = firsts[1] + index;
      int side = index / Math.max(1, ring - 1);
      int along = index - side * (ring - 1);
      for (int step = -1; step <= 1; step++) {
        int other = ring + step * growth;
        if (other > 0 && other <= size) {
          int level = side * (other - 1) + along + step * growth / 2;
          linkNear(node, firsts[step + 1], ringNodes(sides, other), level);
        }
      }
      if (ring == size) {
        linkOutwards(node, index);
      }
    }
  }

  private void linkNear(int node, int first, int count, int level) {
    for (int i = 0; i < Math.min(count, 2 * WINDOW + 1); i++) {
      int other = first + Math.floorMod(level - WINDOW + i, count);
      double dx = x[other] - x[node];
      double dy = y[other] - y[node];
      if (other != node && dx * dx + dy * dy < REACH * REACH) {
        insert(node, other, dx, dy);
      }
    }
  }

  private void linkOutwards(int node, int index) {
    for (int side = 0; side < sides; side++) {
      if (Math.floorMod(index - side * (size - 1), ringNodes(sides, size)) < size) {
        insert(node, ~side, StrictMath.sin(angle(side + 0.5)), StrictMath.cos(angle(side + 0.5)));
      }
    }
  }

  /** Keeps a node's links in clockwise order. */
  private void insert(int node, int link, double dx, double dy) {
    double northness = dy / (Math.abs(dx) + Math.abs(dy));
    double bearing = dx >= 0 ? 1 - northness : 3 + northness;
    int base = node * Graph.MAX_NEIGHBOURS;
    int slot = degrees[node]++;
    for (; slot > 0 && bearings[slot - 1] > bearing; slot--) {
      bearings[slot] = bearings[slot - 1];
      links[base + slot] = links[base + slot - 1];
    }
    bearings[slot] = bearing;
    links[base + slot] = link;
  }
}
