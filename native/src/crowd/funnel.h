// The direction in which an agent sets off along its route's tree of shortest paths.
//
// From the two ends of the portal ahead, two chains of corners run towards the goal and meet. The
// shortest path is tangent to one of them, or makes for where they meet. Each corner is rounded on
// a circle: a small one for the body, widened by the agent's lane so that a group keeps its width.
// An inner corner, as on costly ground, is no obstacle and has no circle. An open end of the
// portal, as on uneven ground, bounds nothing.
#ifndef BUSTLE_CROWD_FUNNEL_H
#define BUSTLE_CROWD_FUNNEL_H

#include "crowd/fields.h"
#include "crowd/frame.h"

namespace bustle::BUSTLE_ISA {

struct Traveller {
  Planar position;
  Floats radius;
  Floats lane;    // 0 on the group's left, 1 on its right
  Floats spread;  // the width that the group's lanes may take
};

struct Corner {
  Ints node;
  Ints parent;
  Planar offset;  // from the traveller
};

// One side of what the traveller can walk straight to.
struct Bound {
  Planar direction;
  Floats distance;
};

HWY_INLINE Bound way_along(Planar offset) {
  const Floats distance = max(length(offset), TINY);
  return {offset * (1.0f / distance), distance};
}

HWY_INLINE Corner pick(Mask m, const Corner& yes, const Corner& no) {
  return {pick(m, yes.node, no.node), pick(m, yes.parent, no.parent),
          pick(m, yes.offset, no.offset)};
}

HWY_INLINE Bound pick(Mask m, const Bound& yes, const Bound& no) {
  return {pick(m, yes.direction, no.direction), pick(m, yes.distance, no.distance)};
}

HWY_INLINE Corner corner_at(const Fields& fields, Ints nodes, Ints link, Planar viewpoint) {
  const Ints node = shift_right<LINK_NODE_SHIFT>(link);
  const Records r = fields.gather_records(nodes + node * NODE_WORDS);
  return {node, r.word[NODE_PARENT], Planar{r.real(NODE_X), r.real(NODE_Z)} - viewpoint};
}

HWY_INLINE Mask is_inner(Ints link) { return ~has(link, LINK_WIDTH_MASK & ~LINK_OPEN); }
HWY_INLINE Mask is_open(Ints link) { return (link & LINK_WIDTH_MASK) == LINK_OPEN; }

HWY_INLINE Bound tangent(const Traveller& who, Planar offset, Ints link, Floats spread,
                         Floats most_sine) {
  const Mask right = has(link, LINK_RIGHT);
  const Floats root = to_floats(link & LINK_WIDTH_MASK) * (1.0f / 16.0f);
  const Floats width = root * root;
  const Floats margin =
      pick(is_inner(link), 0.0f, max(min(width * 0.5f, who.radius * CORNER_MARGIN), who.radius));
  const Floats lanes = min(max(width - 2.0f * margin, 0.0f) * LANE_SHARE, spread);
  const Floats circle = margin + pick(right, 1.0f - who.lane, who.lane) * lanes;

  const Floats distance = max(length(offset), TINY);
  const Floats inverse = 1.0f / distance;
  const Floats sine = max(min(margin * inverse, 1.0f), min(circle * inverse, most_sine));
  const Floats cosine = sqrt(1.0f - sine * sine);
  return {turned(offset * inverse, pick(right, sine, -sine), cosine), distance * cosine};
}

// What limits the way on each side. A side that is open has no limit yet.
struct Bounds {
  Bound left;
  Bound right;
  Mask left_open;
  Mask right_open;
};

// The wanted way if it lies between the bounds, or else the bound that is in its way.
HWY_INLINE Bound confine(const Bound& wanted, const Bounds& bounds, Mask& free) {
  // Against an open side a bound may be more than half a turn away, where sides look swapped.
  const Mask no_left = bounds.left_open |
                       (bounds.right_open & (dot(wanted.direction, bounds.left.direction) < 0.0f));
  const Mask no_right = bounds.right_open |
                        (bounds.left_open & (dot(wanted.direction, bounds.right.direction) < 0.0f));
  const Bound left = pick(no_left, Bound{wanted.direction, 1e12f}, bounds.left);
  const Bound right = pick(no_right, Bound{wanted.direction, 1e12f}, bounds.right);
  const Mask crossed = cross(right.direction, left.direction) < 0.0f;
  free = ~(crossed | (cross(right.direction, wanted.direction) < 0.0f) |
           (cross(wanted.direction, left.direction) < 0.0f));
  const Mask leans_left =
      dot(wanted.direction, left.direction) > dot(wanted.direction, right.direction);
  const Mask take_left = (crossed & (left.distance < right.distance)) | (~crossed & leans_left);
  return pick(free, wanted, pick(take_left, left, right));
}

struct Course {
  Bound way;
  Planar root;     // the offset of the tree's root, where it is seen
  Mask sees_root;  // no corner hides it, and it ends the route
  Mask sees_link;  // no corner hides it, and a link starts there
  Mask final;      // the way leads straight to the traveller's own spot
};

HWY_INLINE Course funnel(const Fields& fields, Ints nodes, const Traveller& who, Ints left_link,
                         Ints right_link, Corner left, Corner right, const Bound& to_spot,
                         Mask active) {
  // With no wall to hold it, a wide swing could carry an agent onto a route that leads back.
  const Floats sine =
      pick(is_open(left_link) | is_open(right_link), Floats(LANE_MAX_SINE * 0.5f), LANE_MAX_SINE);
  const Bounds portal = {tangent(who, left.offset, left_link, 0.0f, sine),
                         tangent(who, right.offset, right_link, 0.0f, sine), is_open(left_link),
                         is_open(right_link)};
  Bounds lane = {tangent(who, left.offset, left_link, who.spread, sine),
                 tangent(who, right.offset, right_link, who.spread, sine), portal.left_open,
                 portal.right_open};
  const Ints open_left = pick(portal.left_open, left.node, 0);
  const Ints open_right = pick(portal.right_open, right.node, 0);
  Ints turns_right = 0;
  Mask hidden = active & ~active;

  for (int step = 0; step < FUNNEL_STEPS && any(active); ++step) {
    // Parents have lower numbers, so advancing the higher one finds where the chains meet.
    const Mask on_left = left.node > right.node;
    const Corner last = pick(on_left, left, right);
    const Corner next = corner_at(fields, nodes, last.parent, who.position);
    const Floats bend = cross(last.offset, next.offset);
    const Mask behind = active & (last.node != pick(on_left, open_left, open_right)) &
                        (pick(on_left, bend, -bend) > 0.0f);
    turns_right = pick(behind, bits_if(~on_left, LINK_RIGHT), turns_right);
    hidden = hidden | behind;
    active = active & ~behind;

    const Mask rounded = active & (next.parent > 0);
    const Mask passed_right = has(last.parent, LINK_RIGHT);
    const Bound bound = tangent(who, next.offset, last.parent, who.spread, sine);
    // An inner corner that one chain passes on the other's side lies within the funnel.
    const Mask bounds = rounded & ~(is_inner(last.parent) & ~(passed_right ^ on_left));
    const Mask on_the_left = bounds & ~passed_right;
    const Mask on_the_right = bounds & passed_right;
    lane.left =
        pick(on_the_left & (lane.left_open | (cross(lane.left.direction, bound.direction) < 0.0f)),
             bound, lane.left);
    lane.right = pick(
        on_the_right & (lane.right_open | (cross(lane.right.direction, bound.direction) > 0.0f)),
        bound, lane.right);
    lane.left_open = lane.left_open & ~on_the_left;
    lane.right_open = lane.right_open & ~on_the_right;
    turns_right = pick(rounded, last.parent & LINK_RIGHT, turns_right);
    left = pick(active & on_left, next, left);
    right = pick(active & ~on_left, next, right);
    active = active & (left.node != right.node);
  }

  const Mask clear = ~hidden & (left.node == right.node);
  const Mask sees_root = clear & (left.parent == 0);
  const Mask sees_link = clear & (left.parent < 0);
  Bound wanted = pick(sees_root, to_spot, pick(turns_right != 0, lane.right, lane.left));
  if (HWY_UNLIKELY(any(sees_link))) wanted = pick(sees_link, way_along(left.offset), wanted);
  Mask in_lane;
  Mask in_portal;
  const Bound way = confine(confine(wanted, lane, in_lane), portal, in_portal);
  return {way, left.offset, sees_root, sees_link, sees_root & in_lane & in_portal};
}

}  // namespace bustle::BUSTLE_ISA

#endif
