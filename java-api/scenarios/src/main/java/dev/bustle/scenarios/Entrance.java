package dev.bustle.scenarios;

import dev.bustle.navigation.Vec3;
import dev.bustle.scenarios.bodies.Occupancy;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;

/** Where a group that flows in finds room for its next agent. */
final class Entrance {
  private static final int THROWS = 30;

  private final Floor floor;
  private final double radius;
  private final Envelope bounds;
  private final @Nullable Patch patch;

  /** A place that is clear of walls: the only one at a point, and the last resort in an area. */
  private final Vec3 doorstep;

  /** Throws {@link ScenarioException} if not even one agent fits at the group's start. */
  Entrance(Floor floor, Group group) {
    this.floor = floor;
    radius = group.radius();
    Area start = Objects.requireNonNull(group.start());
    doorstep = Placement.place(floor, List.of(group.withCount(1)), at -> true, 0).get(0).get(0);
    patch = start.isPoint() ? null : floor.patch(start);
    bounds = start.bounds().copy();
    bounds.expandToInclude(doorstep.x(), doorstep.z());
    bounds.expandBy(radius);
  }

  /** Returns the box outside which no body is in the way. */
  Envelope bounds() {
    return bounds;
  }

  Optional<Vec3> findRoom(Occupancy bodies, Random random) {
    for (int i = 0; patch != null && i < THROWS; i++) {
      Vec3 at = patch.randomPoint(random);
      if (bodies.isFree(at, radius) && floor.fits(at, radius)) {
        return Optional.of(at);
      }
    }
    return Optional.of(doorstep).filter(at -> bodies.isFree(at, radius));
  }
}
