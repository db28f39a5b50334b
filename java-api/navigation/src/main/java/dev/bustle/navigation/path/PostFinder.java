package dev.bustle.navigation.path;

import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Lists, in order along a taut line, the corners that a disc could touch on its way. The disc's
 * centre stays within a radius of the line, so they are those within a diameter of it. Many are not
 * vertices of the corridor. For one thread.
 */
final class PostFinder {
  /** Nearer to the line than this, in metres, rounding could put a corner on the wrong side. */
  private static final double ON_LINE = 1e-6;

  private final TriangleMesh mesh;
  private final int[] visitOfTriangle;
  private final IntList open = new IntList();

  /** The triangles of the corridor along the present piece of the line. */
  private final IntList crossed = new IntList();

  private int visit;

  PostFinder(TriangleMesh mesh) {
    this.mesh = mesh;
    this.visitOfTriangle = new int[mesh.triangleCount()];
  }

  List<Post> find(Spot start, IntList corridor, List<Bend> line, double radius) {
    List<Post> posts = new ArrayList<>();
    posts.add(new Post(start.x(), start.z(), 0, true));
    for (int i = 1; i < line.size(); i++) {
      Bend a = line.get(i - 1);
      Bend b = line.get(i);
      int first = posts.size();
      crossed.clear();
      for (int k = a.portal(); k <= Math.min(b.portal(), corridor.size() - 1); k++) {
        crossed.add(k < 0 ? start.triangle() : mesh.twin(corridor.get(k)) / 3);
      }
      collect(crossed.get(0), a, b, radius, posts);
      posts
          .subList(first, posts.size())
          .sort(Comparator.comparingDouble(p -> p.x() * (b.x() - a.x()) + p.z() * (b.z() - a.z())));
      if (b.vertex() < 0 || mesh.onWall(b.vertex())) {
        posts.add(new Post(b.x(), b.z(), b.side() * radius, true));
      } else if (mesh.clearance(corridor.get(b.portal()) / 3, b.x(), b.z(), radius) >= radius) {
        // A snag on open ground is passed through. One near a wall gives way to that wall's posts.
        posts.add(new Post(b.x(), b.z(), 0, true));
      }
    }
    return posts;
  }

  private void collect(int seed, Bend a, Bend b, double radius, List<Post> posts) {
    if (++visit == Integer.MAX_VALUE) {
      Arrays.fill(visitOfTriangle, 0);
      visit = 1;
    }
    double squaredReach = Math.max(4 * radius * radius, ON_LINE * ON_LINE);
    visitOfTriangle[seed] = visit;
    open.add(seed);
    while (!open.isEmpty()) {
      int t = open.pop();
      for (int e = 3 * t; e < 3 * t + 3; e++) {
        int twin = mesh.twin(e);
        if (twin < 0) {
          considerStartOf(e, a, b, radius, posts);
        } else if (visitOfTriangle[twin / 3] != visit && isNear(e, a, b, squaredReach)) {
          visitOfTriangle[twin / 3] = visit;
          open.add(twin / 3);
        }
      }
    }
  }

  private boolean isNear(int e, Bend a, Bend b, double squaredReach) {
    int p = mesh.from(e);
    int q = mesh.to(e);
    return (side(p, a, b) * side(q, a, b) < 0
            && mesh.side(e, a.x(), a.z()) * mesh.side(e, b.x(), b.z()) < 0)
        || squareTo(p, a, b) < squaredReach
        || squareTo(q, a, b) < squaredReach
        || mesh.squareToEdge(e, a.x(), a.z()) < squaredReach
        || mesh.squareToEdge(e, b.x(), b.z()) < squaredReach;
  }

  private void considerStartOf(int wall, Bend a, Bend b, double radius, List<Post> posts) {
    int v = mesh.from(wall);
    if (v == a.vertex() || v == b.vertex() || squareTo(v, a, b) >= 4 * radius * radius) {
      return;
    }
    // What lies beyond a corner belongs to the next piece of the line.
    double along = Plane.along(a.x(), a.z(), b.x(), b.z(), mesh.x(v), mesh.z(v));
    if ((along < 0 && a.vertex() >= 0) || (along > 1 && b.vertex() >= 0)) {
      return;
    }
    double side = side(v, a, b);
    double slack = ON_LINE * Plane.length(b.x() - a.x(), b.z() - a.z());
    if ((Math.abs(side) <= slack || mesh.isLayered()) && !isInSight(v, a, b, along)) {
      return;
    }
    if (Math.abs(side) <= slack) {
      // The line grazes the corner, so the wall's other end tells the side.
      side = side(mesh.to(wall), a, b);
      if (Math.abs(side) <= slack) {
        // It runs along the wall, which has the floor on its left.
        side = -mesh.side(wall, a.x() - (b.z() - a.z()), a.z() + (b.x() - a.x()));
      }
    }
    posts.add(new Post(mesh.x(v), mesh.z(v), Math.copySign(radius, side), false));
  }

  /**
   * The search for corners spills round the tip of a wall. Behind one of no thickness, or on
   * another floor, it finds corners that are on the line or even across it.
   */
  private boolean isInSight(int v, Bend a, Bend b, double along) {
    double x = a.x() + Plane.clamp(along, 0, 1) * (b.x() - a.x());
    double z = a.z() + Plane.clamp(along, 0, 1) * (b.z() - a.z());
    int under = crossed.get(0);
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < crossed.size(); i++) {
      if (hasCorner(crossed.get(i), v)) {
        return true;
      }
      double square = mesh.squareToTriangle(crossed.get(i), x, z);
      under = square < least ? crossed.get(i) : under;
      least = Math.min(least, square);
    }
    return hasCorner(mesh.walk(new Spot(under, x, z), mesh.x(v), mesh.z(v)).triangle(), v);
  }

  private boolean hasCorner(int t, int v) {
    return mesh.from(3 * t) == v || mesh.from(3 * t + 1) == v || mesh.from(3 * t + 2) == v;
  }

  private double side(int v, Bend a, Bend b) {
    return Plane.cross(a.x(), a.z(), b.x(), b.z(), mesh.x(v), mesh.z(v));
  }

  private double squareTo(int v, Bend a, Bend b) {
    return Plane.squareToSegment(a.x(), a.z(), b.x(), b.z(), mesh.x(v), mesh.z(v));
  }
}
