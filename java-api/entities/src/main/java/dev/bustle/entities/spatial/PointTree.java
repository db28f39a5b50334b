package dev.bustle.entities.spatial;

import dev.bustle.entities.Entity;
import dev.bustle.entities.SpatialIndex;
import java.util.Arrays;

/**
 * A full binary tree of boxes over points in {@link CurveOrder}. Node 1 is the root, and node n has
 * the children 2n and 2n + 1. Distances are squared in doubles, which no float overflows.
 */
public final class PointTree {
  static final int LEAF = 8;

  private final CurveOrder order = new CurveOrder();
  private int count;
  private float[] added = {};
  private long[] addedEntities = {};
  private float[] points = {};
  private long[] entities = {};

  /** For each node, the least x, y and z, then the greatest. An empty one is inside out. */
  private float[] boxes = {};

  private int leaves;

  public PointTree() {
    build();
  }

  public void clear() {
    count = 0;
    build();
  }

  public void add(long entity, float x, float y, float z) {
    if (Float.isFinite(x) && Float.isFinite(y) && Float.isFinite(z)) {
      if (count == addedEntities.length) {
        addedEntities = Arrays.copyOf(addedEntities, count + count / 2 + LEAF);
        added = Arrays.copyOf(added, 3 * addedEntities.length);
      }
      added[3 * count] = x;
      added[3 * count + 1] = y;
      added[3 * count + 2] = z;
      addedEntities[count++] = entity;
    }
  }

  public void build() {
    order.sort(added, count);
    if (entities.length < count) {
      entities = new long[addedEntities.length];
      points = new float[added.length];
    }
    for (int i = 0; i < count; i++) {
      entities[i] = addedEntities[order.point(i)];
      System.arraycopy(added, 3 * order.point(i), points, 3 * i, 3);
    }
    leaves = Integer.highestOneBit(2 * (count / LEAF) + 1);
    if (boxes.length < 12 * leaves) {
      boxes = new float[12 * leaves];
    }
    for (int node = 2 * leaves - 1; node > 0; node--) {
      for (int axis = 0; axis < 3; axis++) {
        bound(node, axis);
      }
    }
  }

  public long nearest(float x, float y, float z, float within, long except) {
    int best = nearest(1, x, y, z, (double) within * within, -1, except);
    return best < 0 ? 0 : entities[best];
  }

  public void withinRadius(float x, float y, float z, float radius, SpatialIndex.Found found) {
    double limit = (double) radius * radius;
    for (int node = 1; node > 0; ) {
      boolean touches = toBox(node, x, y, z) <= limit;
      for (int i = first(node); touches && i < end(node); i++) {
        if (toPoint(i, x, y, z) <= limit) {
          report(i, found);
        }
      }
      node = next(node, touches);
    }
  }

  public void withinBox(float[] box, SpatialIndex.Found found) {
    for (int node = 1; node > 0; ) {
      boolean touches = overlaps(box, boxes, 6 * node, 6 * node + 3);
      for (int i = first(node); touches && i < end(node); i++) {
        if (overlaps(box, points, 3 * i, 3 * i)) {
          report(i, found);
        }
      }
      node = next(node, touches);
    }
  }

  /** Returns the node after this one in a walk that may skip its children, or 0 at the end. */
  private int next(int node, boolean descend) {
    if (descend && node < leaves) {
      return 2 * node;
    }
    int up = node >>> Integer.numberOfTrailingZeros(~node);
    return up == 0 ? 0 : up + 1;
  }

  /** Returns the better of the given point, which is that far away, and those under a node. */
  private int nearest(
      int node, float x, float y, float z, double distance, int given, long except) {
    int best = given;
    double limit = distance;
    if (node < leaves) {
      double left = toBox(2 * node, x, y, z);
      double right = toBox(2 * node + 1, x, y, z);
      int nearer = left <= right ? 2 * node : 2 * node + 1;
      if (Math.min(left, right) <= limit) {
        best = nearest(nearer, x, y, z, limit, best, except);
        limit = best == given ? limit : toPoint(best, x, y, z);
      }
      return Math.max(left, right) <= limit
          ? nearest(nearer ^ 1, x, y, z, limit, best, except)
          : best;
    }
    for (int i = first(node); i < end(node); i++) {
      double here = toPoint(i, x, y, z);
      boolean winsTie = here == limit && (best < 0 || (int) entities[i] < (int) entities[best]);
      if ((here < limit || winsTie) && entities[i] != except) {
        best = i;
        limit = here;
      }
    }
    return best;
  }

  private void bound(int node, int axis) {
    float min = Float.POSITIVE_INFINITY;
    float max = Float.NEGATIVE_INFINITY;
    if (node < leaves) {
      min = Math.min(boxes[12 * node + axis], boxes[12 * node + 6 + axis]);
      max = Math.max(boxes[12 * node + 3 + axis], boxes[12 * node + 9 + axis]);
    }
    for (int i = first(node); i < end(node); i++) {
      min = Math.min(min, points[3 * i + axis]);
      max = Math.max(max, points[3 * i + axis]);
    }
    boxes[6 * node + axis] = min;
    boxes[6 * node + 3 + axis] = max;
  }

  /** A node that is not a leaf has an empty range of points. */
  private int first(int node) {
    return node < leaves ? count : (node - leaves) * LEAF;
  }

  private int end(int node) {
    return Math.min(count, first(node) + LEAF);
  }

  private double toPoint(int point, float x, float y, float z) {
    return squared(
        (double) points[3 * point] - x,
        (double) points[3 * point + 1] - y,
        (double) points[3 * point + 2] - z);
  }

  private double toBox(int node, float x, float y, float z) {
    return squared(gap(6 * node, x), gap(6 * node + 1, y), gap(6 * node + 2, z));
  }

  private double gap(int low, double value) {
    return value < boxes[low]
        ? boxes[low] - value
        : value <= boxes[low + 3] ? 0 : value - boxes[low + 3];
  }

  private void report(int point, SpatialIndex.Found found) {
    found.accept(
        Entity.fromBits(entities[point]),
        points[3 * point],
        points[3 * point + 1],
        points[3 * point + 2]);
  }

  private static double squared(double x, double y, double z) {
    return x * x + y * y + z * z;
  }

  private static boolean overlaps(float[] box, float[] corners, int low, int high) {
    for (int axis = 0; axis < 3; axis++) {
      if (!(corners[low + axis] <= box[3 + axis] && corners[high + axis] >= box[axis])) {
        return false;
      }
    }
    return true;
  }
}
