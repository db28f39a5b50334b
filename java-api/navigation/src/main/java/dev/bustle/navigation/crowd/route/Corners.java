package dev.bustle.navigation.crowd.route;

import static dev.bustle.bindings.Core.*;

import dev.bustle.navigation.mesh.Plane;
import java.util.Arrays;

/**
 * The nodes of a {@link CornerTree}, counted from 1. Each has a link, as {@code crowd_layout.h}
 * describes it, to the next corner on its way to the goal.
 */
final class Corners {
  private double[] x = new double[64];
  private double[] z = new double[64];
  private float[] distance = new float[64];
  private float[] surcharge = new float[64];
  private int[] parent = new int[64];
  private int[] vertex = new int[64];
  private int end = 1;

  static int node(int link) {
    return link >> LINK_NODE_SHIFT;
  }

  void clear() {
    end = 1;
  }

  /** Returns one more than the last node. */
  int end() {
    return end;
  }

  /** Adds a node at a vertex, or at -1 for a root, and returns its number. */
  int add(int itsVertex, float px, float pz, int link, float itsSurcharge) {
    if (end == parent.length) {
      x = Arrays.copyOf(x, 2 * end);
      z = Arrays.copyOf(z, 2 * end);
      distance = Arrays.copyOf(distance, 2 * end);
      surcharge = Arrays.copyOf(surcharge, 2 * end);
      parent = Arrays.copyOf(parent, 2 * end);
      vertex = Arrays.copyOf(vertex, 2 * end);
    }
    x[end] = px;
    z[end] = pz;
    parent[end] = link;
    vertex[end] = itsVertex;
    surcharge[end] = itsSurcharge;
    distance[end] = link <= 0 ? 0 : distanceBy(node(link), px, pz);
    return end++;
  }

  float x(int node) {
    return (float) x[node];
  }

  float z(int node) {
    return (float) z[node];
  }

  int vertex(int node) {
    return vertex[node];
  }

  int link(int node) {
    return parent[node];
  }

  float surcharge(int node) {
    return surcharge[node];
  }

  float distance(int node) {
    return distance[node];
  }

  /** Returns the length of the route from a point by way of a node. */
  float distanceBy(int node, double px, double pz) {
    double dx = px - x[node];
    double dz = pz - z[node];
    return distance[node] + (float) Math.sqrt(dx * dx + dz * dz);
  }

  /** Positive when a route from the point turns left at the node. */
  double bend(int node, double px, double pz) {
    int next = node(parent[node]);
    return (x[node] - px) * (z[next] - pz) - (z[node] - pz) * (x[next] - px);
  }

  /** Returns how far a node is from the straight line that would leave it out. */
  float offset(int node, double px, double pz) {
    int next = node(parent[node]);
    return (float) Math.sqrt(Plane.squareToSegment(px, pz, x[next], z[next], x[node], z[node]));
  }

  /** Returns the node at which the routes from two nodes of one root join. */
  int junction(int a, int b) {
    while (a != b) {
      if (a > b) {
        a = node(parent[a]);
      } else {
        b = node(parent[b]);
      }
    }
    return a;
  }
}
