package dev.bustle.navigation.path;

import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.IntSet;
import dev.bustle.navigation.mesh.MeshLink;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import dev.bustle.navigation.path.Access.Hop;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A* over evenly spaced points on the edges, for ground of unequal cost. There a cheapest path
 * bends at each border, and no exact method is known. For one thread.
 */
final class CostSearch {
  private static final int NONE = -1;

  /** In metres. It keeps a path that grazes an area's corner from dipping in for nothing. */
  private static final double BORDER_TOLL = 1e-3;

  /** A point on the way: on an edge, at the end of a link, or at the start or the goal. */
  private static final class Node {
    int parent;
    int triangle;

    /** The half-edge of its triangle that it lies on, or none. */
    int entry;

    @Nullable Hop hop;
    double x;
    double z;
    double cost;
    boolean expanded;
  }

  private final TriangleMesh mesh;
  private final MinHeap open = new MinHeap();

  /** An edge's points have nodes in a row, as soon as the search first comes to it. */
  private final IntSet opened = new IntSet();

  private final int[] firstNodeOfEdge;
  private Node[] nodes = new Node[0];
  private int nodeCount;
  private int goalNode;

  CostSearch(TriangleMesh mesh) {
    this.mesh = mesh;
    firstNodeOfEdge = new int[3 * mesh.triangleCount()];
  }

  /** Returns the legs from start to goal, or none. The nodes of the links come first. */
  List<Leg> find(Spot start, Spot goal, Access access, int pointsPerEdge) {
    nodeCount = 0;
    open.clear();
    opened.clear();
    for (Hop hop : access.hops()) {
      int index = add(hop.end().triangle(), NONE, hop.end().x(), hop.end().z());
      nodes[index].hop = hop;
    }
    goalNode = add(goal.triangle(), NONE, goal.x(), goal.z());
    offer(add(start.triangle(), NONE, start.x(), start.z()), NONE, 0);
    while (!open.isEmpty()) {
      int index = open.remove();
      if (index == goalNode) {
        return trace();
      }
      if (!nodes[index].expanded) {
        expand(index, access, pointsPerEdge);
      }
    }
    return List.of();
  }

  private void expand(int index, Access access, int pointsPerEdge) {
    Node node = nodes[index];
    node.expanded = true;
    int t = node.triangle;
    if (t == nodes[goalNode].triangle) {
      offer(goalNode, index, costTo(node, nodes[goalNode].x, nodes[goalNode].z));
    }
    for (Hop hop : access.hopsFrom(t)) {
      offer(hop.number(), index, costTo(node, hop.start().x(), hop.start().z()) + hop.cost());
    }
    for (int exit = 3 * t; exit < 3 * t + 3; exit++) {
      if (!mesh.admits(exit, access.radius)) {
        continue;
      }
      float beyond = mesh.cost(mesh.twin(exit) / 3);
      // Going back pays only after a stretch along the cheap side of a border.
      if (exit != node.entry || beyond > mesh.cost(t)) {
        int first = pointsOn(mesh.twin(exit), pointsPerEdge);
        double toll = beyond == mesh.cost(t) ? 0 : BORDER_TOLL;
        for (int i = first; i < first + pointsPerEdge; i++) {
          if (node.cost < nodes[i].cost) {
            offer(i, index, costTo(node, nodes[i].x, nodes[i].z) + toll);
          }
        }
      }
    }
  }

  private double costTo(Node node, double x, double z) {
    return node.cost + mesh.cost(node.triangle) * Plane.length(x - node.x, z - node.z);
  }

  private void offer(int index, int parent, double cost) {
    Node node = nodes[index];
    if (cost < node.cost && !node.expanded) {
      node.cost = cost;
      node.parent = parent;
      Node goal = nodes[goalNode];
      open.add((float) (cost + Plane.length(goal.x - node.x, goal.z - node.z)), index);
    }
  }

  private int pointsOn(int entry, int count) {
    if (opened.add(entry)) {
      firstNodeOfEdge[entry] = nodeCount;
      int a = mesh.from(entry);
      int b = mesh.to(entry);
      for (int i = 0; i < count; i++) {
        double u = i / (count - 1.0);
        add(
            entry / 3,
            entry,
            (1 - u) * mesh.x(a) + u * mesh.x(b),
            (1 - u) * mesh.z(a) + u * mesh.z(b));
      }
    }
    return firstNodeOfEdge[entry];
  }

  private int add(int triangle, int entry, double x, double z) {
    if (nodeCount == nodes.length) {
      nodes = Arrays.copyOf(nodes, 2 * nodeCount + 64);
      for (int i = nodeCount; i < nodes.length; i++) {
        nodes[i] = new Node();
      }
    }
    Node node = nodes[nodeCount];
    node.triangle = triangle;
    node.entry = entry;
    node.hop = null;
    node.x = x;
    node.z = z;
    node.cost = Double.POSITIVE_INFINITY;
    node.expanded = false;
    return nodeCount++;
  }

  /** Ends a leg at each link and at each change of cost. There its corridor crosses the border. */
  private List<Leg> trace() {
    IntList chain = new IntList();
    for (int i = goalNode; i != NONE; i = nodes[i].parent) {
      chain.add(i);
    }
    List<Leg> legs = new ArrayList<>();
    Node before = nodes[chain.pop()];
    Spot start = spot(before);
    MeshLink link = null;
    IntList corridor = new IntList();
    while (!chain.isEmpty()) {
      Node node = nodes[chain.pop()];
      float cost = mesh.cost(before.triangle);
      if (node.entry != NONE) {
        Straightener.append(mesh, mesh.twin(node.entry), corridor);
      }
      if (node.entry == NONE || mesh.cost(node.triangle) != cost) {
        Hop hop = node.hop;
        Spot end =
            hop == null ? spot(node) : new Spot(before.triangle, hop.start().x(), hop.start().z());
        legs.add(new Leg(link, start, corridor, end, cost));
        link = hop == null ? null : hop.link();
        start = spot(node);
        corridor = new IntList();
      }
      before = node;
    }
    return legs;
  }

  private static Spot spot(Node node) {
    return new Spot(node.triangle, node.x, node.z);
  }
}
