package dev.bustle.navigation.crowd.kernel;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.navigation.crowd.kernel.Frame.*;

import dev.bustle.bindings.Words;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/**
 * The direction in which an agent sets off along its route's tree of shortest paths. The twin of
 * {@code funnel.h}, which explains it. For one thread.
 */
public final class Funnel {
  /** One side of what the traveller can walk straight to. */
  static final class Bound {
    float x;
    float z;
    float distance;

    Bound along(float offsetX, float offsetZ) {
      distance = max(length(offsetX, offsetZ), TINY);
      float inverse = 1 / distance;
      x = offsetX * inverse;
      z = offsetZ * inverse;
      return this;
    }

    float cross(Bound other) {
      return x * other.z - z * other.x;
    }

    float dot(Bound other) {
      return x * other.x + z * other.z;
    }
  }

  static final class Corner {
    int node;
    int parent;
    boolean inner;
    float x;
    float z;
  }

  Corner left = new Corner();
  Corner right = new Corner();
  Bound way = new Bound();
  boolean seesRoot;
  boolean seesLink;
  boolean isFinal;

  private Corner next = new Corner();
  private Bound leftBound = new Bound();
  private Bound rightBound = new Bound();
  private Bound bound = new Bound();
  private final Bound portalLeft = new Bound();
  private final Bound portalRight = new Bound();
  private final Bound toSpot = new Bound();
  private float px;
  private float pz;
  private float radius;
  private float lane;
  private float mostSine;
  private int nodes;
  private int leftLink;
  private int rightLink;

  // Whether the lane has no bound on a side yet.
  private boolean leftOpen;
  private boolean rightOpen;

  /** Finds the way that the agent in a slot would set off if it were alone. */
  public void setOff(Frame f, int slot) {
    int aim = AGENT_AIMS * f.stride + f.ints.get(f.id + slot) * AIM_WORDS;
    int route = f.ints.get(f.route + slot) * ROUTE_WORDS;
    float x = f.floats.get(f.x + slot);
    float z = f.floats.get(f.z + slot);
    way = toSpot.along(f.floats.get(aim + AIM_X) - x, f.floats.get(aim + AIM_Z) - z);
    if (enter(f, route, f.ints.get(f.triangle + slot), x, z) && !atRoot()) {
      float r = f.floats.get(f.radius + slot);
      follow(f.shelfOf(route), r, 0, 0, f.floats.get(aim + AIM_X), f.floats.get(aim + AIM_Z));
    }
  }

  public float wayX() {
    return way.x;
  }

  public float wayZ() {
    return way.z;
  }

  /** Finds the ends of the portal ahead, and returns false if the route does not reach here. */
  boolean enter(Frame f, int route, int triangle, float x, float z) {
    Words shelf = f.shelfOf(route);
    IntBuffer fields = shelf.ints();
    int pages = f.routes.ints().get(route + ROUTE_PAGES);
    int page = Math.min(triangle >> PAGE_SHIFT, f.routes.ints().get(route + ROUTE_LAST_PAGE));
    int entry = pages + fields.get(pages + page) + 2 * (triangle & (PAGE_TRIANGLES - 1));
    leftLink = fields.get(entry);
    rightLink = fields.get(entry + 1);
    nodes = f.routes.ints().get(route + ROUTE_NODES);
    px = x;
    pz = z;
    cornerAt(shelf, leftLink, left);
    cornerAt(shelf, rightLink, right);
    return leftLink != 0;
  }

  boolean atRoot() {
    return left.node == right.node;
  }

  /** Returns whether an end of the portal ahead bounds nothing. */
  boolean hasOpenEnd() {
    return isOpen(leftLink) || isOpen(rightLink);
  }

  private static boolean isOpen(int link) {
    return (link & LINK_WIDTH_MASK) == LINK_OPEN;
  }

