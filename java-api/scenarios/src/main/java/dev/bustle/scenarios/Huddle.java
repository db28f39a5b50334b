package dev.bustle.scenarios;

import dev.bustle.navigation.Vec3;
import dev.bustle.scenarios.bodies.Occupancy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;

/**
 * Places a group that starts at a point: outward from it on a lattice, and never through a wall.
 */
final class Huddle {
  private record Site(int column, int row) {
    /** Unique, and mixed: the record's own hash collides badly across a lattice. */
    long key() {
      return Seeds.mix(((long) column << 32) + row);
    }

    long squaredDistance() {
      return (long) column * column + (long) column * row + (long) row * row;
    }
  }

  private record Reached(Site site, Vec3 at) {}

  private static final int[][] NEIGHBOURS = {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}};
  private static final double SPACING_IN_RADII = 2.25;

  private final Floor floor;
  private final double radius;
  private final Vec3 centre;
  private final Set<Long> seen = new HashSet<>();
  private final PriorityQueue<Reached> frontier =
      new PriorityQueue<>(
          Comparator.comparingLong((Reached r) -> r.site().squaredDistance())
              .thenComparingInt(r -> r.site().row())
              .thenComparingInt(r -> r.site().column()));

  Huddle(Floor floor, Group first, Area point) {
    this.floor = floor;
    radius = first.radius();
    centre = floor.standingPlace(point, radius, first.place());
    seen.add(new Site(0, 0).key());
    frontier.add(new Reached(new Site(0, 0), centre));
  }

  /** Goes on outward from where the last group of this radius ended. */
  List<Vec3> place(Group group, Occupancy occupancy) {
    List<Vec3> places = new ArrayList<>();
    while (places.size() < group.count()) {
      Reached next = frontier.poll();
      if (next == null) {
        throw Placement.tooMany(group, places.size());
      }
      if (occupancy.isFree(next.at(), radius)) {
        occupancy.add(next.at(), radius);
        places.add(next.at());
      }
      reachNeighbours(next);
    }
    return places;
  }

  private void reachNeighbours(Reached from) {
    for (int[] step : NEIGHBOURS) {
      Site site = new Site(from.site().column() + step[0], from.site().row() + step[1]);
      double x = centre.x() + SPACING_IN_RADII * radius * (site.column() + site.row() / 2.0);
      double z = centre.z() + SPACING_IN_RADII * radius * Lattice.ROW_HEIGHT * site.row();
      Vec3 to = new Vec3(x, from.at().y(), z);
      Vec3 halfway = new Vec3((x + from.at().x()) / 2, to.y(), (z + from.at().z()) / 2);
      if (!seen.contains(site.key()) && floor.fits(to, radius) && floor.fits(halfway, radius / 4)) {
        seen.add(site.key());
        frontier.add(new Reached(site, floor.drop(to)));
      }
    }
  }
}
