package dev.bustle.navigation.path;

import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;

/**
 * A point of a taut line: one of its ends, or a vertex that it turns round.
 *
 * @param vertex the vertex, or -1 at an end
 * @param side on which side of the line the vertex is, or 0 at an end
 * @param portal the last place in the corridor that the line has passed by this point
 */
record Bend(double x, double z, int vertex, int side, int portal) {
  static final int LEFT = 1;
  static final int RIGHT = -1;

  static Bend end(Spot spot, int portal) {
    return new Bend(spot.x(), spot.z(), -1, 0, portal);
  }

  static Bend corner(TriangleMesh mesh, int vertex, int side, int portal) {
    return new Bend(mesh.x(vertex), mesh.z(vertex), vertex, side, portal);
  }
}
