package dev.bustle.navigation.path;

import dev.bustle.navigation.PathPlanner;
import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.mesh.Footing;
import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Answers path queries: search for a corridor, pull a line taut in it, and widen that to the
 * radius. For one thread at a time. Keep it, since it holds memory in proportion to the mesh.
 */
public final class PathFinder {
  private static final int MAX_STRAIGHTENINGS = 256;
  private static final int REMEMBERED_RADII = 8;
  private static final int FAST_POINTS_PER_EDGE = 5;
  private static final int FINE_POINTS_PER_EDGE = 17;

  private final TriangleMesh mesh;
  private final Landmarks landmarks;
  private final DeadEnds deadEnds;
  private final CorridorSearch corridorSearch;
  private final ShortestSearch.Memory shortestMemory = new ShortestSearch.Memory();
  private final Bests knownBounds = new Bests();
  private final @Nullable CostSearch costSearch;
  private final PostFinder postFinder;
  private final Map<Double, Access> accessByRadius = new LinkedHashMap<>(16, 0.75f, true);

  public PathFinder(TriangleMesh mesh, Landmarks landmarks) {
    this.landmarks = landmarks;
    this.mesh = mesh;
    deadEnds = new DeadEnds(mesh);
    corridorSearch = new CorridorSearch(mesh, deadEnds);
    costSearch = mesh.hasCosts() ? new CostSearch(mesh) : null;
    postFinder = new PostFinder(mesh);
  }

  /** Finds a path between points that are relative to the mesh's origin. */
  public Route find(Vec3 from, Vec3 to, double radius, PathPlanner planner) {
    Spot start = Footing.find(mesh, from.x(), from.y(), from.z(), radius);
    if (start == null) {
      return new Route(false);
    }
    Access access = access(radius);
    Spot goal = Footing.find(mesh, to.x(), to.y(), to.z(), radius);
    if (goal != null && access.mayConnect(start, goal)) {
      List<Leg> legs = search(start, goal, access, planner);
      if (!legs.isEmpty()) {
        return shape(legs, radius, new Route(true));
      }
    }
    Spot nearest = mesh.nearest(to.x(), to.y(), to.z(), radius, access.reachFrom(start));
    return shape(
        search(start, nearest == null ? start : nearest, access, planner),
        radius,
        new Route(false));
  }

  private Access access(double radius) {
    Access access = accessByRadius.computeIfAbsent(radius, r -> new Access(mesh, r));
    if (accessByRadius.size() > REMEMBERED_RADII) {
      accessByRadius.remove(accessByRadius.keySet().iterator().next());
    }
    return access;
  }

  private List<Leg> search(Spot start, Spot goal, Access access, PathPlanner planner) {
    boolean fast = planner == PathPlanner.FAST;
    if (costSearch != null) {
      List<Leg> legs =
          costSearch.find(start, goal, access, fast ? FAST_POINTS_PER_EDGE : FINE_POINTS_PER_EDGE);
      Refraction.bend(mesh, legs, access.radius);
      return legs;
    }
    if (!fast || access.hopCount() > 0) {
      DeadEnds skipped = access.hopCount() == 0 ? deadEnds : null;
      Guide guide =
          new GoalGuide(mesh, goal, landmarks.towards(mesh, goal, true), knownBounds, skipped);
      return new ShortestSearch(mesh, shortestMemory, access, guide).from(start);
    }
    IntList corridor = new IntList();
    return corridorSearch.find(
            start, goal, access.radius, landmarks.towards(mesh, goal, false), corridor)
        ? List.of(new Leg(null, start, corridor, goal, 1))
        : List.of();
  }

  private Route shape(List<Leg> legs, double radius, Route route) {
    for (Leg leg : legs) {
      if (leg.link() != null) {
        route.addLink(leg.link(), mesh.pointAt(leg.start()));
      }
      route.setCost(leg.cost());
      shape(leg, radius, new Draper(mesh, leg.start(), route));
    }
    return route;
  }

  private void shape(Leg leg, double radius, Draper draper) {
    IntList corridor = leg.corridor();
    List<Bend> line = Funnel.pull(mesh, leg.start(), leg.end(), corridor);
    for (int i = 0;
        i < MAX_STRAIGHTENINGS && Straightener.release(mesh, line, radius, corridor);
        i++) {
      line = Funnel.pull(mesh, leg.start(), leg.end(), corridor);
    }
    if (radius <= mesh.tolerance()) {
      draper.follow(line, corridor);
    } else {
      RubberBand.stretch(postFinder.find(leg.start(), corridor, line, radius), draper::goTo);
      draper.goTo(leg.end().x(), leg.end().z());
    }
  }
}
