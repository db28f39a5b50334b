package dev.bustle.navigation.path;

import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.List;

/**
 * Slides the points where a path crosses from one cost to another along their edges, to where it is
 * cheapest. That is where it bends as light does.
 */
final class Refraction {
  private static final int ROUNDS = 12;
  private static final int HALVINGS = 30;

  /** In metres. */
  private static final double SETTLED = 1e-4;

  /** A crossing that is too near a wall is moved by up to this many quarters of the radius. */
  private static final int NUDGES = 32;

  private Refraction() {}

  /** Rewrites the legs of a {@link CostSearch}. */
  static void bend(TriangleMesh mesh, List<Leg> legs, double radius) {
    double moved = Double.POSITIVE_INFINITY;
    for (int round = 0; round < ROUNDS && moved > SETTLED; round++) {
      moved = 0;
      for (int i = 1; i < legs.size(); i++) {
        if (legs.get(i).link() == null) {
          moved = Math.max(moved, slide(mesh, legs, i));
        }
      }
    }
    for (int i = legs.size() - 1; i > 0 && radius > 0; i--) {
      if (legs.get(i).link() == null && !makeRoom(mesh, legs, i, radius)) {
        legs.set(i - 1, joined(mesh, legs.get(i - 1), legs.remove(i)));
      }
    }
  }

  /** Moves the start of leg i, and returns how far. */
  private static double slide(TriangleMesh mesh, List<Leg> legs, int i) {
    Leg in = legs.get(i - 1);
    Leg out = legs.get(i);
    List<Bend> before = Funnel.pull(mesh, in.start(), in.end(), in.corridor());
    Bend p = before.get(before.size() - 2);
    Bend q = Funnel.pull(mesh, out.start(), out.end(), out.corridor()).get(1);
    int border = in.corridor().last();
    double low = 0;
    double high = 1;
    for (int k = 0; k < HALVINGS; k++) {
      double u = (low + high) / 2;
      Spot at = pointOn(mesh, border, u);
      double slope = in.cost() * pull(mesh, border, at, p) + out.cost() * pull(mesh, border, at, q);
      low = slope > 0 ? low : u;
      high = slope > 0 ? u : high;
    }
    Spot best = pointOn(mesh, border, low == 0 ? 0 : high);
    move(legs, i, best);
    return Plane.length(best.x() - in.end().x(), best.z() - in.end().z());
  }

  /** Returns how fast the distance from a bend grows as a point moves along the border. */
  private static double pull(TriangleMesh mesh, int border, Spot at, Bend bend) {
    double dx = mesh.x(mesh.to(border)) - (double) mesh.x(mesh.from(border));
    double dz = mesh.z(mesh.to(border)) - (double) mesh.z(mesh.from(border));
    double distance = Plane.length(at.x() - bend.x(), at.z() - bend.z());
    return distance == 0 ? 0 : (dx * (at.x() - bend.x()) + dz * (at.z() - bend.z())) / distance;
  }

  private static boolean makeRoom(TriangleMesh mesh, List<Leg> legs, int i, double radius) {
    int border = legs.get(i - 1).corridor().last();
    Spot a = pointOn(mesh, border, 0);
    Spot b = pointOn(mesh, border, 1);
    Spot now = legs.get(i).start();
    double from = Plane.along(a.x(), a.z(), b.x(), b.z(), now.x(), now.z());
    double step = radius / 4 / Plane.length(b.x() - a.x(), b.z() - a.z());
    for (int k = 0; k <= 2 * NUDGES; k++) {
      int nudges = k % 2 == 0 ? k / 2 : -(k + 1) / 2;
      Spot at = pointOn(mesh, border, Plane.clamp(from + nudges * step, 0, 1));
      if (mesh.clearance(at.triangle(), at.x(), at.z(), radius) >= radius) {
        move(legs, i, at);
        return true;
      }
    }
    return false;
  }

  private static Leg joined(TriangleMesh mesh, Leg in, Leg out) {
    IntList corridor = in.corridor();
    for (int i = 0; i < out.corridor().size(); i++) {
      Straightener.append(mesh, out.corridor().get(i), corridor);
    }
    float cost = span(in) > span(out) ? in.cost() : out.cost();
    return new Leg(in.link(), in.start(), corridor, out.end(), cost);
  }

  private static double span(Leg leg) {
    return Plane.length(leg.end().x() - leg.start().x(), leg.end().z() - leg.start().z());
  }

  private static void move(List<Leg> legs, int i, Spot to) {
    Leg in = legs.get(i - 1);
    Leg out = legs.get(i);
    legs.set(i - 1, new Leg(in.link(), in.start(), in.corridor(), to, in.cost()));
    legs.set(i, new Leg(null, to, out.corridor(), out.end(), out.cost()));
  }

  /** Returns a point of an edge, in the triangle beyond it. */
  private static Spot pointOn(TriangleMesh mesh, int e, double u) {
    int a = mesh.from(e);
    int b = mesh.to(e);
    return new Spot(
        mesh.twin(e) / 3, (1 - u) * mesh.x(a) + u * mesh.x(b), (1 - u) * mesh.z(a) + u * mesh.z(b));
  }
}
