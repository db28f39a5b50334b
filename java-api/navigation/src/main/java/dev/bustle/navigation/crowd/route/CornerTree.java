package dev.bustle.navigation.crowd.route;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.navigation.crowd.route.Corners.node;
import static dev.bustle.navigation.mesh.TriangleMesh.next;
import static dev.bustle.navigation.mesh.TriangleMesh.previous;

import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.BitSet;

/**
 * The shortest paths from wall corners to a goal, through a tree of triangles that grows outwards
 * from it (Lee and Preparata's funnels, split at each new corner). For one thread, and reusable.
 *
 * <p>Each triangle adds a node for the corner opposite its exit. A tree alone would bend routes at
 * the {@linkplain Vertices#isOpen open} vertices of uneven ground. So where two branches pass one
 * on either side, the triangle behind it {@linkplain #addBetween joins their funnels} again.
 */
final class CornerTree {
  static final int NONE = -1;

  /** An open vertex within this many metres of a route is on it. */
  private static final float IN_LINE = 0.002f;

  private static final byte LEFT_OPEN = 1;
  private static final byte RIGHT_OPEN = 2;

  final Corners corners = new Corners();
  private final TriangleMesh mesh;
  private final IntList members = new IntList();

  // By triangle. One that is not in the tree has no corner link.
  private final int[] exit;
  private final int[] leftLink;
  private final int[] rightLink;
  private final int[] cornerLink;
  private final int[] apexOnLeft;
  private final int[] apexOnRight;
  private final byte[] openEnds;
  private final float[] surcharge;
  private final float[] penalty;
  private final BitSet marks = new BitSet();

  /** Never cleared: an entry counts only if that node is in use and at that vertex. */
  private final int[] latestAtVertex;

  private Vertices vertices;

  /** False for a tree that is only searched, whose links need no widths. */
  private boolean measures;

  // The funnel last opened, and which of its chains the last tangent touched.
  private int left;
  private int right;
  private int apex;
  private boolean touchedLeft;

  CornerTree(TriangleMesh mesh, Vertices vertices) {
    this.mesh = mesh;
    this.vertices = vertices;
    exit = new int[mesh.triangleCount() + mesh.triangleCount() / 16 + 64];
    leftLink = new int[exit.length];
    rightLink = new int[exit.length];
    cornerLink = new int[exit.length];
    apexOnLeft = new int[exit.length];
    apexOnRight = new int[exit.length];
    openEnds = new byte[exit.length];
    surcharge = new float[exit.length];
    penalty = new float[exit.length];
    latestAtVertex = new int[mesh.vertexCount() + mesh.vertexCount() / 16 + 64];
  }

  /** Returns false once the mesh has outgrown it. */
  boolean fitsMesh() {
    return mesh.triangleCount() <= exit.length && mesh.vertexCount() <= latestAtVertex.length;
  }

  void clear(Vertices kinds, boolean withWidths) {
    vertices = kinds;
    measures = withWidths;
    for (int i = 0; i < members.size(); i++) {
      cornerLink[members.get(i)] = 0;
    }
    members.clear();
    marks.clear();
    corners.clear();
  }

  void mark(int triangle) {
    marks.set(triangle);
  }

  boolean isMarked(int triangle) {
    return marks.get(triangle);
  }

  void clearMarks() {
    marks.clear();
  }

  /** Returns what the way from a triangle costs beyond its length to the root. */
  float surcharge(int triangle) {
    return surcharge[triangle];
  }

  /** Returns what the search holds against the way from a triangle. */
  float penalty(int triangle) {
    return penalty[triangle];
  }

  boolean holds(int triangle) {
    return cornerLink[triangle] != 0;
  }

  /** Returns the triangles in the order in which they were added. */
  IntList members() {
    return members;
  }

  /** Returns the half-edge by which a triangle is left, or {@link #NONE} at a root. */
  int exit(int triangle) {
    return exit[triangle];
  }

  /** Returns the link to the left end of a triangle's exit, as the kernels read it. */
  int leftEnd(int triangle) {
    return opened(leftLink[triangle], (openEnds[triangle] & LEFT_OPEN) != 0);
  }

  int rightEnd(int triangle) {
    return opened(rightLink[triangle], (openEnds[triangle] & RIGHT_OPEN) != 0);
  }

  /**
   * Adds a triangle that holds a root, which is {@code width} metres across. {@code onwards} is 0
   * at the goal, or the complement of a link's number.
   */
  void addRoot(Spot spot, double width, int onwards, float costOnwards) {
    int t = spot.triangle();
    int root = corners.add(NONE, (float) spot.x(), (float) spot.z(), onwards, costOnwards);
    left = (root << LINK_NODE_SHIFT) | code((float) width);
    right = left;
    enter(t, NONE, costOnwards, 0);
    cornerLink[t] = corners.end() << LINK_NODE_SHIFT;
    for (int e = 3 * t; e < 3 * t + 3; e++) {
      int v = mesh.from(e);
      latestAtVertex[v] = corners.add(v, mesh.x(v), mesh.z(v), left, costOnwards);
    }
  }

