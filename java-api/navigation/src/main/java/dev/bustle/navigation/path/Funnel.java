package dev.bustle.navigation.path;

import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pulls a line of no width taut through a corridor. */
final class Funnel {
  /** The squared distance, in metres, within which an end of the line is on a portal. */
  private static final double ON_PORTAL = 1e-12;

  private Funnel() {}

  /** Returns the start, the corners in order, and the goal. */
  static List<Bend> pull(TriangleMesh mesh, Spot start, Spot goal, IntList corridor) {
    // A portal that an end lies on restricts nothing, and has no left and right as seen from it.
    int first = 0;
    int end = corridor.size();
    while (first < end && isOn(mesh, corridor.get(first), start)) {
      first++;
    }
    while (end > first && isOn(mesh, corridor.get(end - 1), goal)) {
      end--;
    }
    List<Bend> line = new ArrayList<>();
    Bend apex = Bend.end(start, first - 1);
    while (apex != null) {
      line.add(apex);
      apex = nextCorner(mesh, corridor, apex, end, goal);
    }
    line.add(Bend.end(goal, corridor.size()));
    return line;
  }

  private static boolean isOn(TriangleMesh mesh, int portal, Spot spot) {
    return mesh.squareToEdge(portal, spot.x(), spot.z()) <= ON_PORTAL;
  }

  /** Narrows the view from the apex until it closes; returns null if the goal is in sight. */
  private static @Nullable Bend nextCorner(
      TriangleMesh mesh, IntList corridor, Bend apex, int end, Spot goal) {
    double leftX = 0;
    double leftZ = 0;
    double rightX = 0;
    double rightZ = 0;
    int left = -1;
    int right = -1;
    for (int i = apex.portal() + 1; i <= end; i++) {
      int e = i < end ? corridor.get(i) : -1;
      double lx = (e < 0 ? goal.x() : mesh.x(mesh.to(e))) - apex.x();
      double lz = (e < 0 ? goal.z() : mesh.z(mesh.to(e))) - apex.z();
      double rx = (e < 0 ? goal.x() : mesh.x(mesh.from(e))) - apex.x();
      double rz = (e < 0 ? goal.z() : mesh.z(mesh.from(e))) - apex.z();
      boolean withinLeft = leftX * lz - leftZ * lx <= 0;
      boolean withinRight = rightX * rz - rightZ * rx >= 0;
      if (withinRight && leftX * rz - leftZ * rx > 0) {
        return Bend.corner(mesh, mesh.to(corridor.get(left)), Bend.LEFT, left);
      }
      if (withinLeft && rightX * lz - rightZ * lx < 0) {
        return Bend.corner(mesh, mesh.from(corridor.get(right)), Bend.RIGHT, right);
      }
      if (withinLeft) {
        leftX = lx;
        leftZ = lz;
        left = i;
      }
      if (withinRight) {
        rightX = rx;
        rightZ = rz;
        right = i;
      }
    }
    return null;
  }
}
