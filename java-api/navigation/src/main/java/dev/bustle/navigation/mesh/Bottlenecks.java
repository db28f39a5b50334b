package dev.bustle.navigation.mesh;

import static dev.bustle.navigation.mesh.EditableMesh.next;

import java.util.BitSet;
import java.util.function.IntToDoubleFunction;

/**
 * Makes every bottleneck of the floor an edge, or a chain of edges, so that one number for each
 * edge tells which discs get through.
 *
 * <p>A bottleneck joins two points of the walls, and the disc on it as diameter holds no wall. The
 * room for a disc comes apart only at bottlenecks as the disc grows. So a route that crosses none
 * narrower than the disc can be pulled clear of the walls.
 */
final class Bottlenecks {
  private final EditableMesh mesh;

  /** For the two vertices of each piece of a cut, the bits of its bottleneck's width. */
  private final LongIntMap pieceWidths = new LongIntMap(0);

  private Bottlenecks(EditableMesh mesh) {
    this.mesh = mesh;
  }

  /** Refines the mesh, and returns the largest diameter that may cross each edge. */
  static IntToDoubleFunction makeEdges(EditableMesh mesh) {
    Bottlenecks bottlenecks = new Bottlenecks(mesh);
    if (isFlat(mesh)) {
      WallFeet.addTo(mesh);
    } else {
      bottlenecks.cutUnevenFloor();
    }
    BitSet onWall = new BitSet();
    for (int e = 0; e < mesh.edgeCount(); e++) {
      if (mesh.hasEdge(e) && mesh.twin(e) < 0) {
        onWall.set(mesh.from(e));
      }
    }
    return e -> bottlenecks.width(mesh.from(e), mesh.to(e), onWall);
  }

  private static boolean isFlat(EditableMesh mesh) {
    for (int v = 1; v < mesh.vertexCount(); v++) {
      if (mesh.y(v) != mesh.y(0)) {
        return false;
      }
    }
    return true;
  }

  private double width(int a, int b, BitSet onWall) {
    double width = onWall.get(a) && onWall.get(b) ? mesh.distance(a, b) : Double.POSITIVE_INFINITY;
    int bits = pieceWidths.get(key(a, b));
    return bits == LongIntMap.ABSENT ? width : Math.min(width, Float.intBitsToFloat(bits));
  }

  private static long key(int a, int b) {
    return LongIntMap.pair(Math.min(a, b), Math.max(a, b));
  }

  /** Slopes pin vertices and edges, so the bottlenecks are found on a plan and cut in. */
  private void cutUnevenFloor() {
    EditableMesh plan = mesh.flattened();
    Simplifier.simplifyKeepingWalls(plan);
    WallFeet.copyTo(mesh, WallFeet.addTo(plan));
    for (int e = 0; e < plan.edgeCount(); e++) {
      if (plan.hasEdge(e) && plan.twin(e) > e) {
        int a = plan.from(e);
        int b = plan.to(e);
        if (plan.dot(plan.apex(e), a, b) > 0
            && plan.dot(plan.apex(plan.twin(e)), a, b) > 0
            && mesh.hasVertex(a)
            && mesh.hasVertex(b)) {
          cut(a, b);
        }
      }
    }
  }

  /** Goes from one vertex to another, splitting the edges in the way. */
  private void cut(int start, int end) {
    float width = (float) mesh.distance(start, end);
    int v = start;
    for (int steps = mesh.edgeCount(); v != end && steps > 0; steps--) {
      int reached = advance(v, end);
      if (reached < 0) {
        return;
      }
      narrow(v, reached, Float.floatToIntBits(width));
      v = reached;
    }
  }

  /** Returns the next vertex on the way, which shares an edge with v. */
  private int advance(int v, int end) {
    int first = mesh.firstSpoke(v);
    for (int e = first; e >= 0; e = mesh.nextSpoke(e, first)) {
      int a = mesh.to(e);
      int b = mesh.apex(e);
      double right = mesh.cross(v, a, end);
      double left = mesh.cross(v, end, b);
      if (right < 0 || left < 0) {
        continue;
      }
      if (a == end || b == end) {
        return end;
      }
      double u = right / (right + left);
      int across = next(e);
      if (mesh.twin(across) >= 0
          && Math.min(u, 1 - u) * mesh.distance(a, b) > 2 * mesh.frame.tolerance()) {
        int crossing = mesh.addVertexOn(across, u);
        if (mesh.canSplit(across, crossing)) {
          mesh.split(across, crossing);
          int bits = pieceWidths.get(key(a, b));
          if (bits != LongIntMap.ABSENT) {
            narrow(a, crossing, bits);
            narrow(crossing, b, bits);
          }
          return crossing;
        }
      }
      return u < 0.5 ? a : b;
    }
    return -1;
  }

  /** Positive floats are ordered as their bits are. */
  private void narrow(int a, int b, int widthBits) {
    int known = pieceWidths.get(key(a, b));
    pieceWidths.put(key(a, b), known == LongIntMap.ABSENT ? widthBits : Math.min(known, widthBits));
  }
}