  /** Adds the triangle across a half-edge of one that is in the tree. */
  void addAcross(int edge, float itsSurcharge, float itsPenalty) {
    openMeasured(edge);
    int back = mesh.twin(edge);
    int t = back / 3;
    int v = mesh.from(previous(back));
    int link = tangent(mesh.x(v), mesh.z(v));
    enter(t, back, itsSurcharge, itsPenalty);
    if (vertices.anyOpen()) {
      boolean inLine =
          isOpenEnd(link) && corners.offset(node(link), mesh.x(v), mesh.z(v)) < IN_LINE;
      int node = nodeAt(v, inLine ? corners.link(node(link)) : link, itsSurcharge);
      setCorner(t, node << LINK_NODE_SHIFT);
    } else {
      cornerLink[t] = corners.add(v, mesh.x(v), mesh.z(v), link, itsSurcharge) << LINK_NODE_SHIFT;
      apexOnLeft[t] = touchedLeft ? node(link) : apex;
      apexOnRight[t] = touchedLeft ? apex : node(link);
    }
  }

  /**
   * Returns another half-edge of the tree that borders the triangle across this one, if the two
   * meet in an open vertex and agree on the route from there; or else {@link #NONE}.
   */
  int partner(int edge) {
    int onLeft = mesh.twin(next(mesh.twin(edge)));
    if (onLeft >= 0 && agree(edge, next(onLeft))) {
      return onLeft;
    }
    int onRight = mesh.twin(previous(mesh.twin(edge)));
    return onRight >= 0 && agree(next(edge), onRight) ? onRight : NONE;
  }

  /** Returns whether the funnel of a half-edge also serves those who would cross its partner. */
  boolean servesFor(int edge, int partner) {
    boolean onLeft = mesh.to(partner) == mesh.from(edge);
    int shared = startOf(onLeft ? edge : partner);
    int far = startOf(onLeft ? partner : next(partner));
    int near = startOf(onLeft ? next(edge) : edge);
    int junction = corners.junction(shared, far);
    return (junction == far || junction == node(corners.link(far)))
        && node(corners.link(near)) != shared;
  }

  /** Adds the triangle that borders a half-edge and its partner. It is left by the first. */
  void addBetween(int edge, int partner, float itsSurcharge, float itsPenalty) {
    boolean onLeft = mesh.to(partner) == mesh.from(edge);
    openMeasured(partner);
    int far = onLeft ? left : right & ~LINK_RIGHT;
    openMeasured(edge);
    int t = mesh.twin(edge) / 3;
    enter(t, mesh.twin(edge), itsSurcharge, itsPenalty);
    setCorner(t, far);
    int shared = onLeft ? LEFT_OPEN : RIGHT_OPEN;
    openEnds[t] = (byte) (servesFor(edge, partner) ? openEnds[t] | shared : openEnds[t] & ~shared);
  }

  /** Returns the length of the route from a point just across a half-edge of the tree. */
  float distanceAcross(int edge, float px, float pz) {
    open(edge);
    return corners.distanceBy(node(tangent(px, pz)), px, pz);
  }

  /** Returns the length of the route from a point in a triangle of the tree. */
  float distanceFrom(int triangle, float px, float pz) {
    return exit[triangle] == NONE
        ? corners.distanceBy(node(leftLink[triangle]), px, pz)
        : distanceAcross(mesh.twin(exit[triangle]), px, pz);
  }

  /**
   * Returns how far an open vertex would hold the route from the corner across a half-edge off its
   * straight line, or 0.
   */
  float snagAcross(int edge) {
    open(edge);
    int v = mesh.from(previous(mesh.twin(edge)));
    int node = node(tangent(mesh.x(v), mesh.z(v)));
    boolean snags = corners.link(node) > 0 && vertices.isOpen(corners.vertex(node));
    float offset = snags ? corners.offset(node, mesh.x(v), mesh.z(v)) : 0;
    return offset < IN_LINE ? 0 : offset;
  }

  private void enter(int t, int itsExit, float itsSurcharge, float itsPenalty) {
    exit[t] = itsExit;
    leftLink[t] = left;
    rightLink[t] = right;
    openEnds[t] = 0;
    surcharge[t] = itsSurcharge;
    penalty[t] = itsPenalty;
    members.add(t);
  }

