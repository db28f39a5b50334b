package dev.bustle.navigation.crowd.kernel;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.navigation.crowd.kernel.Frame.*;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/**
 * Waypoint projection: where each agent heads next, and whether it has reached its goal. The twin
 * of {@code waypoints.cpp}. For one thread.
 */
final class Waypoints {
  private final Funnel funnel = new Funnel();
  private final Funnel.Bound portal = new Funnel.Bound();
  private float offsetX;
  private float offsetZ;

  int run(Frame f, int from, int to) {
    int phase = f.source.integer(FRAME_PHASE);
    int lost = 0;
    for (int i = from; i < to; i++) {
      if (isDue(f, i, phase) && renew(f, i)) {
        lost++;
      }
    }
    for (int i = from; i < to; i++) {
      declareIntent(f, i);
    }
    return lost;
  }

  private void onPortal(
      Frame f, Funnel.Corner left, Funnel.Corner right, float radius, float lane) {
    portal.along(right.x - left.x, right.z - left.z);
    float margin = min(radius * CORNER_MARGIN, portal.distance * 0.5f);
    float foot = -(left.x * portal.x + left.z * portal.z);
    float last = portal.distance - margin;
    float along = foot < 0 ? last : foot > portal.distance ? margin : min(max(foot, margin), last);
    along = has(f.flags, FLAG_SLOTS) ? margin + (last - margin) * lane : along;
    float beyond = radius * WAYPOINT_REACHED;
    offsetX = left.x + portal.x * along - portal.z * beyond;
    offsetZ = left.z + portal.z * along + portal.x * beyond;
  }

  private static boolean enteredArea(Frame f, int i, int route, int corners, float px, float pz) {
    if (f.layered) {
      float y = f.floats.get(f.seenY + i);
      FloatBuffer routes = f.routes.floats();
      if (!(y > routes.get(route + ROUTE_MIN_Y) && y < routes.get(route + ROUTE_MAX_Y))) {
        return false;
      }
    }
    return GoalTests.insideOutline(f, route, corners, px, pz);
  }

  /** Returns whether the agent is lost. */
  private boolean renew(Frame f, int i) {
    FloatBuffer floats = f.floats;
    IntBuffer ints = f.ints;
    FloatBuffer routes = f.routes.floats();
    int aim = AGENT_AIMS * f.stride + ints.get(f.id + i) * AIM_WORDS;
    int route = ints.get(f.route + i) * ROUTE_WORDS;
    int triangle = ints.get(f.triangle + i);
    float spotX = floats.get(aim + AIM_X);
    float spotZ = floats.get(aim + AIM_Z);
    float px = floats.get(f.seenX + i);
    float pz = floats.get(f.seenZ + i);
    float radius = floats.get(f.radius + i);

    boolean lost = !funnel.enter(f, route, triangle, px, pz);
    boolean isFinal = false;
    boolean seesRoot = !lost && funnel.left.parent == 0;
    boolean seesLink = !lost && funnel.left.parent < 0;
    if (lost) {
      offsetX = 0;
      offsetZ = 0;
    } else if (funnel.atRoot()) {
      offsetX = funnel.left.x;
      offsetZ = funnel.left.z;
      isFinal = seesRoot && GoalTests.inSight(f, triangle, px, pz, spotX, spotZ, radius);
    } else {
      float lane = floats.get(aim + AIM_LANE);
      boolean byPortal = f.portals && !funnel.left.inner && !funnel.right.inner;
      if (byPortal) {
        onPortal(f, funnel.left, funnel.right, radius, lane);
      }
      float spread = has(f.flags, FLAG_CORNERS) ? 0 : routes.get(route + ROUTE_SPREAD);
      funnel.follow(f.shelfOf(route), radius, lane, spread, spotX, spotZ);
      seesRoot = funnel.seesRoot;
      seesLink = funnel.seesLink;
      if (!byPortal) {
        float reach = max(funnel.way.distance + radius * WAYPOINT_REACHED, radius * WAYPOINT_MIN);
        offsetX = funnel.way.x * reach;
        offsetZ = funnel.way.z * reach;
        isFinal = funnel.isFinal;
        if (isFinal && funnel.hasOpenEnd()) {
          offsetX = funnel.left.x;
          offsetZ = funnel.left.z;
          isFinal = GoalTests.inSight(f, triangle, px, pz, spotX, spotZ, radius);
        }
      }
    }

    int state = ints.get(f.state + i) & ~(STATE_DUE | STATE_LOST | STATE_FINAL);
    state |= f.routes.ints().get(route + ROUTE_PACKS) & STATE_PACKS;
    float toRoot = funnel.left.x * funnel.left.x + funnel.left.z * funnel.left.z;
    float near = radius * AREA_NEAR;
    boolean waits = lost;
    if (seesLink) {
      float reach = radius * LINK_REACHED;
      state |= toRoot < near * near ? STATE_DUE : 0;
      waits = toRoot < reach * reach;
    }
    int corners = f.routes.ints().get(route + ROUTE_CORNERS);
    if (corners > 0) {
      float outside = GoalTests.outsideBox(f, route, px, pz);
      state |= outside < near ? STATE_DUE : 0;
      if (outside <= 0 && enteredArea(f, i, route, corners, px, pz)) {
        state = arrive(state, MODE_CLOSING);
        isFinal = true;
        waits = false;
      }
    } else if (seesRoot) {
      float zone = routes.get(route + ROUTE_ZONE);
      if (toRoot < zone * zone) {
        state = withMode(state, MODE_CLOSING);
        isFinal = true;
      }
    }
    ints.put(
        f.state + i, state | (isFinal ? STATE_FINAL : 0) | (waits ? STATE_LOST | STATE_DUE : 0));
    floats.put(f.waypointX + i, isFinal ? spotX : px + offsetX);
    floats.put(f.waypointZ + i, isFinal ? spotZ : pz + offsetZ);
    return waits;
  }

