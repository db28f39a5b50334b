package dev.bustle.navigation.crowd.route;

import static dev.bustle.bindings.Core.*;

import dev.bustle.navigation.crowd.kernel.Frame;
import dev.bustle.navigation.crowd.kernel.Funnel;
import dev.bustle.navigation.crowd.state.Agents;
import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.RegionMap;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import dev.bustle.support.Hashes;
import java.util.Comparator;

/**
 * Gives each of a party, the agents sent to one goal in one tick, a spot of its own there and a
 * lane on the way. Both keep the party's shape, so that its members need not cross each other.
 */
final class Formation {
  /**
   * No spot round a goal point is farther out than this many radii, times the root of the count.
   */
  static final double OUTERMOST = 1.8;

  private static final int RANDOM_TRIES = 8;
  private static final int LANE_DRAW = 2 * RANDOM_TRIES;

  private final TriangleMesh mesh;
  private final Agents agents;
  private final long seed;
  private final IntList slots;
  private final int groupSize;
  private final Axis alongX = new Axis();
  private final Axis alongZ = new Axis();

  /** The party's positions on one axis. */
  private final class Axis {
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    double sum;
    double squares;

    void add(double value) {
      low = Math.min(low, value);
      high = Math.max(high, value);
      sum += value;
      squares += value * value;
    }

    double mean() {
      return sum / slots.size();
    }

    double variance() {
      return Math.max(squares / slots.size() - mean() * mean(), 0);
    }

    /** Maps a position into a range: over all of it, or moving the party no more than it must. */
    double into(double value, double min, double max, double inset, boolean spreads) {
      double from = Math.min(min + inset, (min + max) / 2);
      double room = Math.max(max - min - 2 * inset, 0);
      double pad = (high - low) / Math.sqrt(slots.size()) / 2 + inset;
      double extent = high - low + 2 * pad;
      double size = spreads ? room : Math.min(room, high - low);
      double start = Math.max(from, Math.min(low, from + room - size));
      return start + (value - low + pad) / extent * size;
    }
  }

  /** {@code groupSize} also counts those who were sent to the same goal earlier. */
  Formation(TriangleMesh mesh, Agents agents, long seed, IntList slots, int groupSize) {
    this.mesh = mesh;
    this.agents = agents;
    this.seed = seed;
    this.slots = slots;
    this.groupSize = groupSize;
    for (int i = 0; i < slots.size(); i++) {
      alongX.add(agents.x(slots.get(i)));
      alongZ.add(agents.z(slots.get(i)));
    }
  }

  void assignSpot(int slot, Destination destination, RegionMap regions) {
    Spot spot =
        destination.isArea() ? inArea(slot, destination, regions) : roundPoint(slot, destination);
    int id = agents.get(BANK_ID, slot);
    agents.setAim(id, AIM_X, (float) spot.x());
    agents.setAim(id, AIM_Z, (float) spot.z());
  }

  /**
   * A lane is the agent's place across its party, so that nobody crosses another to reach it. In a
   * party that is scattered wider than lanes go, it is the agent's place across the street.
   */
  void assignLanes(Frame frame, double spread) {
    Funnel funnel = new Funnel();
    // An even row is the root of 12 times as wide as its deviation.
    boolean scattered = 12 * Math.min(alongX.variance(), alongZ.variance()) > square(3 * spread);
    double[] lanes = new double[slots.size()];
    double squares = 0;
    for (int i = 0; i < slots.size(); i++) {
      int slot = slots.get(i);
      funnel.setOff(frame, slot);
      lanes[i] = scattered ? acrossStreet(slot, funnel, spread) : rightOfCentre(slot, funnel);
      squares += square(lanes[i]);
    }
    double width = Math.sqrt(12 * squares / slots.size());
    for (int i = 0; i < slots.size(); i++) {
      int id = agents.get(BANK_ID, slots.get(i));
      double lane = scattered ? lanes[i] : 0.5 + lanes[i] / width;
      boolean known = Double.isFinite(lane) && width > 0.01;
      lane = known ? Plane.clamp(lane, 0, 1) : Hashes.fraction(seed, id, LANE_DRAW);
      agents.setAim(id, AIM_LANE, (float) lane);
    }
  }

