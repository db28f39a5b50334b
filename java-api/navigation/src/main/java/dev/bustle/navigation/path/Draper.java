package dev.bustle.navigation.path;

import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.List;

/** Lays a path on the floor: gives its points heights, and adds one wherever the slope changes. */
final class Draper {
  /** A fold that changes the height ahead by less than this, in metres, gets no point. */
  private static final double FOLD = 1e-3;

  private final TriangleMesh mesh;
  private final Route route;
  private Spot at;

  Draper(TriangleMesh mesh, Spot start, Route route) {
    this.mesh = mesh;
    this.route = route;
    this.at = start;
    add(start);
  }

  /** Follows a line that touches corners. Its corridor says which side of them it is on. */
  void follow(List<Bend> line, IntList corridor) {
    int portal = 0;
    for (Bend bend : line.subList(1, line.size())) {
      int triangle = at.triangle();
      for (; portal <= bend.portal() && portal < corridor.size(); portal++) {
        addFold(corridor.get(portal), bend.x(), bend.z());
        triangle = mesh.twin(corridor.get(portal)) / 3;
      }
      add(new Spot(triangle, bend.x(), bend.z()));
    }
  }

  /** Goes straight to a point, along a line that is clear of the walls. */
  void goTo(double x, double z) {
    int triangle =
        mesh.isFlat() ? at.triangle() : mesh.walk(at, x, z, e -> addFold(e, x, z)).triangle();
    add(new Spot(triangle, x, z));
  }

  private void add(Spot spot) {
    at = spot;
    route.add(spot.x(), mesh.heightAt(spot.triangle(), spot.x(), spot.z()), spot.z());
  }

  private void addFold(int e, double x, double z) {
    if (mesh.isFlat()) {
      return;
    }
    if (Math.abs(mesh.heightAt(e / 3, x, z) - mesh.heightAt(mesh.twin(e) / 3, x, z)) <= FOLD) {
      return;
    }
    double before = mesh.side(e, at.x(), at.z());
    double after = mesh.side(e, x, z);
    if (before > after) {
      double u = Plane.clamp(before / (before - after), 0, 1);
      double foldX = at.x() + u * (x - at.x());
      double foldZ = at.z() + u * (z - at.z());
      route.add(foldX, mesh.heightAt(e / 3, foldX, foldZ), foldZ);
    }
  }
}
