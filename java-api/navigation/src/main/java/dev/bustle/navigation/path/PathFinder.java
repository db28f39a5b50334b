package dev.bustle.navigation.path;

import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.mesh.Footing;
import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.RegionMap;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Answers path queries: search for a corridor, pull a line taut in it, and widen that to the
 * radius. For one thread at a time. Keep it, since it holds memory in proportion to the mesh.
 */
public final class PathFinder {
  private static final int MAX_STRAIGHTENINGS = 256;

  private final TriangleMesh mesh;
  private final CorridorSearch search;
  private final PostFinder postFinder;
  private final IntList corridor = new IntList();

  /**
   * Kept from the last unreachable goal, so that the next is known without searching everywhere.
   */
  private @Nullable RegionMap regions;

  private double regionsRadius;

  public PathFinder(TriangleMesh mesh) {
    this.mesh = mesh;
    this.search = new CorridorSearch(mesh);
    this.postFinder = new PostFinder(mesh);
  }

  /** Finds a path between points that are relative to the mesh's origin. */
  public Route find(Vec3 from, Vec3 to, double radius) {
    Spot start = Footing.find(mesh, from.x(), from.y(), from.z(), radius);
    if (start == null) {
      return new Route(false);
    }
    Spot goal = Footing.find(mesh, to.x(), to.y(), to.z(), radius);
    if (goal != null
        && mayConnect(start, goal, radius)
        && search.find(start, goal, radius, corridor)) {
      return shape(start, goal, radius, new Route(true));
    }
    RegionMap reach = regions(radius);
    int region = reach.at(start.triangle());
    Spot nearest = mesh.nearest(to.x(), to.y(), to.z(), radius, t -> reach.at(t) == region);
    Spot end = nearest == null ? start : nearest;
    search.find(start, end, radius, corridor);
    return shape(start, end, radius, new Route(false));
  }

  private boolean mayConnect(Spot start, Spot goal, double radius) {
    return (regions != null && regionsRadius == radius)
        ? regions.at(start.triangle()) == regions.at(goal.triangle())
        : mesh.island(start.triangle()) == mesh.island(goal.triangle());
  }

  private RegionMap regions(double radius) {
    if (regions == null || regionsRadius != radius) {
      regions = RegionMap.of(mesh, radius);
      regionsRadius = radius;
    }
    return regions;
  }

  private Route shape(Spot start, Spot end, double radius, Route route) {
    List<Bend> line = Funnel.pull(mesh, start, end, corridor);
    for (int i = 0;
        i < MAX_STRAIGHTENINGS && Straightener.release(mesh, line, radius, corridor);
        i++) {
      line = Funnel.pull(mesh, start, end, corridor);
    }
    Draper draper = new Draper(mesh, start, route);
    if (radius <= mesh.tolerance()) {
      draper.follow(line, corridor);
    } else {
      RubberBand.stretch(postFinder.find(start, corridor, line, radius), draper::goTo);
      draper.goTo(end.x(), end.z());
    }
    return route;
  }
}
