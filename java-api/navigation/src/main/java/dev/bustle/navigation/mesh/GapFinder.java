package dev.bustle.navigation.mesh;

import static dev.bustle.navigation.mesh.EditableMesh.next;
import static dev.bustle.navigation.mesh.EditableMesh.previous;

import java.util.ArrayList;
import java.util.List;

/**
 * Finds the {@link Bottlenecks} that end at one corner of the ground. It goes by what the corner
 * sees, so unlike {@link WallFeet} it is not put off by vertices and edges in the open.
 */
final class GapFinder {
  /** Wider gaps are not looked for, which bounds how far an edit reaches. In metres. */
  static final double WIDEST = 20;

  /** A point of the walls, with a triangle that it is in, and its vertex or -1. */
  record Sighting(double x, double z, int triangle, int vertex) {}

  private final Ground ground;
  private final List<Sighting> sightings = new ArrayList<>();

  /** Edges to look through, each with the vertices that bound the view: right, then left. */
  private final IntList views = new IntList();

  private final IntSet inDisc = new IntSet();
  private int corner;

  // The corner's neighbours along its walls.
  private int before;
  private int after;

  GapFinder(Ground ground) {
    this.ground = ground;
  }

  /** Returns the wall that leaves v if that is a corner which juts into the floor, or else -1. */
  int wallFromCorner(int v) {
    int first = ground.firstSpoke(v);
    for (int e = first; e >= 0; e = ground.nextSpoke(e, first)) {
      if (!ground.isBlocked(e / 3) && ground.endsFloor(e)) {
        int a = ground.apex(lastSpoke(e));
        int b = ground.to(e);
        double turn = ground.cross(a, v, b);
        boolean sharp = ground.dot(v, a, b) > 0;
        if (sharp ? turn <= 0 : turn < -ground.frame.tolerance() * ground.distance(a, b)) {
          return e;
        }
      }
    }
    return -1;
  }

  /** Returns the far ends of the bottlenecks from the start of a wall. */
  List<Sighting> find(int wall) {
    corner = ground.from(wall);
    after = ground.to(wall);
    before = ground.apex(lastSpoke(wall));
    sightings.clear();
    views.clear();
    for (int e = wall; e >= 0; e = ground.endsFloor(previous(e)) ? -1 : ground.twin(previous(e))) {
      look(next(e), ground.to(e), ground.apex(e));
      if (e != wall) {
        seeVertex(ground.to(e), e / 3);
      }
    }
    for (int i = 0; i < views.size(); i += 3) {
      lookThrough(views.get(i), views.get(i + 1), views.get(i + 2));
    }
    List<Sighting> ends = new ArrayList<>();
    for (Sighting sighting : sightings) {
      if (isBottleneck(sighting)) {
        ends.add(sighting);
      }
    }
    return ends;
  }

  private int lastSpoke(int wall) {
    int e = wall;
    while (!ground.endsFloor(previous(e))) {
      e = ground.twin(previous(e));
    }
    return e;
  }

  private void look(int e, int right, int left) {
    views.add(e);
    views.add(right);
    views.add(left);
  }

  private void lookThrough(int e, int right, int left) {
    if (isOutOfReach(e)) {
      return;
    }
    if (ground.endsFloor(e)) {
      seeFoot(e, right, left);
      return;
    }
    int beyond = ground.twin(e);
    int c = ground.apex(beyond);
    boolean pastRight = ground.cross(corner, right, c) > 0;
    boolean shortOfLeft = ground.cross(corner, c, left) > 0;
    if (pastRight && shortOfLeft) {
      seeVertex(c, beyond / 3);
    } else if (ground.cross(corner, pastRight ? left : right, c) == 0
        && !ground.isSolid(pastRight ? left : right)) {
      seeVertex(c, beyond / 3);
    }
    if (pastRight) {
      look(next(beyond), right, shortOfLeft ? c : left);
    }
    if (shortOfLeft) {
      look(previous(beyond), pastRight ? c : right, left);
    }
  }

  /** Returns whether each disc from the corner to a point of e is too wide or holds a wall. */
  private boolean isOutOfReach(int e) {
    int a = ground.from(e);
    int b = ground.to(e);
    if ((isBehind(before, a) && isBehind(before, b))
        || (isBehind(after, a) && isBehind(after, b))) {
      return true;
    }
    for (Sighting seen : sightings) {
      if (isPast(seen, a) && isPast(seen, b)) {
        return true;
      }
    }
    return ground.squareToEdge(e, ground.x(corner), ground.z(corner)) > WIDEST * WIDEST;
  }

  private boolean isBehind(int neighbour, int v) {
    return ground.dot(corner, neighbour, v) > ground.weld * ground.distance(corner, neighbour);
  }

  private boolean isPast(Sighting seen, int v) {
    double x = seen.x - ground.x(corner);
    double z = seen.z - ground.z(corner);
    return x * (ground.x(v) - seen.x) + z * (ground.z(v) - seen.z) > ground.weld * WIDEST;
  }

  private void seeVertex(int v, int triangle) {
    if (ground.isSolid(v)) {
      sightings.add(new Sighting(ground.x(v), ground.z(v), triangle, v));
    }
  }

  private void seeFoot(int wall, int right, int left) {
    Segment line = Segment.between(ground, ground.from(wall), ground.to(wall));
    double u = line.along(ground.x(corner), ground.z(corner));
    if (u > 0 && u < 1) {
      Segment toRight = Segment.between(ground, corner, right);
      Segment toLeft = Segment.between(ground, corner, left);
      double slack = ground.frame.tolerance() * ground.frame.tolerance();
      if (toRight.cross(line.x(u), line.z(u)) >= -slack
          && toLeft.cross(line.x(u), line.z(u)) <= slack) {
        sightings.add(new Sighting(line.x(u), line.z(u), wall / 3, -1));
      }
    }
  }

  /** A gap too many costs a triangle and a gap too few lets agents through, so doubts keep it. */
  private boolean isBottleneck(Sighting end) {
    Segment gap = new Segment(ground.x(corner), ground.z(corner), end.x, end.z);
    double radius = gap.length() / 2;
    double inner = Math.max(0, radius - ground.frame.tolerance());
    if (2 * radius > WIDEST) {
      return false;
    }
    inDisc.clear();
    inDisc.add(end.triangle);
    for (int i = 0; i < inDisc.size(); i++) {
      for (int e = 3 * inDisc.get(i); e < 3 * inDisc.get(i) + 3; e++) {
        double square = ground.squareToEdge(e, gap.x(0.5), gap.z(0.5));
        if (!ground.endsFloor(e)) {
          if (square < radius * radius) {
            inDisc.add(ground.twin(e) / 3);
          }
        } else if (square < inner * inner || ties(gap, ground.from(e)) || ties(gap, ground.to(e))) {
          return false;
        }
      }
    }
    return true;
  }

  /** A third corner on the circle, as in a rectangle, makes two narrower gaps that suffice. */
  private boolean ties(Segment gap, int v) {
    double x = ground.x(v);
    double z = ground.z(v);
    double along = gap.along(x, z);
    return along > 0.01
        && along < 0.99
        && (x - gap.ax()) * (x - gap.bx()) + (z - gap.az()) * (z - gap.bz()) <= 0;
  }
}
