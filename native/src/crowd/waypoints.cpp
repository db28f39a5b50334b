// Waypoint projection: where each agent heads next, and whether it has reached its goal.
#include "crowd/frame.h"
#include "crowd/funnel.h"
#include "crowd/goal_tests.h"

namespace bustle::BUSTLE_ISA {
namespace {

// The agent's slot on the portal, or its own projection or, where that misses, the portal's farther
// end. The waypoint lies just beyond, so that the agent crosses.
HWY_INLINE Planar on_portal(const Frame& f, Planar left, Planar right, const Traveller& who) {
  const Bound portal = way_along(right - left);
  const Floats margin = min(who.radius * CORNER_MARGIN, portal.distance * 0.5f);
  const Floats foot = -dot(left, portal.direction);
  const Floats last = portal.distance - margin;
  const Floats within = min(max(foot, margin), last);
  const Floats along = f.flag(FLAG_SLOTS)
                           ? margin + (last - margin) * who.lane
                           : pick(foot < 0.0f, last, pick(foot > portal.distance, margin, within));
  const Planar beyond = {-portal.direction.z, portal.direction.x};
  return left + portal.direction * along + beyond * (who.radius * WAYPOINT_REACHED);
}

HWY_INLINE Mask entered_area(const Frame& f, const Fields& fields, Ints slot, Ints route,
                             Ints corners, Planar p, Mask in_box) {
  if (f.flag(FLAG_LAYERED)) {
    const Floats y = f.seen_y.gather(slot);
    in_box = in_box & (y > f.routes.gather(route + ROUTE_MIN_Y)) &
             (y < f.routes.gather(route + ROUTE_MAX_Y));
  }
  return any(in_box) ? inside_outline(f, fields, route, corners, p, in_box) : in_box;
}

// Returns the agents that are lost.
HWY_INLINE Mask renew(const Frame& f, Ints slot) {
  const Records aim =
      f.column(AGENT_AIMS, AIM_WORDS).gather_records(f.bank(BANK_ID).gather_ints(slot) * AIM_WORDS);
  const Ints route = f.bank(BANK_ROUTE).gather_ints(slot) * ROUTE_WORDS;
  const Records header = f.routes.gather_records(route);
  const Records group = f.routes.gather_records(route + ROUTE_SHELF);
  const Fields fields(f, group.word[0]);
  const Ints triangle = f.triangle.gather_ints(slot);
  const Planar spot = {aim.real(AIM_X), aim.real(AIM_Z)};
  const Traveller who = {f.seen.gather(slot), f.radius.gather(slot), aim.real(AIM_LANE),
                         f.flag(FLAG_CORNERS) ? 0.0f : header.real(ROUTE_SPREAD)};

  const Ints pages = header.word[ROUTE_PAGES];
  const Ints nodes = header.word[ROUTE_NODES];
  const Ints page =
      min(shift_right<PAGE_SHIFT>(triangle), group.word[ROUTE_LAST_PAGE - ROUTE_SHELF]);
  const Records entry = fields.gather_records(pages + fields.gather_records(pages + page).word[0] +
                                              shift_left<1>(triangle & (PAGE_TRIANGLES - 1)));
  const Ints left_link = entry.word[0];
  const Ints right_link = entry.word[1];
  const Corner left = corner_at(fields, nodes, left_link, who.position);
  const Corner right = corner_at(fields, nodes, right_link, who.position);
  const Mask lost = left_link == 0;
  const Mask at_root = ~lost & (left.node == right.node);

  const Course course = funnel(fields, nodes, who, left_link, right_link, left, right,
                               way_along(spot - who.position), ~lost & ~at_root);
  Planar offset = course.way.direction * max(course.way.distance + who.radius * WAYPOINT_REACHED,
                                             who.radius * WAYPOINT_MIN);
  Mask final = course.final & ~lost & ~at_root;
  if (f.flag(FLAG_PORTALS)) {
    const Mask by_portal = ~is_inner(left_link) & ~is_inner(right_link);
    offset = pick(by_portal, on_portal(f, left.offset, right.offset, who), offset);
    final = final & ~by_portal;
  }
  // Here no corner of the route stands between the agent and the root, but one may hide its spot.
  const Mask unsure = at_root | (final & (is_open(left_link) | is_open(right_link)));
  if (any(unsure)) {
    offset = pick(unsure, course.root, offset);
    final = (final & ~unsure) |
            in_sight(f, triangle, who.position, spot, who.radius, unsure & course.sees_root);
  }

  const Ints corners = header.word[ROUTE_CORNERS];
  const Floats outside = outside_box(f, route, who.position);
  const Floats zone = group.real(ROUTE_ZONE - ROUTE_SHELF);
  const Mask is_area = corners > 0;
  const Mask entered =
      entered_area(f, fields, slot, route, corners, who.position, is_area & ~(outside > 0.0f));
  const Floats to_root = dot(course.root, course.root);
  const Mask closes = ~is_area & ~lost & course.sees_root & (to_root < zone * zone);
  final = final | entered | closes;
  const Floats near = who.radius * AREA_NEAR;
  const Floats reach = who.radius * float{LINK_REACHED};
  const Mask nears = (is_area & (outside < near)) | (course.sees_link & (to_root < near * near));
  const Mask waits = ~entered & (lost | (course.sees_link & (to_root < reach * reach)));

  Ints state = f.state.gather_ints(slot) & ~(STATE_DUE | STATE_LOST | STATE_FINAL);
  state = state | (group.word[ROUTE_PACKS - ROUTE_SHELF] & STATE_PACKS) |
          bits_if(final, STATE_FINAL) | bits_if(waits, STATE_LOST | STATE_DUE) |
          bits_if(nears, STATE_DUE);
  state = pick(closes, with_mode(state, MODE_CLOSING), state);
  f.state.scatter(slot, pick(entered, arrive(state, MODE_CLOSING), state));
  f.waypoint.scatter(slot,
                     pick(final, spot, who.position + pick(lost, Planar{0.0f, 0.0f}, offset)));
  return waits;
}

HWY_INLINE Mask is_due(const Frame& f, int32_t i) {
  const Ints state = f.state.ints(i);
  const Planar offset = f.waypoint.load(i) - f.seen.load(i);
  const Floats reached = f.radius.floats(i) * WAYPOINT_REACHED;
  // Agents take their turns in a scrambled order of ids, so that a crowd never turns as one.
  const Ints turn = shift_right<8>(((f.bank(BANK_ID).ints(i) * 157) & 255) * WAYPOINT_PERIOD);
  const Mask walks = (state & (MODE_MASK | STATE_CROSSING)) == MODE_WALKING;
  return walks & (has(state, STATE_DUE) | (turn == f.integer(FRAME_PHASE)) |
                  (dot(offset, offset) < reached * reached));
}

HWY_INLINE void declare_intent(const Frame& f, int32_t i) {
  Ints state = f.state.ints(i);
  const Mask driven = has(state, STATE_DRIVEN);
  const Planar waypoint = f.waypoint.load(i);
  const Bound way = way_along(pick(driven, waypoint, waypoint - f.seen.load(i)));
  const Floats tolerance =
      f.radius.floats(i) * pick(has(state, STATE_PACKS), Floats(1.0f), SPOT_REACHED);
  const Mask under_way = in_mode(state, MODE_WALKING) | in_mode(state, MODE_CLOSING);
  const Mask on_spot = under_way & has(state, STATE_FINAL) & (way.distance < tolerance);
  state = pick(on_spot, arrive(state, MODE_STILL), state);
  f.state.store(i, state);

  const Floats top = f.top_speed.floats(i);
  const Mask fixed = (top == 0.0f) | has(state, STATE_CROSSING);
  const Mask still = ~(under_way | driven) | on_spot | fixed | has(state, STATE_LOST);
  const Planar fractions = way.direction * float{INTENT_ONE};
  const Floats wanted = pick(driven, min(way.distance, top), top);
  const Ints speed = max(shift_right<19>(as_ints(wanted) - (120 << 23)), 0);
  const Ints rank = f.bank(BANK_ROUTE).ints(i) + f.integer(FRAME_RANK_SHIFT);
  const Ints packed = shift_left<22>(truncate(fractions.x)) |
                      shift_left<12>(truncate(fractions.z) & 0x3FF) |
                      (shift_left<8>(rank) & INTENT_RANK) | (min(speed, 255) & INTENT_SPEED);
  const Ints intent = pick(still, bits_if(fixed, INTENT_FIXED) | INTENT_STILL, packed);
  f.intent.store(i, intent);
  f.marks.store(i, f.mark_of(f.seen.load(i)));
  f.bodies.store_records(i * BODY_WORDS,
                         {{f.seen.x.ints(i), f.seen.z.ints(i), f.radius.ints(i), intent}});
}

}  // namespace

int32_t waypoints(const int64_t* words, int32_t* scratch, int32_t from, int32_t to) {
  const Frame f(words, scratch);
  Worklist<CROWD_BATCH> due;
  for (int32_t i = from; i < to; i += kLanes) {
    due.add(is_due(f, i) & (counting_from(i) < to), i);
  }
  int32_t lost = 0;
  due.for_each([&](Ints slot, Mask live) { lost += count(live & renew(f, slot)); });
  for (int32_t i = from; i < to; i += kLanes) declare_intent(f, i);
  return lost;
}

}  // namespace bustle::BUSTLE_ISA
