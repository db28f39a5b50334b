package dev.bustle.navigation.crowd.route;

import static dev.bustle.bindings.Core.*;

import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The shortest paths from wall corners to a goal, through a tree of triangles that grows outwards
 * from it (Lee and Preparata's funnels, split at each new corner). For one thread, and reusable.
 *
 * <p>Each triangle adds a node for the corner opposite its exit. Links are as {@code
 * crowd_layout.h} describes them.
 */
final class CornerTree {
  private static final int ROOT = -1;

  private final TriangleMesh mesh;
  private final IntList members = new IntList();

  // By triangle. One that is not in the tree has no corner node.
  private final int[] exit;
  private final int[] leftLink;
  private final int[] rightLink;
  private final int[] cornerNode;
  private final int[] apexOnLeft;
  private final int[] apexOnRight;
  private final float[] surcharge;
  private final float[] penalty;
  private final BitSet marks = new BitSet();
  private final BitSet pages = new BitSet();

  // By node, counted from 1.
  private double[] x = new double[64];
  private double[] z = new double[64];
  private float[] distance = new float[64];
  private int[] parent = new int[64];
  private int nodes = 1;

  /** Null for a tree that is only searched, whose links need no widths. */
  private @Nullable Skirting skirting;

  // The funnel last opened, and which of its chains the last tangent touched.
  private int left;
  private int right;
  private int apex;
  private boolean touchedLeft;

  CornerTree(TriangleMesh mesh) {
    this.mesh = mesh;
    exit = new int[mesh.triangleCount() + mesh.triangleCount() / 16 + 64];
    leftLink = new int[exit.length];
    rightLink = new int[exit.length];
    cornerNode = new int[exit.length];
    apexOnLeft = new int[exit.length];
    apexOnRight = new int[exit.length];
    surcharge = new float[exit.length];
    penalty = new float[exit.length];
  }

  /** Returns false once the mesh has outgrown it. */
  boolean fitsMesh() {
    return mesh.triangleCount() <= exit.length;
  }

  void clear(@Nullable Skirting forWidths) {
    skirting = forWidths;
    for (int i = 0; i < members.size(); i++) {
      cornerNode[members.get(i)] = 0;
    }
    members.clear();
    marks.clear();
    nodes = 1;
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
    return cornerNode[triangle] != 0;
  }

  /** Returns the triangles in the order in which they were added. */
  IntList members() {
    return members;
  }

  /** Returns the half-edge by which a triangle is left, or a negative number at a root. */
  int exit(int triangle) {
    return exit[triangle];
  }

  /**
   * Adds a triangle that holds a root, which is {@code width} metres across. {@code onwards} is 0
   * at the goal, or the complement of a link's number.
   */
  void addRoot(Spot spot, double width, int onwards, float costOnwards) {
    int t = spot.triangle();
    int link =
        (addNode((float) spot.x(), (float) spot.z(), onwards) << LINK_NODE_SHIFT)
            | code((float) width);
    surcharge[t] = costOnwards;
    penalty[t] = 0;
    exit[t] = ROOT;
    leftLink[t] = link;
    rightLink[t] = link;
    cornerNode[t] = nodes;
    for (int e = 3 * t; e < 3 * t + 3; e++) {
      addNode(mesh.x(mesh.from(e)), mesh.z(mesh.from(e)), link);
    }
    members.add(t);
  }

  /** Adds the triangle across a half-edge of one that is in the tree. */
  void addAcross(int edge, float itsSurcharge, float itsPenalty) {
    open(edge);
    if (skirting != null) {
      measure(edge, skirting);
    }
    int back = mesh.twin(edge);
    int t = back / 3;
    int corner = mesh.from(TriangleMesh.previous(back));
    int link = tangent(mesh.x(corner), mesh.z(corner));
    surcharge[t] = itsSurcharge;
    penalty[t] = itsPenalty;
    exit[t] = back;
    leftLink[t] = left;
    rightLink[t] = right;
    cornerNode[t] = addNode(mesh.x(corner), mesh.z(corner), link);
    apexOnLeft[t] = touchedLeft ? node(link) : apex;
    apexOnRight[t] = touchedLeft ? apex : node(link);
    members.add(t);
  }

  /** Returns the length of the route from a point just across a half-edge of the tree. */
  float distanceAcross(int edge, float px, float pz) {
    open(edge);
    int node = node(tangent(px, pz));
    return distance[node] + between(node, px, pz);
  }

  /** Returns the length of the route from a point in a triangle of the tree. */
  float distanceFrom(int triangle, float px, float pz) {
    return exit[triangle] == ROOT
        ? between(node(leftLink[triangle]), px, pz)
        : distanceAcross(mesh.twin(exit[triangle]), px, pz);
  }

  /** Returns the words of a {@link Field}, in zeroed room of the length that it asks for. */
  IntBuffer pack(boolean withSurcharges, IntFunction<IntBuffer> room) {
    pages.clear();
    for (int i = 0; i < members.size(); i++) {
      pages.set(members.get(i) >> PAGE_SHIFT);
    }
    int emptyPage = pages.length() + 1;
    int first = Field.PAGE_TABLE + emptyPage + (1 + pages.cardinality()) * Field.PAGE_WORDS;
    int surcharges = first + nodes * NODE_WORDS;
    IntBuffer words = room.apply(surcharges + (withSurcharges ? nodes : 0) + 1);
    words.put(Field.LAST_PAGE, pages.length()).put(Field.NODES, first);
    words.put(Field.NODE_COUNT, nodes).put(Field.HAS_SURCHARGES, withSurcharges ? 1 : 0);
    for (int page = 0, last = emptyPage; page < emptyPage; page++) {
      last += pages.get(page) ? Field.PAGE_WORDS : 0;
      words.put(Field.PAGE_TABLE + page, pages.get(page) ? last : emptyPage);
    }
    for (int i = 0; i < members.size(); i++) {
      int t = members.get(i);
      int page = Field.PAGE_TABLE + words.get(Field.PAGE_TABLE + (t >> PAGE_SHIFT));
      int entry = page + 2 * (t & (PAGE_TRIANGLES - 1));
      words.put(entry, leftLink[t]).put(entry + 1, rightLink[t]);
      if (withSurcharges) {
        // A root's own node comes just before those of its three corners.
        int from = cornerNode[t] - (exit[t] == ROOT ? 1 : 0);
        for (int node = from; node < from + (exit[t] == ROOT ? 4 : 1); node++) {
          words.put(surcharges + node, Float.floatToRawIntBits(surcharge[t]));
        }
      }
    }
    for (int node = 1; node < nodes; node++) {
      int place = first + node * NODE_WORDS;
      words.put(place + NODE_X, Float.floatToRawIntBits((float) x[node]));
      words.put(place + NODE_Z, Float.floatToRawIntBits((float) z[node]));
      words.put(place + NODE_PARENT, parent[node]);
    }
    return words;
  }

  /**
   * Sets the funnel of those who come in across a half-edge of the tree. New links have no width.
   */
  private void open(int edge) {
    int t = edge / 3;
    int out = exit[t];
    int corner = cornerNode[t] << LINK_NODE_SHIFT;
    if (out == ROOT) {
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

  /** Gives the open funnel's two links their widths. */
  private void measure(int edge, Skirting walls) {
    int t = edge / 3;
    float width = mesh.width(edge);
    int code = code(width);
    left =
        node(left) >= cornerNode[t]
            ? fresh(left, walls.holds(mesh.from(edge)), width, code)
            : narrowed(left, code);
    right =
        node(right) >= cornerNode[t]
            ? fresh(right, walls.holds(mesh.to(edge)), width, code)
            : narrowed(right, code);
  }

  /** Returns a link to the first corner on the route from a point behind the open funnel. */
  private int tangent(double px, double pz) {
    int onLeft = left;
    while (node(onLeft) != apex && bend(node(onLeft), px, pz) <= 0) {
      onLeft = parent[node(onLeft)];
    }
    touchedLeft = node(onLeft) != apex;
    if (touchedLeft) {
      return onLeft;
    }
    int onRight = right;
    while (node(onRight) != apex && bend(node(onRight), px, pz) >= 0) {
      onRight = parent[node(onRight)];
    }
    return node(left) == apex && node(onRight) == apex ? left : onRight;
  }

  /** Positive when a route from the point turns left at the node. */
  private double bend(int node, double px, double pz) {
    int next = node(parent[node]);
    return (x[node] - px) * (z[next] - pz) - (z[node] - pz) * (x[next] - px);
  }

  private int addNode(float px, float pz, int link) {
    if (nodes == parent.length) {
      x = Arrays.copyOf(x, 2 * nodes);
      z = Arrays.copyOf(z, 2 * nodes);
      distance = Arrays.copyOf(distance, 2 * nodes);
      parent = Arrays.copyOf(parent, 2 * nodes);
    }
    x[nodes] = px;
    z[nodes] = pz;
    parent[nodes] = link;
    distance[nodes] = link <= 0 ? 0 : distance[node(link)] + between(node(link), px, pz);
    return nodes++;
  }

  private float between(int node, double px, double pz) {
    double dx = px - x[node];
    double dz = pz - z[node];
    return (float) Math.sqrt(dx * dx + dz * dz);
  }

  /** Lanes taper towards a narrower way ahead of a new corner, or agents would overshoot. */
  private int fresh(int link, boolean atWall, float width, int code) {
    if (!atWall) {
      return link;
    }
    int onwards = parent[node(link)];
    if ((onwards & LINK_WIDTH_MASK) == 0 && parent[node(onwards)] > 0) {
      return link | code;
    }
    float root = (onwards & LINK_WIDTH_MASK) / 16f;
    float tapered = root * root + (distance[node(link)] - distance[node(onwards)]);
    return link | (tapered < width ? code(tapered) : code);
  }

  private static int narrowed(int link, int code) {
    return Math.min(link, (link & ~LINK_WIDTH_MASK) | code);
  }

  private static int code(float width) {
    return Math.min((int) (16 * (float) Math.sqrt(width)), LINK_WIDTH_MASK);
  }

  private static int node(int link) {
    return link >> LINK_NODE_SHIFT;
  }
}
