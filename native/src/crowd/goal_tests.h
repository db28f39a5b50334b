// What an agent near its goal asks: whether it is inside the area, and whether it sees its spot.
#ifndef BUSTLE_CROWD_GOAL_TESTS_H
#define BUSTLE_CROWD_GOAL_TESTS_H

#include "crowd/frame.h"

namespace bustle::BUSTLE_ISA {

// How far outside the box round the goal a point is, on the axis where it is farther.
HWY_INLINE Floats outside_box(const Frame& f, Ints route, Planar p) {
  return max(max(f.route(ROUTE_MIN_X).gather(route) - p.x, p.x - f.route(ROUTE_MAX_X).gather(route)),
             max(f.route(ROUTE_MIN_Z).gather(route) - p.z, p.z - f.route(ROUTE_MAX_Z).gather(route)));
}

// The even-odd rule.
HWY_INLINE Mask inside_outline(const Frame& f, Ints route, Ints corners, Planar p, Mask active) {
  const Words fields = f.table(TABLE_FIELDS);
  const int32_t most = fields.clamp(largest(pick(active, corners, 0)));
  Ints place = f.route(ROUTE_OUTLINE).gather_ints(route);
  Planar a = Planar{fields.gather(place), fields.gather(place + 1)} - p;
  Mask inside = active & ~active;
  for (int32_t corner = 0; corner < most; ++corner) {
    place = place + 2;
    const Planar b = Planar{fields.gather(place), fields.gather(place + 1)} - p;
    const Mask rises = b.z > 0.0f;
    const Mask straddles = (a.z > 0.0f) ^ rises;
    inside = inside ^ (active & (corners > corner) & straddles & ~(rises ^ (cross(a, b) > 0.0f)));
    a = b;
  }
  return inside;
}

// Walks the mesh along a line, through portals that the body fits.
HWY_INLINE Mask in_sight(const Frame& f, Ints triangle, Planar start, Planar end, Floats radius,
                         Mask active) {
  Mask reached = active & ~active;
  for (int step = 0; step < SIGHT_STEPS && any(active); ++step) {
    const Ints record = triangle * TRIANGLE_WORDS;
    Floats first = 2.0f;
    Ints exit = -1;
    for (int edge = 0; edge < 3; ++edge) {
      const Floats at_start = max(f.inside_edge(record, edge, start), 0.0f);
      const Floats at_end = f.inside_edge(record, edge, end);
      const Floats when = at_start / max(at_start - at_end, TINY);
      const Mask sooner = (at_end < 0.0f) & (when < first);
      first = pick(sooner, when, first);
      exit = pick(sooner, Ints(edge), exit);
    }
    reached = reached | (active & (exit < 0));
    const Floats width = f.table(TABLE_WIDTHS).gather(triangle * 3 + exit);
    active = active & (exit > -1) & ~(width < radius * 2.0f);
    triangle = f.table(TABLE_TRIANGLES).gather_ints(record + TRIANGLE_NEXT + exit);
  }
  return reached;
}

}  // namespace bustle::BUSTLE_ISA

#endif
