package dev.bustle.navigation.mesh;

import java.util.stream.IntStream;

/** Finds triangles that cover the same ground: floors above one another, or a fault. */
final class Overlaps {
  /** Floors nearer in height than this, in metres, are one floor given twice. */
  private static final double SAME_HEIGHT = 0.01;

  private final EditableMesh mesh;
  private final double tolerance;
  private final boolean strict;
  private boolean layered;

  private Overlaps(EditableMesh mesh, double tolerance, boolean strict) {
    this.mesh = mesh;
    this.tolerance = tolerance;
    this.strict = strict;
  }

  /** Returns whether some floor lies above another, and if strict refuses one given twice. */
  static boolean findLayers(EditableMesh mesh, double tolerance, boolean strict) {
    int[] order = Packer.trianglesAlongCurve(mesh);
    float[] boxes = Packer.boxes(mesh, order);
    BoxTree tree = new BoxTree(boxes);
    Overlaps overlaps = new Overlaps(mesh, tolerance, strict);
    for (int i = 0; i < order.length; i++) {
      int t = order[i];
      tree.forEachIn(
          boxes[4 * i] + tolerance,
          boxes[4 * i + 1] + tolerance,
          boxes[4 * i + 2] - tolerance,
          boxes[4 * i + 3] - tolerance,
          j -> overlaps.compare(t, order[j]));
    }
    return overlaps.layered;
  }

  private void compare(int s, int t) {
    if (s >= t || separates(s, t) || separates(t, s)) {
      return;
    }
    if (strict && IntStream.range(3 * t, 3 * t + 3).allMatch(e -> isLevelWith(s, mesh.from(e)))) {
      int v = mesh.from(3 * t);
      throw mesh.frame.overlapAt(mesh.x(v), mesh.z(v));
    }
    layered = true;
  }

  /** Returns whether all of t is outside some edge of s. */
  private boolean separates(int s, int t) {
    for (int e = 3 * s; e < 3 * s + 3; e++) {
      int a = mesh.from(e);
      int b = mesh.to(e);
      double slack = 2 * tolerance * mesh.distance(a, b);
      if (mesh.cross(a, b, mesh.from(3 * t)) <= slack
          && mesh.cross(a, b, mesh.from(3 * t + 1)) <= slack
          && mesh.cross(a, b, mesh.from(3 * t + 2)) <= slack) {
        return true;
      }
    }
    return false;
  }

  private boolean isLevelWith(int t, int v) {
    return Math.abs(mesh.heightAbove(3 * t, v)) < SAME_HEIGHT;
  }
}
