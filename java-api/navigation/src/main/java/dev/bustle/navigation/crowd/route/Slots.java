package dev.bustle.navigation.crowd.route;

import static dev.bustle.bindings.Core.*;

import dev.bustle.navigation.crowd.state.Agents;
import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.TriangleMesh;

/**
 * Static waypoints: a portal has a slot for each diameter of its length, and an agent holds one
 * until it has crossed. Its lane says which, so the reservations need no state of their own.
 */
public final class Slots {
  private static final int MOST_SLOTS = Long.SIZE;

  private final Routing routing;
  private final TriangleMesh mesh;
  private final Agents agents;
  private final IntList seekers = new IntList();
  private final IntList used = new IntList();

  /** A bit for each slot, by the lower of a portal's half-edges and from that one's left end. */
  private long[] taken = {};

  public Slots(Routing routing) {
    this.routing = routing;
    mesh = routing.mesh;
    agents = routing.agents;
  }

  /** Gives the nearest free slot to all who have a new portal ahead, or the nearest if none is. */
  public void reserve(float largestRadius) {
    taken = taken.length < 3 * mesh.triangleCount() ? new long[4 * mesh.triangleCount()] : taken;
    for (int slot = 0; slot < agents.held(); slot++) {
      Route route = agents.mode(slot) == MODE_WALKING ? routing.routeOf(slot) : null;
      int exit = route == null ? -1 : routing.fields.exit(route, routing.triangleOf(slot));
      if (exit >= 0 && agents.has(slot, STATE_DUE)) {
        seekers.add(slot);
        seekers.add(exit);
      } else if (exit >= 0) {
        int last = count(exit, largestRadius) - 1;
        take(exit, Math.round(agents.aim(routing.idOf(slot), AIM_LANE) * last), last);
      }
    }
    for (int i = 0; i < seekers.size(); i += 2) {
      seek(seekers.get(i), seekers.get(i + 1), count(seekers.get(i + 1), largestRadius) - 1);
    }
    seekers.clear();
    while (!used.isEmpty()) {
      taken[used.pop()] = 0;
    }
  }

  private void seek(int slot, int exit, int last) {
    int left = mesh.to(exit);
    int right = mesh.from(exit);
    double along =
        Plane.along(
            mesh.x(left),
            mesh.z(left),
            mesh.x(right),
            mesh.z(right),
            agents.x(slot),
            agents.z(slot));
    double wanted = Plane.clamp(along, 0, 1) * last;
    // Outwards from the wanted place: first for one that is free, and then for any with room.
    int nearest = (int) Math.round(wanted);
    int best = -1;
    for (int pass = 0; pass < 2 && best < 0; pass++) {
      for (int step = 0; step <= 2 * last && best < 0; step++) {
        int away = (step + 1) / 2;
        int place = (step % 2 == 1) == (wanted > nearest) ? nearest + away : nearest - away;
        if (place >= 0
            && place <= last
            && (pass > 0 || (taken[portal(exit)] & bit(exit, place, last)) == 0)
            && hasRoom(slot, exit, lane(place, last))) {
          best = place;
        }
      }
    }
    best = best < 0 ? last / 2 : best;
    take(exit, best, last);
    agents.setAim(routing.idOf(slot), AIM_LANE, lane(best, last));
  }

  /** Where a portal meets a wall at a slant, the slots at that end are in the wall. */
  private boolean hasRoom(int slot, int exit, float lane) {
    double radius = agents.getFloat(BANK_RADIUS, slot);
    double x = mesh.x(mesh.to(exit));
    double z = mesh.z(mesh.to(exit));
    double dx = mesh.x(mesh.from(exit)) - x;
    double dz = mesh.z(mesh.from(exit)) - z;
    double margin = Math.min(radius * CORNER_MARGIN / Plane.length(dx, dz), 0.5);
    double along = margin + (1 - 2 * margin) * lane;
    return mesh.clearance(exit / 3, x + dx * along, z + dz * along, radius) >= radius;
  }

  private static float lane(int place, int last) {
    return last == 0 ? 0.5f : (float) place / last;
  }

  private void take(int exit, int place, int last) {
    taken[portal(exit)] |= bit(exit, place, last);
    used.add(portal(exit));
  }

  private long bit(int exit, int place, int last) {
    return 1L << (exit == portal(exit) ? place : last - place);
  }

  private int portal(int exit) {
    return Math.min(exit, mesh.twin(exit));
  }

  private int count(int edge, float radius) {
    int a = mesh.from(edge);
    int b = mesh.to(edge);
    double length = Plane.length(mesh.x(b) - mesh.x(a), mesh.z(b) - mesh.z(a));
    return (int) Plane.clamp(length / (2 * radius), 1, MOST_SLOTS);
  }
}
