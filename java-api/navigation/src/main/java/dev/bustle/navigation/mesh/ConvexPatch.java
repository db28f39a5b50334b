package dev.bustle.navigation.mesh;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** Fills a small convex polygon with Delaunay triangles that use every point on and in it. */
public final class ConvexPatch {
  /** Points this near a line are on it, in the unit of their coordinates. */
  private static final double ON_LINE = 1e-4;

  private final EditableMesh plan = new EditableMesh(new Frame(0, 0, 0, 0x1p-30));
  private final Delaunay delaunay = new Delaunay(plan);

  private ConvexPatch() {}

  /**
   * Reports three numbers of points for each triangle.
   *
   * @param points x, y and z of each; y plays no part
   * @param rim the points round the polygon in either direction, some of them along straight sides
   */
  public static void fill(
      List<double[]> points, List<Integer> rim, List<Integer> inner, IntConsumer indices) {
    ConvexPatch patch = new ConvexPatch();
    List<Integer> all = new ArrayList<>(rim);
    all.addAll(inner);
    all.forEach(point -> patch.plan.addVertex(points.get(point)[0], 0, points.get(point)[2]));
    patch.clipEars(rim.size());
    Stitcher.joinEdges(patch.plan);
    patch.delaunay.restoreAll();
    for (int v = rim.size(); v < all.size(); v++) {
      patch.insert(v);
    }
    for (int e = 0; e < patch.plan.edgeCount(); e++) {
      indices.accept(all.get(patch.plan.from(e)));
    }
  }

  /** Takes only ears that leave the rest an area, or points along a side would be lost. */
  private void clipEars(int count) {
    List<Integer> ring = new ArrayList<>();
    double area = 0;
    for (int v = 0; v < count; v++) {
      area += plan.cross(0, v, (v + 1) % count);
    }
    for (int v = 0; v < count; v++) {
      ring.add(area > 0 ? v : count - 1 - v);
    }
    for (int at = 0, idle = 0; ring.size() >= 3 && idle < ring.size(); at++, idle++) {
      int a = ring.get(at % ring.size());
      int b = ring.get((at + 1) % ring.size());
      int c = ring.get((at + 2) % ring.size());
      if (isLeft(a, b, c) && (ring.size() == 3 || isLeft(a, c, ring.get((at + 3) % ring.size())))) {
        plan.addTriangle(a, b, c);
        ring.remove(Integer.valueOf(b));
        idle = -1;
      }
    }
  }

  private void insert(int v) {
    for (int e = 0; e < plan.edgeCount(); e++) {
      boolean holds =
          plan.cross(plan.from(e), plan.to(e), v) >= -ON_LINE
              && isLeft(plan.to(e), plan.apex(e), v)
              && isLeft(plan.apex(e), plan.from(e), v);
      if (holds && (isLeft(plan.from(e), plan.to(e), v) || plan.twin(e) >= 0)) {
        if (isLeft(plan.from(e), plan.to(e), v)) {
          plan.splitTriangle(e, v);
        } else {
          plan.split(e, v);
        }
        int first = plan.firstSpoke(v);
        for (int spoke = first; spoke >= 0; spoke = plan.nextSpoke(spoke, first)) {
          delaunay.suspectTriangle(spoke);
        }
        delaunay.restore();
        return;
      }
    }
  }

  private boolean isLeft(int a, int b, int c) {
    return plan.cross(a, b, c) > ON_LINE * plan.distance(a, b);
  }
}
