package dev.bustle.navigation.crowd.route;

import static dev.bustle.bindings.Core.*;

import dev.bustle.navigation.crowd.state.Gait;
import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.TriangleMesh;

/**
 * One agent's way along one route, as far as its first link: the narrows, and when it gets there.
 */
final class Trip {
  final int slot;
  final Route route;

  /** Portals that are no wider than those before and after, by the lower of their half-edges. */
  final int[] narrows;

  final float[] comes;

  /** Seconds that it would take with nobody else about. */
  final float alone;

  final float speed;
  private final TriangleMesh mesh;
  private final float metreSeconds;

  Trip(Routing routing, int slot, Route route, Gait gait) {
    this.slot = slot;
    this.route = route;
    mesh = routing.mesh;
    speed = routing.agents.getFloat(BANK_TOP_SPEED, slot);
    float diameter = 2 * routing.agents.getFloat(BANK_RADIUS, slot);
    metreSeconds = diameter * diameter / (gait.flow() * speed);

    FieldReader fields = routing.fields;
    int start = routing.triangleOf(slot);
    double x = routing.agents.x(slot);
    double z = routing.agents.z(slot);
    double length = fields.length(route, start, x, z);
    alone = (float) (fields.cost(route, start, x, z) / speed);
    narrows = narrowsFrom(fields, start).toArray();
    comes = new float[narrows.length];
    for (int i = 0; i < narrows.length; i++) {
      int exit = narrows[i];
      double middleX = (mesh.x(mesh.from(exit)) + mesh.x(mesh.to(exit))) / 2.0;
      double middleZ = (mesh.z(mesh.from(exit)) + mesh.z(mesh.to(exit))) / 2.0;
      double before = length - fields.length(route, mesh.twin(exit) / 3, middleX, middleZ);
      comes[i] = before > 0 ? (float) (before / speed) : 0;
      narrows[i] = Math.min(exit, mesh.twin(exit));
    }
  }

  /** Returns the seconds for which it holds up one of its narrows. */
  float takes(int narrow) {
    return metreSeconds / Math.max(mesh.width(narrows[narrow]), 0.01f);
  }

  private IntList narrowsFrom(FieldReader fields, int start) {
    IntList found = new IntList();
    float before = Float.POSITIVE_INFINITY;
    int exit = fields.exit(route, start);
    for (int left = mesh.triangleCount(); exit != FieldReader.NO_EXIT && left > 0; left--) {
      int next = fields.exit(route, mesh.twin(exit) / 3);
      float width = mesh.width(exit);
      if (width <= before && (next == FieldReader.NO_EXIT || width <= mesh.width(next))) {
        found.add(exit);
      }
      before = width;
      exit = next;
    }
    return found;
  }
}
