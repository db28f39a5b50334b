package dev.bustle.navigation.crowd.route;

import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.LinkedHashMap;
import java.util.Map;

/** Remembers the {@link Access} of the radii last asked for. Any thread may ask. */
final class Terrain {
  private static final int REMEMBERED_RADII = 32;

  private final TriangleMesh mesh;
  private final Map<Float, Access> byRadius = new LinkedHashMap<>(16, 0.75f, true);

  Terrain(TriangleMesh mesh) {
    this.mesh = mesh;
  }

  synchronized Access of(float radius) {
    Access access = byRadius.computeIfAbsent(radius, r -> new Access(mesh, r));
    if (byRadius.size() > REMEMBERED_RADII) {
      byRadius.remove(byRadius.keySet().iterator().next());
    }
    return access;
  }

  synchronized void forget() {
    byRadius.clear();
  }
}
