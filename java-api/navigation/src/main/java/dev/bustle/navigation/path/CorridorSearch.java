package dev.bustle.navigation.path;

import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * A* over triangles. For one thread; its memory is reused from search to search.
 *
 * <p>Measuring between midpoints makes large triangles look like detours. So each node carries the
 * mouth of its own funnel: the last corner of the taut line, and the two vertices that bound the
 * view from there. Its cost is that of the taut line through the portal to the goal.
 */
final class CorridorSearch {
  private static final int NONE = -1;

  /** Overrating the way ahead a little spares the many routes that are all but equal. */
  private static final double GREED = 1.02;

  private static final class Node {
    /** The half-edge, of this node's triangle, that it was entered by. */
    int entry;

    int parent;
    boolean expanded;
    float cost;
    double travelled;
    double cornerX;
    double cornerZ;
    float leftX;
    float leftZ;
    float rightX;
    float rightZ;

    // The detours ahead of the two ends of its portal.
    float leftDetour;
    float rightDetour;
  }

  private final TriangleMesh mesh;
  private final MinHeap open = new MinHeap();

  /** Never cleared: an entry counts only if its node is in use and belongs to that triangle. */
  private final int[] nodeOfTriangle;

  private Node[] nodes = new Node[0];
  private int nodeCount;
  private final DeadEnds deadEnds;
  private IntToDoubleFunction leastLeft = v -> 0;
  private int goalTriangle;
  private double goalX;
  private double goalZ;

  CorridorSearch(TriangleMesh mesh, DeadEnds deadEnds) {
    this.mesh = mesh;
    this.nodeOfTriangle = new int[mesh.triangleCount()];
    this.deadEnds = deadEnds;
  }

  /** Fills the corridor with the half-edges to leave by, and returns whether there is one. */
  boolean find(
      Spot start, Spot goal, double radius, IntToDoubleFunction leastLeft, IntList corridor) {
    this.leastLeft = leastLeft;
    goalTriangle = goal.triangle();
    goalX = goal.x();
    goalZ = goal.z();
    nodeCount = 0;
    open.clear();
    corridor.clear();
    Node root = newNode(3 * start.triangle(), NONE);
    root.expanded = true;
    nodeOfTriangle[start.triangle()] = nodeCount++;
    if (start.triangle() == goal.triangle()) {
      return true;
    }
    for (int e = root.entry; e < root.entry + 3; e++) {
      if (mesh.admits(e, radius)) {
        leaveStart(start, e);
      }
    }
    for (int current = open.isEmpty() ? NONE : open.remove(); current != NONE; ) {
      if (nodes[current].entry / 3 == goal.triangle()) {
        trace(current, corridor);
        return true;
      }
      current = expand(current, radius);
    }
    return false;
  }

  private int nodeAt(int triangle) {
    int index = nodeOfTriangle[triangle];
    return index < nodeCount && nodes[index].entry / 3 == triangle ? index : NONE;
  }

  private void leaveStart(Spot start, int exit) {
    Node node = newNode(mesh.twin(exit), 0);
    node.travelled = 0;
    node.cornerX = start.x();
    node.cornerZ = start.z();
    node.leftX = mesh.x(mesh.to(exit));
    node.leftZ = mesh.z(mesh.to(exit));
    node.rightX = mesh.x(mesh.from(exit));
    node.rightZ = mesh.z(mesh.from(exit));
    node.leftDetour = detour(mesh.to(exit));
    node.rightDetour = detour(mesh.from(exit));
    node.cost = estimate(node, node.leftX, node.leftZ, node.rightX, node.rightZ);
    nodeOfTriangle[node.entry / 3] = nodeCount;
    open.add(node.cost, nodeCount++);
  }

  /** Opens the triangles beyond a node, and returns the node to look at next. */
  private int expand(int index, double radius) {
    Node node = nodes[index];
    int first = NONE;
    int second = NONE;
    if (nodeOfTriangle[node.entry / 3] == index) {
      node.expanded = true;
      first = cross(index, TriangleMesh.next(node.entry), true, radius);
      second = cross(index, TriangleMesh.previous(node.entry), false, radius);
    }
    if (first == NONE && second == NONE) {
      return open.isEmpty() ? NONE : open.remove();
    }
    if (first != NONE && second != NONE) {
      boolean firstIsCheaper = nodes[first].cost < nodes[second].cost;
      int dearer = firstIsCheaper ? second : first;
      int cheaper = firstIsCheaper ? first : second;
      open.add(nodes[dearer].cost, dearer);
      return open.addAndRemove(nodes[cheaper].cost, cheaper);
    }
    int only = Math.max(first, second);
    return open.addAndRemove(nodes[only].cost, only);
  }

