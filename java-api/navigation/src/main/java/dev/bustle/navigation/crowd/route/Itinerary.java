package dev.bustle.navigation.crowd.route;

import static dev.bustle.bindings.Core.*;

import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.crowd.route.Access.Passage;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spells out the rest of an agent's route as points, relative to the mesh's origin. */
public final class Itinerary {
  private final Routing routing;
  private final TriangleMesh mesh;
  private final FieldReader fields;
  private final Route route;
  private final List<Vec3> points = new ArrayList<>();
  private int stepsLeft;

  private Itinerary(Routing routing, Route route) {
    this.routing = routing;
    this.route = route;
    mesh = routing.mesh;
    fields = routing.fields;
    stepsLeft = mesh.triangleCount();
  }

  /** Returns the corners, the ends of links, and its spot; or nothing if it knows no way. */
  public static List<Vec3> ahead(Routing routing, int slot) {
    Route route = routing.routeOf(slot);
    int mode = routing.agents.mode(slot);
    if (route == null || mode == MODE_STILL) {
      return List.of();
    }
    Itinerary itinerary = new Itinerary(routing, route);
    Spot end = routing.spotOf(slot);
    end = mode == MODE_WALKING ? itinerary.follow(end) : end;
    if (end != null) {
      int id = routing.idOf(slot);
      double x = routing.agents.aim(id, AIM_X);
      double z = routing.agents.aim(id, AIM_Z);
      itinerary.points.add(new Vec3(x, itinerary.at(routing.mesh.walk(end, x, z)).y(), z));
    }
    return itinerary.points;
  }

  /** Returns the root at the goal, unless a change of the level has cut the way there. */
  private @Nullable Spot follow(Spot start) {
    Spot from = start;
    while (stepsLeft-- > 0 && fields.covers(route, from.triangle())) {
      int root = fields.root(route, from.triangle());
      Spot end = new Spot(addCorners(from), fields.x(route, root), fields.z(route, root));
      Passage passage =
          routing.terrain.of(route.key().radius()).passage(fields.linkAt(route, root));
      if (!fields.covers(route, end.triangle())) {
        return null;
      }
      if (passage == null) {
        return fields.linkAt(route, root) == FieldReader.NO_LINK ? end : null;
      }
      points.add(at(passage.start()));
      points.add(at(passage.end()));
      from = passage.end();
    }
    return null;
  }

  /**
   * Nodes have no height, so each is matched with a vertex on the way. Returns the last triangle.
   */
  private int addCorners(Spot from) {
    int triangle = from.triangle();
    int node = fields.firstNode(route, triangle, from.x(), from.z());
    for (int exit = fields.exit(route, triangle);
        exit != FieldReader.NO_EXIT && stepsLeft-- > 0;
        exit = fields.exit(route, triangle)) {
      while (!fields.isRoot(route, node)
          && (fields.isAt(route, node, mesh.from(exit))
              || fields.isAt(route, node, mesh.to(exit)))) {
        int vertex = fields.isAt(route, node, mesh.from(exit)) ? mesh.from(exit) : mesh.to(exit);
        points.add(new Vec3(mesh.x(vertex), mesh.y(vertex), mesh.z(vertex)));
        node = fields.parent(route, node);
      }
      triangle = mesh.twin(exit) / 3;
    }
    return triangle;
  }

  private Vec3 at(Spot spot) {
    return new Vec3(spot.x(), mesh.heightAt(spot.triangle(), spot.x(), spot.z()), spot.z());
  }
}
