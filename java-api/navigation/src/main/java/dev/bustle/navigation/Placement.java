package dev.bustle.navigation;

import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;

/** Finds where a caller's agent can stand, and refuses what the crowd could not cope with. */
final class Placement {
  /** How far an agent is moved to make it fit, in metres beyond its diameter. */
  private static final double NUDGE = 1;

  /** Every pair in a pile touches, so the work on one grows with the square of its size. */
  private static final int MAX_PILE = 2000;

  private final NavMesh mesh;
  private final TriangleMesh floor;
  private Spot pile = new Spot(0, Double.NaN, Double.NaN);
  private long pileTick;
  private int pileSize;

  Placement(NavMesh mesh, TriangleMesh floor) {
    this.floor = floor;
    this.mesh = mesh;
  }

  Spot fit(Vec3 position, double radius) {
    Vec3 local = mesh.toLocal(position);
    double reach = 2 * radius + NUDGE;
    Spot spot = floor.nearestWithin(reach, local.x(), local.y(), local.z(), radius, t -> true);
    if (spot == null) {
      throw new IllegalArgumentException(
          "An agent of radius %s m does not fit on the floor within %s m of %s. NavMesh.nearest finds a place where it does."
              .formatted((float) radius, (float) reach, position));
    }
    return spot;
  }

  /** Does as {@link #fit}, for an agent that comes from elsewhere. */
  Spot arrive(Vec3 position, double radius, long tick) {
    Spot spot = fit(position, radius);
    boolean onPile = Math.abs(spot.x() - pile.x()) + Math.abs(spot.z() - pile.z()) < radius;
    if (!onPile || tick != pileTick) {
      pile = spot;
      pileTick = tick;
      pileSize = 0;
    }
    if (++pileSize > MAX_PILE) {
      throw new IllegalArgumentException(
          "More than %d agents were put on the spot %s in one tick. Spread them out."
              .formatted(MAX_PILE, position));
    }
    return spot;
  }
}
