package dev.bustle.navigation;

/** How agents choose the point that they head for on their route. */
public enum Waypoints {
  /** A lone walker takes a near-shortest line, and a group keeps its width round corners. */
  ADAPTIVE,
  /**
   * An agent heads for its own projection on the next portal, or for the portal's farther end when
   * that misses. A group keeps its width, but routes wander on thin triangles.
   */
  PROJECTED,
  /**
   * A portal has a slot for each diameter of its length. An agent reserves the nearest free one,
   * heads for it, and frees it on passing. Reserving is serial, so large crowds are slower.
   */
  SLOTS,
  /** Everyone takes the shortest line, as a plain funnel does, and so queues at inner corners. */
  CORNERS
}