  /** An open end of the exit bounds nobody, unless the route from the corner bends at it. */
  private void setCorner(int t, int link) {
    cornerLink[t] = link;
    apexOnLeft[t] = corners.junction(node(left), node(link));
    apexOnRight[t] = corners.junction(node(link), node(right));
    int onwards = node(corners.link(node(link)));
    boolean leftOpen = isOpenEnd(left) && onwards != node(left);
    boolean rightOpen = isOpenEnd(right) && onwards != node(right);
    openEnds[t] = (byte) ((leftOpen ? LEFT_OPEN : 0) | (rightOpen ? RIGHT_OPEN : 0));
  }

  /** Branches that find the same route from a vertex share its node, so that they can be joined. */
  private int nodeAt(int v, int link, float itsSurcharge) {
    int known = latestAtVertex[v];
    if (known == 0
        || known >= corners.end()
        || corners.vertex(known) != v
        || node(corners.link(known)) != node(link)) {
      latestAtVertex[v] = corners.add(v, mesh.x(v), mesh.z(v), link, itsSurcharge);
    }
    return latestAtVertex[v];
  }

  private boolean isOpenEnd(int link) {
    int node = node(link);
    return (node == node(left) || node == node(right)) && vertices.isOpen(corners.vertex(node));
  }

  /** Returns whether two half-edges start at one open vertex, and at one node of the tree. */
  private boolean agree(int edge, int other) {
    return holds(other / 3) && vertices.isOpen(mesh.from(edge)) && startOf(edge) == startOf(other);
  }

  /** Returns the node at which a half-edge of the tree starts. */
  private int startOf(int edge) {
    int t = edge / 3;
    if (exit[t] == NONE) {
      return node(cornerLink[t]) + edge % 3;
    }
    return node(
        edge == exit[t] ? rightLink[t] : edge == next(exit[t]) ? leftLink[t] : cornerLink[t]);
  }

  /**
   * Sets the funnel of those who come in across a half-edge of the tree. New links have no width.
   */
  private void open(int edge) {
    int t = edge / 3;
    int out = exit[t];
    int corner = cornerLink[t];
    if (out == NONE) {
      left = corner + ((edge % 3) << LINK_NODE_SHIFT);
      right = corner + (((edge + 1) % 3) << LINK_NODE_SHIFT) + LINK_RIGHT;
      apex = node(leftLink[t]);
    } else {
      boolean keepsLeft = edge - out == 1 || out - edge == 2;
      left = keepsLeft ? leftLink[t] : corner;
      right = keepsLeft ? corner + LINK_RIGHT : rightLink[t];
      apex = keepsLeft ? apexOnLeft[t] : apexOnRight[t];
    }
  }

  private void openMeasured(int edge) {
    open(edge);
    if (measures) {
      float width = mesh.width(edge);
      int code = code(width);
      left = measured(left, mesh.from(edge), width, code);
      right = measured(right, mesh.to(edge), width, code);
    }
  }

  /** Returns a link to the first corner on the route from a point behind the open funnel. */
  private int tangent(double px, double pz) {
    int onLeft = left;
    while (node(onLeft) != apex && corners.bend(node(onLeft), px, pz) <= 0) {
      onLeft = corners.link(node(onLeft));
    }
    touchedLeft = node(onLeft) != apex;
    if (touchedLeft) {
      return onLeft;
    }
    int onRight = right;
    while (node(onRight) != apex && corners.bend(node(onRight), px, pz) >= 0) {
      onRight = corners.link(node(onRight));
    }
    return node(left) == apex && node(onRight) == apex ? left : onRight;
  }

  /** Lanes taper towards a narrower way ahead of a new corner, or agents would overshoot. */
  private int measured(int link, int vertex, float width, int code) {
    if ((link & LINK_WIDTH_MASK) != 0) {
      return Math.min(link, (link & ~LINK_WIDTH_MASK) | code);
    }
    int onwards = corners.link(node(link));
    if (!vertices.needsRoom(
        vertex, (link & LINK_RIGHT) != 0, corners.x(node(onwards)), corners.z(node(onwards)))) {
      return link;
    }
    if ((onwards & LINK_WIDTH_MASK) == 0 && corners.link(node(onwards)) > 0) {
      return link | code;
    }
    float root = (onwards & LINK_WIDTH_MASK) / 16f;
    float tapered = root * root + (corners.distance(node(link)) - corners.distance(node(onwards)));
    return link | (tapered < width ? code(tapered) : code);
  }

  private static int opened(int link, boolean open) {
    return open ? (link & ~LINK_WIDTH_MASK) | LINK_OPEN : link;
  }

  private static int code(float width) {
    int code = Math.min((int) (16 * (float) Math.sqrt(width)), LINK_WIDTH_MASK);
    return Math.max(code, LINK_OPEN + 1);
  }
}
