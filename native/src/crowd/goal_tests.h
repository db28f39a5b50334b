// What an agent near its goal asks: whether it is inside the area, and whether it sees its spot.
#ifndef BUSTLE_CROWD_GOAL_TESTS_H
#define BUSTLE_CROWD_GOAL_TESTS_H

#include "crowd/fields.h"
#include "crowd/frame.h"

namespace bustle::BUSTLE_ISA {

// How far outside the box round the goal a point is, on the axis where it is farther.
HWY_INLINE Floats outside_box(const Frame& f, Ints route, Planar p) {
  const Records box = f.routes.gather_records(route + ROUTE_MIN_X);
  return max(max(box.real(0) - p.x, p.x - box.real(2)), max(box.real(1) - p.z, p.z - box.real(3)));
}

// The even-odd rule.
HWY_INLINE Mask inside_outline(const Frame& f, const Fields& fields, Ints route, Ints corners,
                               Planar p, Mask active) {
  const int32_t most = largest(min(pick(active, corners, 0), OUTLINE_STEPS));
  const Ints first = f.routes.gather_ints(route + ROUTE_OUTLINE);
  Mask inside = active & ~active;
  for (int32_t corner = 0; corner < most; ++corner) {
    const Records side = fields.gather_records(first + 2 * corner);
    const Planar a = Planar{side.real(0), side.real(1)} - p;
    const Planar b = Planar{side.real(2), side.real(3)} - p;
    const Mask rises = b.z > 0.0f;
    const Mask straddles = (a.z > 0.0f) ^ rises;
    inside = inside ^ (active & (corners > corner) & straddles & ~(rises ^ (cross(a, b) > 0.0f)));
  }
  return inside;
}

// Walks the mesh along a line, through portals that the body fits.
HWY_INLINE Mask in_sight(const Frame& f, Ints triangle, Planar start, Planar end, Floats radius,
                         Mask active) {
  Mask reached = active & ~active;
  for (int step = 0; step < SIGHT_STEPS && any(active); ++step) {
    Floats first = 2.0f;
    Ints exit = -1;
    Ints next = -1;
    for (int edge = 0; edge < 3; ++edge) {
      const Records line = f.edge_of(triangle, edge);
      const Floats at_start = max(plane_at(line, start), 0.0f);
      const Floats at_end = plane_at(line, end);
      const Floats when = at_start / max(at_start - at_end, TINY);
      const Mask sooner = (at_end < 0.0f) & (when < first);
      first = pick(sooner, when, first);
      exit = pick(sooner, Ints(edge), exit);
      next = pick(sooner, line.word[EDGE_NEXT], next);
    }
    reached = reached | (active & (exit < 0));
    const Floats width = f.table(TABLE_WIDTHS).gather(triangle * 3 + exit);
    active = active & (exit > -1) & ~(width < radius * 2.0f);
    triangle = next;
  }
  return reached;
}

}  // namespace bustle::BUSTLE_ISA

#endif