  /** Returns a new node beyond an exit, or none. The exit's left or right end is a new vertex. */
  private int cross(int parent, int exit, boolean leftIsNew, double radius) {
    if (!mesh.admits(exit, radius)) {
      return NONE;
    }
    int entry = mesh.twin(exit);
    if (deadEnds.isFruitless(entry, goalTriangle)) {
      return NONE;
    }
    int rival = nodeAt(entry / 3);
    if (rival != NONE && nodes[rival].expanded) {
      return NONE;
    }
    Node node = newNode(entry, parent);
    Node before = nodes[parent];
    node.travelled = before.travelled;
    node.cornerX = before.cornerX;
    node.cornerZ = before.cornerZ;
    node.leftX = before.leftX;
    node.leftZ = before.leftZ;
    node.rightX = before.rightX;
    node.rightZ = before.rightZ;
    float leftX = mesh.x(mesh.from(entry));
    float leftZ = mesh.z(mesh.from(entry));
    float rightX = mesh.x(mesh.from(exit));
    float rightZ = mesh.z(mesh.from(exit));
    narrow(node, leftIsNew, leftX, leftZ, rightX, rightZ);
    node.leftDetour = leftIsNew ? detour(mesh.from(entry)) : before.leftDetour;
    node.rightDetour = leftIsNew ? before.rightDetour : detour(mesh.from(exit));
    node.cost = estimate(node, leftX, leftZ, rightX, rightZ);
    if (rival != NONE && nodes[rival].cost <= node.cost) {
      return NONE;
    }
    nodeOfTriangle[entry / 3] = nodeCount;
    return nodeCount++;
  }

  private static void narrow(
      Node node, boolean leftIsNew, float leftX, float leftZ, float rightX, float rightZ) {
    double x = leftIsNew ? leftX : rightX;
    double z = leftIsNew ? leftZ : rightZ;
    boolean pastLeft = Plane.cross(node.cornerX, node.cornerZ, node.leftX, node.leftZ, x, z) > 0;
    boolean pastRight = Plane.cross(node.cornerX, node.cornerZ, node.rightX, node.rightZ, x, z) < 0;
    if (leftIsNew ? pastLeft : pastRight) {
      return;
    }
    boolean turns = leftIsNew ? pastRight : pastLeft;
    if (turns) {
      double turnX = leftIsNew ? node.rightX : node.leftX;
      double turnZ = leftIsNew ? node.rightZ : node.leftZ;
      node.travelled += Plane.length(turnX - node.cornerX, turnZ - node.cornerZ);
      node.cornerX = turnX;
      node.cornerZ = turnZ;
    }
    if (leftIsNew || turns) {
      node.leftX = leftX;
      node.leftZ = leftZ;
    }
    if (!leftIsNew || turns) {
      node.rightX = rightX;
      node.rightZ = rightZ;
    }
  }

  /** Returns by how much the landmarks know a vertex to be farther from the goal than it looks. */
  private float detour(int v) {
    double extra = leastLeft.applyAsDouble(v) - Plane.length(goalX - mesh.x(v), goalZ - mesh.z(v));
    return extra > 0 ? (float) (GREED * extra) : 0;
  }

  private float estimate(Node node, double leftX, double leftZ, double rightX, double rightZ) {
    double x = goalX;
    double z = goalZ;
    // A goal on the near side is as far, by way of the portal, as its mirror image.
    double nearSide = Plane.cross(rightX, rightZ, leftX, leftZ, x, z);
    if (nearSide > 0) {
      double scale = 2 * nearSide / Plane.square(leftX - rightX, leftZ - rightZ);
      x += scale * (leftZ - rightZ);
      z -= scale * (leftX - rightX);
    }
    double viaX = node.cornerX;
    double viaZ = node.cornerZ;
    if (Plane.cross(viaX, viaZ, node.leftX, node.leftZ, x, z) > 0) {
      viaX = node.leftX;
      viaZ = node.leftZ;
    } else if (Plane.cross(viaX, viaZ, node.rightX, node.rightZ, x, z) < 0) {
      viaX = node.rightX;
      viaZ = node.rightZ;
    }
    return (float)
        (node.travelled
            + (node.leftDetour < node.rightDetour ? node.leftDetour : node.rightDetour)
            + Plane.length(viaX - node.cornerX, viaZ - node.cornerZ)
            + GREED * Plane.length(x - viaX, z - viaZ));
  }

  /** Returns the first node that is not in use. */
  private Node newNode(int entry, int parent) {
    if (nodeCount == nodes.length) {
      nodes = Arrays.copyOf(nodes, 2 * nodeCount + 64);
      for (int i = nodeCount; i < nodes.length; i++) {
        nodes[i] = new Node();
      }
    }
    Node node = nodes[nodeCount];
    node.entry = entry;
    node.parent = parent;
    node.expanded = false;
    return node;
  }

  private void trace(int last, IntList corridor) {
    for (Node node = nodes[last]; node.parent != NONE; node = nodes[node.parent]) {
      corridor.add(mesh.twin(node.entry));
    }
    corridor.reverse();
  }
}
