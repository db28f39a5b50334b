package dev.bustle.navigation;

import dev.bustle.navigation.mesh.RegionMap;
import dev.bustle.navigation.mesh.Spot;

/**
 * The parts of a level that are connected for agents of one radius: an agent can walk between two
 * points exactly when they are in the same region. Links do not join regions. Immutable, and safe
 * on any thread.
 */
public final class Regions {
  /** The answer for a point that is off the floor, or has no room for an agent. */
  public static final int NONE = -1;

  private final NavMesh level;
  private final double radius;
  private final RegionMap map;

  Regions(NavMesh level, double radius) {
    this.level = level;
    this.radius = radius;
    this.map = RegionMap.of(level.triangles(), radius);
  }

  /**
   * Returns the number of a point's region, or {@link #NONE}. A point too near a wall counts as the
   * nearest place where the agent fits, if that is within a diameter.
   */
  public int at(Vec3 point) {
    Spot spot = level.footing(point, radius);
    return spot == null ? NONE : map.at(spot.triangle());
  }

  /** Returns the floor area of a region that {@link #at} gave, in square metres; 0 for none. */
  public double area(int region) {
    if (region < NONE || region >= map.count()) {
      throw new IllegalArgumentException(
          "There is no region " + region + ". Pass a number that at(point) returned.");
    }
    return region == NONE ? 0 : map.area(region);
  }
}