  void follow(Words shelf, float radius, float lane, float spread, float spotX, float spotZ) {
    this.radius = radius;
    this.lane = lane;
    mostSine = hasOpenEnd() ? LANE_MAX_SINE * 0.5f : LANE_MAX_SINE;
    tangent(left, leftLink, 0, portalLeft);
    tangent(right, rightLink, 0, portalRight);
    tangent(left, leftLink, spread, leftBound);
    tangent(right, rightLink, spread, rightBound);
    leftOpen = isOpen(leftLink);
    rightOpen = isOpen(rightLink);
    int openLeft = leftOpen ? left.node : 0;
    int openRight = rightOpen ? right.node : 0;
    boolean turnsRight = false;
    boolean hidden = false;

    for (int step = 0; step < FUNNEL_STEPS && left.node != right.node; step++) {
      boolean onLeft = left.node > right.node;
      Corner last = onLeft ? left : right;
      cornerAt(shelf, last.parent, next);
      float bend = last.x * next.z - last.z * next.x;
      if (onLeft ? bend > 0 && last.node != openLeft : bend < 0 && last.node != openRight) {
        turnsRight = !onLeft;
        hidden = true;
        break;
      }
      if (next.parent > 0) {
        turnsRight = has(last.parent, LINK_RIGHT);
        if (!next.inner || turnsRight != onLeft) {
          tangent(next, last.parent, spread, bound);
          tighten(turnsRight);
        }
      }
      if (onLeft) {
        left = next;
      } else {
        right = next;
      }
      next = last;
    }

    boolean clear = !hidden && left.node == right.node;
    seesRoot = clear && left.parent == 0;
    seesLink = clear && left.parent < 0;
    way = seesRoot ? toSpot.along(spotX - px, spotZ - pz) : turnsRight ? rightBound : leftBound;
    way = seesLink ? toSpot.along(left.x, left.z) : way;
    boolean inLane = confine(leftBound, rightBound, leftOpen, rightOpen);
    boolean inPortal = confine(portalLeft, portalRight, isOpen(leftLink), isOpen(rightLink));
    isFinal = seesRoot && inLane && inPortal;
  }

  /** Returns a bound that leaves the way as it is, and is never the nearer of two. */
  private Bound unbounded() {
    bound.x = way.x;
    bound.z = way.z;
    bound.distance = 1e12f;
    return bound;
  }

  private void tighten(boolean onRight) {
    Bound candidate = bound;
    if (onRight && (rightOpen || rightBound.cross(candidate) > 0)) {
      rightOpen = false;
      bound = rightBound;
      rightBound = candidate;
    } else if (!onRight && (leftOpen || leftBound.cross(candidate) < 0)) {
      leftOpen = false;
      bound = leftBound;
      leftBound = candidate;
    }
  }

  private void cornerAt(Words shelf, int link, Corner corner) {
    FloatBuffer fields = shelf.floats();
    corner.inner = !has(link, LINK_WIDTH_MASK & ~LINK_OPEN);
    corner.node = link >> LINK_NODE_SHIFT;
    int place = nodes + corner.node * NODE_WORDS;
    corner.x = fields.get(place + NODE_X) - px;
    corner.z = fields.get(place + NODE_Z) - pz;
    corner.parent = shelf.ints().get(place + NODE_PARENT);
  }

  private void tangent(Corner corner, int link, float spread, Bound out) {
    boolean onRight = has(link, LINK_RIGHT);
    float root = (link & LINK_WIDTH_MASK) * (1f / 16);
    float width = root * root;
    float margin = corner.inner ? 0 : max(min(width * 0.5f, radius * CORNER_MARGIN), radius);
    float lanes = min(max(width - 2 * margin, 0) * LANE_SHARE, spread);
    float circle = margin + (onRight ? 1 - lane : lane) * lanes;

    float distance = max(length(corner.x, corner.z), TINY);
    float inverse = 1 / distance;
    float sine = max(min(margin * inverse, 1), min(circle * inverse, mostSine));
    float cosine = sqrt(1 - sine * sine);
    float x = corner.x * inverse;
    float z = corner.z * inverse;
    sine = onRight ? sine : -sine;
    out.x = x * cosine - z * sine;
    out.z = x * sine + z * cosine;
    out.distance = distance * cosine;
  }

  /** Keeps the way if it lies between the bounds, or else takes the bound that is in its way. */
  private boolean confine(Bound leftmost, Bound rightmost, boolean noLeft, boolean noRight) {
    Bound onLeft = noLeft || (noRight && way.dot(leftmost) < 0) ? unbounded() : leftmost;
    Bound onRight = noRight || (noLeft && way.dot(rightmost) < 0) ? unbounded() : rightmost;
    if (onRight.cross(onLeft) < 0) {
      way = onLeft.distance < onRight.distance ? onLeft : onRight;
      return false;
    }
    if (onRight.cross(way) < 0 || way.cross(onLeft) < 0) {
      way = way.dot(onLeft) > way.dot(onRight) ? onLeft : onRight;
      return false;
    }
    return true;
  }
}
