package dev.bustle.navigation.crowd.route;

import static dev.bustle.bindings.Core.*;

import dev.bustle.navigation.crowd.kernel.Frame;
import dev.bustle.navigation.crowd.kernel.Funnel;
import dev.bustle.navigation.crowd.state.Agents;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import dev.bustle.support.Hashes;
import java.util.function.IntPredicate;

/**
 * Gives each of a party a spot of its own at the goal and a lane on the way. Both keep the party's
 * shape, so that its members need not cross each other.
 */
final class Formation {
  /**
   * No spot round a goal point is farther out than this many radii, times the root of the count.
   */
  static final double OUTERMOST = 1.8;

  private static final int RANDOM_TRIES = 8;
  private static final int LANE_DRAW = 2 * RANDOM_TRIES;

  private final Routing routing;
  private final TriangleMesh mesh;
  private final Agents agents;
  private final Destination destination;
  private final IntPredicate reachable;
  private final Shape shape;
  private final int groupSize;
  private final long seed;
  private final double spread;
  private final Frame view;
  private final Funnel funnel = new Funnel();

  /** {@code groupSize} also counts those who were sent to the same goal earlier. */
  Formation(Routing routing, Route route, Shape shape, int groupSize, long seed) {
    this.routing = routing;
    this.shape = shape;
    this.groupSize = groupSize;
    this.seed = seed;
    mesh = routing.mesh;
    agents = routing.agents;
    destination = route.destination;
    reachable = routing.terrain.of(route.key().radius()).reachFrom(route.key().region());
    spread = routing.frame.table(TABLE_ROUTES).floats().get(route.record() + ROUTE_SPREAD);
    view = new Frame(routing.frame);
  }

  /** Serves for the few ticks until there is time to {@link #place} the agent. */
  void placeRoughly(int id) {
    Spot end = destination.roots().get(0);
    agents.setAim(id, AIM_X, (float) end.x());
    agents.setAim(id, AIM_Z, (float) end.z());
    agents.setAim(id, AIM_LANE, 0.5f);
  }

  void place(int slot) {
    Spot spot = destination.isArea() ? inArea(slot) : roundPoint(slot);
    int id = routing.idOf(slot);
    agents.setAim(id, AIM_X, (float) spot.x());
    agents.setAim(id, AIM_Z, (float) spot.z());
    double lane = shape.count() > 1 ? lane(slot) : Double.NaN;
    lane = Double.isFinite(lane) ? Plane.clamp(lane, 0, 1) : Hashes.fraction(seed, id, LANE_DRAW);
    agents.setAim(id, AIM_LANE, (float) lane);
  }

  /**
   * A lane is the agent's place across its party, so that nobody crosses another to reach it. In a
   * party that is scattered wider than lanes go, it is the agent's place across the street. It is
   * NaN where neither tells.
   */
  private double lane(int slot) {
    funnel.setOff(view, slot);
    // An even row is the root of 12 times as wide as its deviation.
    if (12 * Math.min(shape.x().variance(), shape.z().variance()) > 9 * spread * spread) {
      return acrossStreet(slot);
    }
    double width = Math.sqrt(12 * shape.varianceAcross(funnel.wayX(), funnel.wayZ()));
    double rightOfCentre =
        funnel.wayZ() * (agents.x(slot) - shape.x().mean())
            - funnel.wayX() * (agents.z(slot) - shape.z().mean());
    return width > 0.01 ? 0.5 + rightOfCentre / width : Double.NaN;
  }

  private double acrossStreet(int slot) {
    Spot here = routing.spotOf(slot);
    double reach = 3 * spread;
    double left = freeDistance(here, -funnel.wayZ() * reach, funnel.wayX() * reach);
    double right = freeDistance(here, funnel.wayZ() * reach, -funnel.wayX() * reach);
    return Math.min(left, right) > 0.999 * reach ? Double.NaN : left / (left + right);
  }

  private double freeDistance(Spot start, double dx, double dz) {
    Spot end = mesh.walk(start, start.x() + dx, start.z() + dz);
    return Plane.length(end.x() - start.x(), end.z() - start.z());
  }

  private Spot roundPoint(int slot) {
    Spot goal = destination.roots().get(0);
    double dx = agents.x(slot) - shape.x().mean();
    double dz = agents.z(slot) - shape.z().mean();
    double distance = Plane.length(dx, dz);
    if (shape.count() == 1 || distance == 0 || agents.has(slot, STATE_LEAVES)) {
      return goal;
    }
    double radius = destination.key().radius();
    double packed = radius * Math.sqrt(shape.count());
    double shrink = Math.min(1, packed / Math.sqrt(shape.x().variance() + shape.z().variance()));
    double out = Math.min(distance * shrink, OUTERMOST * packed);
    double probe = (out + radius) / distance;
    double share = Math.max(freeDistance(goal, dx * probe, dz * probe) - radius, 0) / distance;
    return new Spot(goal.triangle(), goal.x() + dx * share, goal.z() + dz * share);
  }

  private Spot inArea(int slot) {
    Destination.Key key = destination.key();
    Target area = key.target();
    boolean spreads = groupSize > 1 && !agents.has(slot, STATE_LEAVES);
    boolean partyIsLarger =
        shape.x().extent() * shape.z().extent()
            > (area.maxX() - area.minX()) * (area.maxZ() - area.minZ());
    double x = into(shape.x(), agents.x(slot), area.minX(), area.maxX(), spreads);
    double z = into(shape.z(), agents.z(slot), area.minZ(), area.maxZ(), spreads);
    if (partyIsLarger && area.contains(agents.x(slot), agents.z(slot))) {
      x = agents.x(slot);
      z = agents.z(slot);
    }
    // A few who join many would all land on the same spots.
    boolean keepsShape = !spreads || 2 * shape.count() > groupSize;

    int id = routing.idOf(slot);
    for (int attempt = 0; attempt < RANDOM_TRIES; attempt++) {
      if (attempt > 0 || !keepsShape) {
        x = area.minX() + (area.maxX() - area.minX()) * Hashes.fraction(seed, id, 2 * attempt);
        z = area.minZ() + (area.maxZ() - area.minZ()) * Hashes.fraction(seed, id, 2 * attempt + 1);
      }
      Spot spot = new Spot(mesh.locate(x, area.centreY(), z), x, z);
      if (spot.triangle() >= 0
          && reachable.test(spot.triangle())
          && Destination.holds(mesh, key, spot)) {
        return spot;
      }
    }
    return destination.rootNearest(agents.x(slot), agents.z(slot));
  }

  /** Maps a position into a range: over all of it, or moving the party no more than it must. */
  private double into(Shape.Axis axis, double value, double min, double max, boolean spreads) {
    double inset = 2 * destination.key().radius();
    double from = Math.min(min + inset, (min + max) / 2);
    double room = Math.max(max - min - 2 * inset, 0);
    double pad = axis.extent() / Math.sqrt(shape.count()) / 2 + inset;
    double size = spreads ? room : Math.min(room, axis.extent());
    double start = Math.max(from, Math.min(axis.low(), from + room - size));
    return start + (value - axis.low() + pad) / (axis.extent() + 2 * pad) * size;
  }
}
