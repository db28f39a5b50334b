package dev.bustle.scenarios;

import dev.bustle.navigation.Vec3;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.locationtech.jts.geom.Envelope;

/** Fits rectangles into the open parts of a level, with a lane left round each for passers-by. */
final class OpenPlaces {
  private static final double LANE_SHARE = 0.25;
  private static final double WIDEST_LANE = 3;
  private static final double LONGEST_ASPECT = 2.5;
  private static final double GROWTH = 0.02;

  /** A metre more of clearance is worth going this many metres from the place asked for. */
  private static final double DETOUR = 25;

  private static final class Place {
    final double height;
    final double wanted;
    final double lane;
    Envelope box;

    Place(Vec3 centre, double room, double wanted) {
      this.wanted = wanted;
      height = centre.y();
      lane = Math.min(WIDEST_LANE, room * LANE_SHARE);
      box = new Envelope(centre.x(), centre.x(), centre.z(), centre.z());
      box.expandBy(Math.max(0.01, Math.min(Math.sqrt(wanted) / 2, (room - lane) / Math.sqrt(2))));
    }
  }

  private final Floor floor;
  private final List<Place> places = new ArrayList<>();
  private final IdentityHashMap<Vec3, Double> clearances = new IdentityHashMap<>();

  OpenPlaces(Floor floor) {
    this.floor = floor;
  }

  /** Starts a rectangle of a wanted area on an open candidate near a point; returns its index. */
  int addNear(Vec3 point, List<Vec3> candidates, double wanted) {
    double enough = Math.sqrt(wanted / 2) + WIDEST_LANE;
    Place best = new Place(candidates.get(0), 0, wanted);
    double bestScore = Double.NEGATIVE_INFINITY;
    for (Vec3 candidate : candidates) {
      double room = clearances.computeIfAbsent(candidate, c -> floor.mesh().clearance(c, enough));
      Envelope spot = new Envelope(candidate.x(), candidate.x(), candidate.z(), candidate.z());
      for (Place other : places) {
        room = Math.min(room, other.box.distance(spot));
      }
      double score = DETOUR * room - candidate.distanceTo(point);
      if (room > 0 && score > bestScore) {
        bestScore = score;
        best = new Place(candidate, room, wanted);
      }
    }
    places.add(best);
    return places.size() - 1;
  }

  /** Pushes the sides out, all places in turn, until each is large enough or hemmed in. */
  List<Area> grow() {
    for (boolean growing = true; growing; ) {
      growing = false;
      for (Place place : places) {
        for (int side = 0; side < 4; side++) {
          growing |= push(place, side);
        }
      }
    }
    return places.stream()
        .map(
            p ->
                Area.box(
                    new Vec3(p.box.getMinX(), p.height, p.box.getMinY()),
                    new Vec3(p.box.getMaxX(), p.height, p.box.getMaxY()),
                    true))
        .toList();
  }

  private boolean push(Place place, int side) {
    Envelope box = place.box;
    double step = GROWTH * box.minExtent();
    Envelope larger =
        new Envelope(
            box.getMinX() - (side == 0 ? step : 0),
            box.getMaxX() + (side == 1 ? step : 0),
            box.getMinY() - (side == 2 ? step : 0),
            box.getMaxY() + (side == 3 ? step : 0));
    Envelope withLane = new Envelope(larger);
    withLane.expandBy(place.lane);
    if (box.getArea() >= place.wanted
        || larger.maxExtent() > LONGEST_ASPECT * larger.minExtent()
        || places.stream().anyMatch(other -> other != place && other.box.intersects(withLane))
        || floor.hasWallIn(withLane)) {
      return false;
    }
    place.box = larger;
    return true;
  }
}
