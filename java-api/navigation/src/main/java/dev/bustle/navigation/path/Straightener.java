package dev.bustle.navigation.path;

import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.List;

/**
 * Uneven ground has vertices away from any wall, and a taut line can snag on them. This moves the
 * corridor to their other side.
 */
final class Straightener {
  private Straightener() {}

  /** Rewrites the corridor round the line's snags, and returns whether it changed. */
  static boolean release(TriangleMesh mesh, List<Bend> line, double radius, IntList corridor) {
    IntList moved = new IntList();
    int copied = 0;
    for (Bend bend : line) {
      if (bend.vertex() < 0 || mesh.onWall(bend.vertex())) {
        continue;
      }
      int first = bend.portal();
      while (first > 0 && touches(mesh, corridor.get(first - 1), bend)) {
        first--;
      }
      int last = bend.portal();
      while (last + 1 < corridor.size() && touches(mesh, corridor.get(last + 1), bend)) {
        last++;
      }
      IntList around = otherWayRound(mesh, corridor.get(first), corridor.get(last), bend, radius);
      if (first >= copied && !around.isEmpty()) {
        append(mesh, corridor, copied, first, moved);
        append(mesh, around, 0, around.size(), moved);
        copied = last + 1;
      }
    }
    if (copied == 0) {
      return false;
    }
    append(mesh, corridor, copied, corridor.size(), moved);
    corridor.clear();
    append(mesh, moved, 0, moved.size(), corridor);
    return true;
  }

  private static boolean touches(TriangleMesh mesh, int portal, Bend bend) {
    return (bend.side() == Bend.LEFT ? mesh.to(portal) : mesh.from(portal)) == bend.vertex();
  }

  /**
   * Returns the vertex's remaining edges, or none if one of them is too narrow or leads to dearer
   * ground.
   */
  private static IntList otherWayRound(
      TriangleMesh mesh, int first, int last, Bend bend, double radius) {
    IntList around = new IntList();
    for (int entry = first; entry / 3 != mesh.twin(last) / 3; entry = mesh.twin(around.last())) {
      int exit = bend.side() == Bend.LEFT ? TriangleMesh.next(entry) : TriangleMesh.previous(entry);
      if (!mesh.admits(exit, radius) || mesh.cost(mesh.twin(exit) / 3) > mesh.cost(first / 3)) {
        return new IntList();
      }
      around.add(exit);
    }
    return around;
  }

  private static void append(TriangleMesh mesh, IntList source, int from, int to, IntList target) {
    for (int i = from; i < to; i++) {
      append(mesh, source.get(i), target);
    }
  }

  /** Adds an exit to a corridor. A step straight back cancels the step before it. */
  static void append(TriangleMesh mesh, int exit, IntList corridor) {
    if (!corridor.isEmpty() && corridor.last() == mesh.twin(exit)) {
      corridor.pop();
    } else {
      corridor.add(exit);
    }
  }
}