  private static boolean isDue(Frame f, int i, int phase) {
    int state = f.ints.get(f.state + i);
    if ((state & (MODE_MASK | STATE_CROSSING)) != MODE_WALKING) {
      return false;
    }
    int turn = (((f.ints.get(f.id + i) * 157) & 255) * WAYPOINT_PERIOD) >> 8;
    float dx = f.floats.get(f.waypointX + i) - f.floats.get(f.seenX + i);
    float dz = f.floats.get(f.waypointZ + i) - f.floats.get(f.seenZ + i);
    float reached = f.floats.get(f.radius + i) * WAYPOINT_REACHED;
    return has(state, STATE_DUE) || turn == phase || dx * dx + dz * dz < reached * reached;
  }

  private static void declareIntent(Frame f, int i) {
    FloatBuffer floats = f.floats;
    int state = f.ints.get(f.state + i);
    int mode = state & MODE_MASK;
    float top = floats.get(f.topSpeed + i);
    boolean fixed = top == 0 || has(state, STATE_CROSSING);
    boolean driven = has(state, STATE_DRIVEN);
    int intent = fixed ? INTENT_FIXED | INTENT_STILL : INTENT_STILL;
    if (mode == MODE_WALKING || mode == MODE_CLOSING || driven) {
      float dx = floats.get(f.waypointX + i) - (driven ? 0 : floats.get(f.seenX + i));
      float dz = floats.get(f.waypointZ + i) - (driven ? 0 : floats.get(f.seenZ + i));
      float distance = max(length(dx, dz), TINY);
      float tolerance = floats.get(f.radius + i) * (has(state, STATE_PACKS) ? 1 : SPOT_REACHED);
      if (distance < tolerance && has(state, STATE_FINAL)) {
        f.ints.put(f.state + i, arrive(state, MODE_STILL));
      } else if (!fixed && !has(state, STATE_LOST)) {
        float inverse = 1 / distance;
        int x = (int) (dx * inverse * INTENT_ONE);
        int z = (int) (dz * inverse * INTENT_ONE);
        float wanted = driven ? min(distance, top) : top;
        int speed = Math.max((Float.floatToRawIntBits(wanted) - (120 << 23)) >> 19, 0);
        int rank = ((f.ints.get(f.route + i) + f.rankShift) << 8) & INTENT_RANK;
        intent = (x << 22) | ((z & 0x3FF) << 12) | rank | (Math.min(speed, 255) & INTENT_SPEED);
      }
    }
    // The twins read neighbours from the columns, so they have no use for the BODY records.
    f.ints.put(f.intent + i, intent);
  }
}
