package dev.bustle.navigation.crowd.route;

import dev.bustle.navigation.mesh.RegionMap;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.LinkedHashMap;
import java.util.Map;

/** Finds the route that an agent can share with others, or starts a new one. */
final class RouteFinder {
  /** Radii are rounded up to 16 steps an octave, so that like sizes share a search. */
  private static final int RADIUS_STEP_BITS = 19;

  private static final int REMEMBERED_RADII = 32;

  private final TriangleMesh mesh;
  private final RouteTable table;
  private final Map<Float, RegionMap> regions = new LinkedHashMap<>(16, 0.75f, true);

  RouteFinder(TriangleMesh mesh, RouteTable table) {
    this.mesh = mesh;
    this.table = table;
  }

  Route find(Target target, float radius, Spot start) {
    int step = 1 << RADIUS_STEP_BITS;
    float rounded = Float.intBitsToFloat((Float.floatToIntBits(radius) + step - 1) & -step);
    Route shared = findExactly(target, rounded, start);
    return shared.destination.blocked() ? findExactly(target, radius, start) : shared;
  }

  RegionMap regions(float radius) {
    RegionMap map = regions.computeIfAbsent(radius, r -> RegionMap.of(mesh, r));
    if (regions.size() > REMEMBERED_RADII) {
      regions.remove(regions.keySet().iterator().next());
    }
    return map;
  }

  private Route findExactly(Target target, float radius, Spot start) {
    RegionMap map = regions(radius);
    Destination.Key key = new Destination.Key(target, radius, map.at(start.triangle()));
    Route route = table.find(key);
    return route != null ? route : table.add(Destination.of(mesh, map, key, start));
  }
}