  private double rightOfCentre(int slot, Funnel funnel) {
    return funnel.wayZ() * (agents.x(slot) - alongX.mean())
        - funnel.wayX() * (agents.z(slot) - alongZ.mean());
  }

  /** Returns NaN where no wall is near enough to tell. */
  private double acrossStreet(int slot, Funnel funnel, double spread) {
    Spot here = new Spot(agents.get(BANK_TRIANGLE, slot), agents.x(slot), agents.z(slot));
    double reach = 3 * spread;
    double left = freeDistance(here, -funnel.wayZ() * reach, funnel.wayX() * reach);
    double right = freeDistance(here, funnel.wayZ() * reach, -funnel.wayX() * reach);
    return Math.min(left, right) > 0.999 * reach ? Double.NaN : left / (left + right);
  }

  private double freeDistance(Spot start, double dx, double dz) {
    Spot end = mesh.walk(start, start.x() + dx, start.z() + dz);
    return Plane.length(end.x() - start.x(), end.z() - start.z());
  }

  private Spot roundPoint(int slot, Destination destination) {
    Spot goal = destination.roots().get(0);
    double dx = agents.x(slot) - alongX.mean();
    double dz = agents.z(slot) - alongZ.mean();
    double distance = Plane.length(dx, dz);
    if (slots.size() == 1 || distance == 0 || agents.has(slot, STATE_LEAVES)) {
      return goal;
    }
    double radius = destination.key().radius();
    double packed = radius * Math.sqrt(slots.size());
    double shrink = Math.min(1, packed / Math.sqrt(alongX.variance() + alongZ.variance()));
    double out = Math.min(distance * shrink, OUTERMOST * packed);
    double probe = (out + radius) / distance;
    double share = Math.max(freeDistance(goal, dx * probe, dz * probe) - radius, 0) / distance;
    return new Spot(goal.triangle(), goal.x() + dx * share, goal.z() + dz * share);
  }

  private Spot inArea(int slot, Destination destination, RegionMap regions) {
    Destination.Key key = destination.key();
    Target area = key.target();
    boolean spreads = groupSize > 1 && !agents.has(slot, STATE_LEAVES);
    boolean partyIsLarger =
        (alongX.high - alongX.low) * (alongZ.high - alongZ.low)
            > (area.maxX() - area.minX()) * (area.maxZ() - area.minZ());
    double inset = 2 * key.radius();
    double x = alongX.into(agents.x(slot), area.minX(), area.maxX(), inset, spreads);
    double z = alongZ.into(agents.z(slot), area.minZ(), area.maxZ(), inset, spreads);
    if (partyIsLarger && area.contains(agents.x(slot), agents.z(slot))) {
      x = agents.x(slot);
      z = agents.z(slot);
    }
    // A few who join many would all land on the same spots.
    boolean keepsShape = !spreads || 2 * slots.size() > groupSize;

    int id = agents.get(BANK_ID, slot);
    for (int attempt = 0; attempt < RANDOM_TRIES; attempt++) {
      if (attempt > 0 || !keepsShape) {
        x = area.minX() + (area.maxX() - area.minX()) * Hashes.fraction(seed, id, 2 * attempt);
        z = area.minZ() + (area.maxZ() - area.minZ()) * Hashes.fraction(seed, id, 2 * attempt + 1);
      }
      Spot spot = new Spot(mesh.locate(x, area.centreY(), z), x, z);
      if (spot.triangle() >= 0
          && regions.at(spot.triangle()) == key.region()
          && Destination.holds(mesh, key, spot)) {
        return spot;
      }
    }
    return destination.roots().stream()
        .min(
            Comparator.comparingDouble(
                root -> Plane.square(root.x() - agents.x(slot), root.z() - agents.z(slot))))
        .orElseThrow();
  }

  private static double square(double value) {
    return value * value;
  }
}
