package dev.bustle.navigation.mesh;

import dev.bustle.navigation.mesh.GapFinder.Sighting;

/** Marks bottlenecks in the ground as chains of edges that carry their width, and unmarks them. */
final class GapChains {
  private final Ground ground;
  private final GapFinder finder;
  private final Slicer slicer;
  private final IntList loose = new IntList();

  GapChains(Ground ground) {
    this.ground = ground;
    finder = new GapFinder(ground);
    slicer = new Slicer(ground);
  }

  /** Marks the bottlenecks that end at a vertex, if it is a corner. */
  void markFrom(int v) {
    int wall = finder.wallFromCorner(v);
    if (wall < 0) {
      return;
    }
    for (Sighting end : finder.find(wall)) {
      int direct = spokeTo(v, end.vertex());
      if (direct < 0) {
        cutIn(v, end);
      } else {
        narrow(direct, (float) ground.distance(v, end.vertex()));
      }
    }
  }

  /** Unmarks every chain through a vertex that is in the open. */
  void clearAt(int v) {
    loose.add(v);
    while (!loose.isEmpty()) {
      int at = loose.pop();
      int first = ground.isSolid(at) ? -1 : ground.firstSpoke(at);
      for (int e = first; e >= 0; e = ground.nextSpoke(e, first)) {
        if (release(e)) {
          loose.add(ground.to(e));
        }
      }
    }
  }

  /** Unmarks the chain that an edge is a piece of, if any. */
  void clearThrough(int e) {
    if (release(e)) {
      clearAt(ground.from(e));
      clearAt(ground.to(e));
    }
  }

  /** The level's widest chains could not be found again, so they stay. */
  private boolean release(int e) {
    if (ground.gap(e) > GapFinder.WIDEST) {
      return false;
    }
    ground.setGap(e, Ground.NO_GAP);
    ground.reshape(e / 3);
    return true;
  }

  private int spokeTo(int v, int end) {
    int first = ground.firstSpoke(v);
    for (int e = first; e >= 0; e = ground.nextSpoke(e, first)) {
      if (ground.to(e) == end) {
        return e;
      }
    }
    return -1;
  }

  private void cutIn(int corner, Sighting sighting) {
    Segment line = new Segment(ground.x(corner), ground.z(corner), sighting.x(), sighting.z());
    int wall = gatherAlong(corner, line);
    int end = sighting.vertex();
    if (end < 0 && wall >= 0) {
      end = slicer.vertexOn(wall, sighting.x(), sighting.z());
    }
    if (end < 0 || end == corner) {
      return;
    }
    line = Segment.between(ground, corner, end);
    // Bottlenecks never cross, so a chain in the way has stopped being one.
    slicer.cut(line, this::clearThrough);
    double square = ground.weld * ground.weld;
    for (int i = 0; i < slicer.zone.size(); i++) {
      for (int e = 3 * slicer.zone.get(i); e < 3 * slicer.zone.get(i) + 3; e++) {
        if (line.squareTo(ground.x(ground.from(e)), ground.z(ground.from(e))) <= square
            && line.squareTo(ground.x(ground.to(e)), ground.z(ground.to(e))) <= square) {
          narrow(e, (float) line.length());
        }
      }
    }
  }

  /** Puts the floor along a line in the slicer's zone, and returns the wall at its end, or -1. */
  private int gatherAlong(int corner, Segment line) {
    IntSet zone = slicer.zone;
    zone.clear();
    int first = ground.firstSpoke(corner);
    for (int e = first; e >= 0; e = ground.nextSpoke(e, first)) {
      if (!ground.isBlocked(e / 3)) {
        zone.add(e / 3);
      }
    }
    int wall = -1;
    double least = ground.weld * ground.weld;
    for (int i = 0; i < zone.size(); i++) {
      for (int e = 3 * zone.get(i); e < 3 * zone.get(i) + 3; e++) {
        if (!ground.endsFloor(e)) {
          if (line.isWithin(ground.weld, Segment.between(ground, ground.from(e), ground.to(e)))) {
            zone.add(ground.twin(e) / 3);
          }
        } else if (ground.squareToEdge(e, line.bx(), line.bz()) < least) {
          wall = e;
          least = ground.squareToEdge(e, line.bx(), line.bz());
        }
      }
    }
    return wall;
  }

  private void narrow(int e, float width) {
    if (width < ground.gap(e) && !ground.isBlocked(e / 3) && !ground.endsFloor(e)) {
      ground.setGap(e, width);
    }
  }
}
