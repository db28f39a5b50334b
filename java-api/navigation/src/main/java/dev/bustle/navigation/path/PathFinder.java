package dev.bustle.navigation.path;

import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.mesh.Footing;
import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.List;
import java.util.function.IntPredicate;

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
    int island = mesh.island(start.triangle());
    Spot goal = Footing.find(mesh, to.x(), to.y(), to.z(), radius);
    boolean onIsland = goal != null && mesh.island(goal.triangle()) == island;
    Spot end =
        goal != null && onIsland ? goal : nearest(to, radius, t -> mesh.island(t) == island, start);
    if (search.find(start, end, radius, corridor)) {
      return shape(start, end, radius, new Route(onIsland));
    }
    end = nearest(to, radius, search::reached, start);
    search.find(start, end, radius, corridor);
    return shape(start, end, radius, new Route(false));
  }

  private Spot nearest(Vec3 to, double radius, IntPredicate allowed, Spot otherwise) {
    Spot spot = mesh.nearest(to.x(), to.y(), to.z(), radius, allowed);
    return spot == null ? otherwise : spot;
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
