package dev.bustle.navigation.mesh;

import java.util.function.IntConsumer;

/**
 * Cuts lines into a zone of the ground. Splitting every edge that a line crosses turns it into a
 * chain of edges, on any number of floors and across any holes. A vertex within the weld of a line
 * counts as on it, so a second cut along the same line changes nothing.
 */
final class Slicer {
  private final Ground ground;

  /** The triangles to cut. Their pieces join it. */
  final IntSet zone = new IntSet();

  Slicer(Ground ground) {
    this.ground = ground;
  }

  /** Makes a vertex at a point, on each floor of the zone. */
  void addPoint(double x, double z) {
    double snappedX = ground.frame.snap(x);
    double snappedZ = ground.frame.snap(z);
    for (int i = 0; i < zone.size(); i++) {
      int e = 3 * zone.get(i);
      if (side(e, snappedX, snappedZ) >= 0
          && side(e + 1, snappedX, snappedZ) >= 0
          && side(e + 2, snappedX, snappedZ) >= 0) {
        addPoint(e, snappedX, snappedZ);
      }
    }
  }

  private void addPoint(int first, double x, double z) {
    int nearest = first;
    for (int e = first; e < first + 3; e++) {
      if (isAt(ground.from(e), x, z)) {
        return;
      }
      nearest = ground.squareToEdge(e, x, z) < ground.squareToEdge(nearest, x, z) ? e : nearest;
    }
    if (ground.squareToEdge(nearest, x, z) <= ground.weld * ground.weld) {
      vertexOn(nearest, x, z);
      return;
    }
    double height = 0;
    double weights = 0;
    double base = ground.y(ground.from(first));
    for (int e = first; e < first + 3; e++) {
      height += side(e, x, z) * (ground.y(ground.apex(e)) - base);
      weights += side(e, x, z);
    }
    int v = ground.addVertex(x, (float) (base + height / weights), z);
    ground.splitTriangle(first, v);
    join(v);
  }

  /**
   * Returns a vertex of an edge where a point projects on it, or -1 if there is no room for one.
   */
  int vertexOn(int e, double x, double z) {
    Segment edge = Segment.between(ground, ground.from(e), ground.to(e));
    double u = Plane.clamp(edge.along(x, z), 0, 1);
    int end = u < 0.5 ? ground.from(e) : ground.to(e);
    return isAt(end, edge.x(u), edge.z(u)) ? end : split(e, u);
  }

  /** Splits the edges that cross a line, and shows each to a listener first. */
  void cut(Segment line, IntConsumer crossed) {
    double margin = ground.weld * line.length();
    // An edge between two slivers has no room for a vertex until its neighbours are split.
    for (boolean progress = true; progress; ) {
      progress = false;
      for (int i = 0; i < zone.size(); i++) {
        for (int e = 3 * zone.get(i); e < 3 * zone.get(i) + 3; e++) {
          int a = ground.from(e);
          int b = ground.to(e);
          double before = line.cross(ground.x(a), ground.z(a));
          double after = line.cross(ground.x(b), ground.z(b));
          if (Math.min(before, after) < -margin && Math.max(before, after) > margin) {
            Segment edge = Segment.between(ground, a, b);
            double u = before / (before - after);
            double along = line.along(edge.x(u), edge.z(u));
            if (along >= 0 && along <= 1) {
              crossed.accept(e);
              progress |= split(e, u) >= 0;
            }
          }
        }
      }
    }
  }

  /** Takes the nearest lattice point that turns no triangle over. */
  private int split(int e, double u) {
    int a = ground.from(e);
    int b = ground.to(e);
    Segment edge = Segment.between(ground, a, b);
    float y = (float) (ground.y(a) + u * (ground.y(b) - ground.y(a)));
    double x = ground.frame.snap(edge.x(u));
    double z = ground.frame.snap(edge.z(u));
    double stepX = Math.copySign(ground.frame.step(), edge.x(u) - x);
    double stepZ = Math.copySign(ground.frame.step(), edge.z(u) - z);
    for (int k = 0; k < 4; k++) {
      int v = ground.addVertex(x + (k & 1) * stepX, y, z + (k >> 1) * stepZ);
      if (ground.canSplit(e, v)) {
        ground.split(e, v);
        join(v);
        return v;
      }
      ground.removeVertex(v);
    }
    return -1;
  }

  private void join(int v) {
    int first = ground.firstSpoke(v);
    for (int e = first; e >= 0; e = ground.nextSpoke(e, first)) {
      zone.add(e / 3);
    }
  }

  private boolean isAt(int v, double x, double z) {
    return Plane.length(ground.x(v) - x, ground.z(v) - z) <= ground.weld;
  }

  private double side(int e, double x, double z) {
    int a = ground.from(e);
    int b = ground.to(e);
    return Plane.cross(ground.x(a), ground.z(a), ground.x(b), ground.z(b), x, z);
  }
}
