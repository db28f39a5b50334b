package dev.bustle.navigation.crowd.kernel;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.navigation.crowd.kernel.Frame.*;

import java.nio.FloatBuffer;

/**
 * What an agent near its goal asks: whether it is inside the area, and whether it sees its spot.
 * The twin of {@code goal_tests.h}.
 */
final class GoalTests {
  private GoalTests() {}

  static float outsideBox(Frame f, int route, float px, float pz) {
    FloatBuffer routes = f.routes.floats();
    return max(
        max(routes.get(route + ROUTE_MIN_X) - px, px - routes.get(route + ROUTE_MAX_X)),
        max(routes.get(route + ROUTE_MIN_Z) - pz, pz - routes.get(route + ROUTE_MAX_Z)));
  }

  static boolean insideOutline(Frame f, int route, int corners, float px, float pz) {
    FloatBuffer fields = f.shelfOf(route).floats();
    int place = f.routes.ints().get(route + ROUTE_OUTLINE);
    float ax = fields.get(place) - px;
    float az = fields.get(place + 1) - pz;
    boolean inside = false;
    for (int corner = 0; corner < corners; corner++) {
      place += 2;
      float bx = fields.get(place) - px;
      float bz = fields.get(place + 1) - pz;
      boolean rises = bz > 0;
      inside ^= (az > 0) != rises && rises == (ax * bz - az * bx > 0);
      ax = bx;
      az = bz;
    }
    return inside;
  }

  static boolean inSight(
      Frame f, int triangle, float px, float pz, float endX, float endZ, float radius) {
    FloatBuffer widths = f.source.table(TABLE_WIDTHS).floats();
    for (int step = 0; step < SIGHT_STEPS; step++) {
      int record = triangle * TRIANGLE_WORDS;
      float first = 2;
      int exit = -1;
      for (int edge = 0; edge < 3; edge++) {
        float atEnd = f.insideEdge(record, edge, endX, endZ);
        if (atEnd < 0) {
          float atStart = max(f.insideEdge(record, edge, px, pz), 0);
          float when = atStart / max(atStart - atEnd, TINY);
          if (when < first) {
            first = when;
            exit = edge;
          }
        }
      }
      if (exit < 0 || widths.get(triangle * 3 + exit) < radius * 2) {
        return exit < 0;
      }
      triangle = f.triangles.ints().get(record + EDGE_WORDS * exit + EDGE_NEXT);
    }
    return false;
  }
}
