package dev.bustle.navigation.crowd.route;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.CrowdFrame;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.TriangleMesh;

/** Answers questions about installed fields. A node is known by its place on its route's shelf. */
final class FieldReader {
  static final int NO_EXIT = -1;
  static final int NO_LINK = -1;

  private final TriangleMesh mesh;
  private final CrowdFrame frame;

  FieldReader(TriangleMesh mesh, CrowdFrame frame) {
    this.mesh = mesh;
    this.frame = frame;
  }

  /** Returns whether the route leads on from a triangle. */
  boolean covers(Route route, int triangle) {
    return route.isReady() && word(route, entry(route, triangle)) != 0;
  }

  /** Makes the route lose a triangle that has changed, and returns whether it had it. */
  boolean erase(Route route, int triangle) {
    if (!covers(route, triangle)) {
      return false;
    }
    int entry = entry(route, triangle);
    frame.shelf(route.shelf).ints().put(entry, 0).put(entry + 1, 0);
    route.copy = null;
    return true;
  }

  /** Returns the half-edge by which the route leaves a triangle, unless it ends there. */
  int exit(Route route, int triangle) {
    int entry = entry(route, triangle);
    int left = node(route, word(route, entry));
    if (left != node(route, word(route, entry + 1))) {
      for (int edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
        if (isAt(route, left, mesh.to(edge)) && mesh.twin(edge) >= 0) {
          return edge;
        }
      }
    }
    return NO_EXIT;
  }

  /** Returns the first node on the shortest way from a point of a covered triangle. */
  int firstNode(Route route, int triangle, double x, double z) {
    int entry = entry(route, triangle);
    int left = node(route, word(route, entry));
    int right = node(route, word(route, entry + 1));
    while (left != right) {
      boolean onLeft = left > right;
      int last = Math.max(left, right);
      int next = parent(route, last);
      double bend =
          Plane.cross(x, z, x(route, last), z(route, last), x(route, next), z(route, next));
      if (onLeft ? bend > 0 : bend < 0) {
        return last;
      }
      left = onLeft ? next : left;
      right = onLeft ? right : next;
    }
    return left;
  }

  /** Returns the length of the way from a point to the tree's root, or infinity if it has none. */
  double length(Route route, int triangle, double x, double z) {
    if (!covers(route, triangle)) {
      return Double.POSITIVE_INFINITY;
    }
    int node = firstNode(route, triangle, x, z);
    double length = Plane.length(x(route, node) - x, z(route, node) - z);
    while (!isRoot(route, node)) {
      int next = parent(route, node);
      length += Plane.length(x(route, next) - x(route, node), z(route, next) - z(route, node));
      node = next;
    }
    return length;
  }

  /** Returns the {@link #length} plus what costly ground, and links and all beyond them, add. */
  double cost(Route route, int triangle, double x, double z) {
    double length = length(route, triangle, x, z);
    if (Double.isInfinite(length) || word(route, route.offset + Field.HAS_SURCHARGES) == 0) {
      return length;
    }
    int entry = entry(route, triangle);
    int newest = Math.max(word(route, entry), word(route, entry + 1)) >> LINK_NODE_SHIFT;
    int surcharges = node(route, 0) + word(route, route.offset + Field.NODE_COUNT) * NODE_WORDS;
    return length + frame.shelf(route.shelf).floats().get(surcharges + newest);
  }

  int root(Route route, int triangle) {
    int node = node(route, word(route, entry(route, triangle)));
    while (!isRoot(route, node)) {
      node = parent(route, node);
    }
    return node;
  }

  /** Returns the number in the mesh of the link that starts at a root, or {@link #NO_LINK}. */
  int linkAt(Route route, int root) {
    return ~word(route, root + NODE_PARENT);
  }

  boolean isRoot(Route route, int node) {
    return word(route, node + NODE_PARENT) <= 0;
  }

  boolean isAt(Route route, int node, int vertex) {
    return x(route, node) == mesh.x(vertex) && z(route, node) == mesh.z(vertex);
  }

  int parent(Route route, int node) {
    return node(route, word(route, node + NODE_PARENT));
  }

  float x(Route route, int node) {
    return frame.shelf(route.shelf).floats().get(node + NODE_X);
  }

  float z(Route route, int node) {
    return frame.shelf(route.shelf).floats().get(node + NODE_Z);
  }

  private int entry(Route route, int triangle) {
    int pages = route.offset + Field.PAGE_TABLE;
    int page = Math.min(triangle >> PAGE_SHIFT, word(route, route.offset + Field.LAST_PAGE));
    return pages + word(route, pages + page) + 2 * (triangle & (PAGE_TRIANGLES - 1));
  }

  private int node(Route route, int link) {
    return route.offset
        + word(route, route.offset + Field.NODES)
        + (link >> LINK_NODE_SHIFT) * NODE_WORDS;
  }

  private int word(Route route, int place) {
    return frame.shelf(route.shelf).ints().get(place);
  }
}
