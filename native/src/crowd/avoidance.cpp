// Avoidance: each agent follows or steers round the nearest agent in its vision box.
#include "crowd/frame.h"
#include "crowd/limits.h"

namespace bustle::BUSTLE_ISA {
namespace {

// Rounds off what would otherwise decay into denormal numbers, which are very slow.
HWY_INLINE Planar rounded(Planar a) { return {(a.x + 4.0f) - 4.0f, (a.z + 4.0f) - 4.0f}; }

HWY_INLINE Ints group_of(const Frame& f, Ints route) {
  return f.routes.gather_ints(route * ROUTE_WORDS + ROUTE_GROUP);
}

template <bool kHabits>
HWY_INLINE void steer(const Frame& f, int32_t i, int32_t row) {
  const Ints intent = f.intent.ints(i);
  const Mask moving = ~has(intent, INTENT_STILL);
  const Planar wish = direction_of(intent);
  const Planar position = f.seen.load(i);
  const Floats radius = f.radius.floats(i);
  const Floats top = f.top_speed.floats(i);
  const Floats pace = f.pace(radius, top);
  Ints state = f.state.ints(i);
  const Mask driven = has(state, STATE_DRIVEN);
  Floats extent = 0.0f;
  if (any(has(state, STATE_DRIVEN | STATE_FINAL))) {
    const Planar waypoint = f.waypoint.load(i);
    extent = length(pick(driven, waypoint, waypoint - position));
  }
  const Floats to_spot = pick(has(state, STATE_FINAL), extent, 1e12f);

  const Ints ahead = f.scratch(SCRATCH_AHEAD).ints(row);
  const Ints other = pick(ahead > -1, ahead, counting_from(i));
  const Body body = f.body(other);
  const Ints other_intent = body.intent;
  const Planar other_wish = direction_of(other_intent);
  const Planar offset = body.position - position;
  const Floats radii = radius + body.radius;
  const Floats distance = max(length(offset), TINY);
  const Floats inverse = 1.0f / distance;
  const Planar towards = offset * inverse;
  const Floats gap = distance - radii;
  Mask sees = moving & (ahead > -1) & (gap < radius * f.real(FRAME_VISION_GAP));
  Records habits;
  if constexpr (kHabits) {
    habits = f.habits_of(counting_from(i));
    const Mask outranks = habits.real(HABIT_PRIORITY) > f.habits_of(other).real(HABIT_PRIORITY);
    sees = sees & (has(other_intent, INTENT_FIXED) | ~outranks);
  }
  const Mask same_way = dot(wish, other_wish) > SAME_WAY;
  const Mask follows = same_way & ~((other_intent & INTENT_SPEED) < (intent & INTENT_SPEED));
  const Mask stander = (other_intent & (INTENT_STILL | INTENT_FIXED)) == INTENT_STILL;
  const Ints timer = shift_right<STATE_DETOUR_SHIFT>(state) & TIMER_FULL;
  const Mask passes = sees & ~follows & ~(to_spot < gap + radius) & ~(stander & (timer > 0));

  // The side of an immovable agent is kept for a while, so that a row of them is rounded as one.
  const Mask detours = passes & has(other_intent, INTENT_FIXED);
  const Mask keeps_side = detours & (timer > 0);
  const Mask prefers_left = cross(towards, pick(same_way, wish, wish - other_wish)) > 0.0f;
  const Mask left = (keeps_side & ~has(state, STATE_RIGHT)) | (~keeps_side & prefers_left);
  const Ints next_timer =
      pick(detours, Ints(TIMER_FULL), max(timer - truncate(pace * TIMER_PER_PACE) - 1, 0));
  state = pick(detours, (state & ~STATE_RIGHT) | bits_if(~left, STATE_RIGHT), state);
  f.state.store(i, (state & ~(TIMER_FULL << STATE_DETOUR_SHIFT)) |
                       shift_left<STATE_DETOUR_SHIFT>(next_timer));

  const Floats sine = min((radii + radius * PASSING_GAP) * inverse, 1.0f);
  const Planar tangent = turned(towards, pick(left, sine, -sine), sqrt(1.0f - sine * sine));
  const Floats urgency =
      pick(detours, 1.0f, min(max(1.0f - gap / (radius * STEERING_GAP), 0.0f), 1.0f));
  Planar way = pick(passes, unit(wish + (tangent - wish) * urgency), wish);

  const Planar faced = f.heading.load(i);
  way = pick(dot(faced, way) < -0.95f, Planar{faced.z, -faced.x}, way);
  // Beside its spot an agent faces it at once, or it would circle it.
  const Mask lands = ~passes & (to_spot < radius * 2.0f);
  Planar heading = unit(pick(lands, wish, faced + (way - faced) * (pace * TURN_PER_PACE)));
  if constexpr (kHabits) heading = limit_turn(faced, heading, habits.real(HABIT_TURN_RATE), f.dt);
  heading = pick(moving, rounded(heading), faced);
  f.heading.store(i, heading);

  const Floats slack = pick(same_way, Floats(f.real(FRAME_FOLLOWING_SLACK)), ONCOMING_SLACK);
  const Floats room = max(gap + radius * slack, 0.0f);
  const Floats farthest =
      min(pick(sees, room * (pace * f.real(FRAME_CLOSING_PER_PACE)), 1e12f), to_spot);
  const Floats before = f.speed.floats(i);
  const Floats cruise = pick(driven, min(extent, top), top);
  const Floats unhindered = min(before + top * (pace * GAIN_PER_PACE), cruise);
  Floats speed = pick(moving, min(unhindered, farthest * (1.0f / f.dt)), 0.0f);
  if constexpr (kHabits) {
    speed = slow_to_turn(speed, heading, way, habits.real(HABIT_TURN_RATE), top, to_spot);
    speed = limit_gain(speed, before, habits.real(HABIT_ACCELERATION), f.dt, top, to_spot);
  }
  f.speed.store(i, speed);
  f.step.store(row, heading * (speed * f.dt));

  const Mask close = sees & (gap < radius * BUMP_GAP);
  Mask bumped = close & ~driven & has(other_intent, INTENT_STILL);
  if (any(bumped)) {
    const Words routes = f.bank(BANK_ROUTE);
    const Mask same_group = group_of(f, routes.ints(i)) == group_of(f, routes.gather_ints(other));
    // Before an area that should have room, it takes many times as long to give up.
    const Mask counts = has(state, STATE_PACKS) | (Ints(f.integer(FRAME_PHASE)) == 0);
    bumped = bumped & ((counts & same_group) | (to_spot < distance + radii));
  }
  f.notes.store(row, pick(bumped, Ints(NOTE_BUMPED), bits_if(close & stander, NOTE_STANDER)));
}

}  // namespace

int32_t avoidance(const int64_t* words, int32_t* scratch, int32_t from, int32_t to) {
  const Frame f(words, scratch);
  if (f.flag(FLAG_HABITS)) {
    for (int32_t i = from; i < to; i += kLanes) steer<true>(f, i, i - from);
  } else {
    for (int32_t i = from; i < to; i += kLanes) steer<false>(f, i, i - from);
  }
  return 0;
}

}  // namespace bustle::BUSTLE_ISA
