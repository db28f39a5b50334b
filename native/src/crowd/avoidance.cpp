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

// What a vector of agents makes of those ahead, as one pass hands it to the next.
struct Encounter {
  Ints other;
  Ints other_intent;
  Planar towards;
  Planar way;
  Floats distance;
  Floats radii;
  Floats pace;
  Floats extent;
  Floats to_spot;
  Floats sine;  // of the angle from `towards` to the tangent, which is positive to the left
  Floats urgency;
  Mask sees;
  Mask same_way;
  Mask stander;
  Mask passes;
};

template <bool kHabits>
HWY_INLINE void meet(const Frame& f, int32_t i, int32_t row, Encounter& e) {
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
  if constexpr (kHabits) {
    const Records habits = f.habits_of(counting_from(i));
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
  const Floats urgency =
      pick(detours, 1.0f, min(max(1.0f - gap / (radius * STEERING_GAP), 0.0f), 1.0f));
  e = {other,   other_intent, towards,  wish,    distance,
       radii,   pace,         extent,   to_spot, pick(left, sine, -sine),
       urgency, sees,         same_way, stander, passes};
}

HWY_INLINE void go_round(Encounter& e) {
  const Planar tangent = turned(e.towards, e.sine, sqrt(1.0f - e.sine * e.sine));
  e.way = pick(e.passes, unit(e.way + (tangent - e.way) * e.urgency), e.way);
}

template <bool kHabits>
HWY_INLINE void turn(const Frame& f, int32_t i, Encounter& e) {
  const Ints intent = f.intent.ints(i);
  const Planar faced = f.heading.load(i);
  e.way = pick(dot(faced, e.way) < -0.95f, Planar{faced.z, -faced.x}, e.way);
  // Beside its spot an agent faces it at once, or it would circle it.
  const Mask lands = ~e.passes & (e.to_spot < f.radius.floats(i) * 2.0f);
  Planar heading =
      unit(pick(lands, direction_of(intent), faced + (e.way - faced) * (e.pace * TURN_PER_PACE)));
  if constexpr (kHabits) {
    heading = limit_turn(faced, heading, f.habits_of(counting_from(i)).real(HABIT_TURN_RATE), f.dt);
  }
  f.heading.store(i, pick(has(intent, INTENT_STILL), faced, rounded(heading)));
}

template <bool kHabits>
HWY_INLINE void walk(const Frame& f, int32_t i, int32_t row, const Encounter& e) {
  const Mask moving = ~has(f.intent.ints(i), INTENT_STILL);
  const Ints state = f.state.ints(i);
  const Mask driven = has(state, STATE_DRIVEN);
  const Floats radius = f.radius.floats(i);
  const Floats top = f.top_speed.floats(i);
  const Planar heading = f.heading.load(i);
  const Floats gap = e.distance - e.radii;
  const Floats slack = pick(e.same_way, Floats(f.real(FRAME_FOLLOWING_SLACK)), ONCOMING_SLACK);
  const Floats room = max(gap + radius * slack, 0.0f);
  const Floats farthest =
      min(pick(e.sees, room * (e.pace * f.real(FRAME_CLOSING_PER_PACE)), 1e12f), e.to_spot);
  const Floats before = f.speed.floats(i);
  const Floats cruise = pick(driven, min(e.extent, top), top);
  const Floats unhindered = min(before + top * (e.pace * GAIN_PER_PACE), cruise);
  Floats speed = pick(moving, min(unhindered, farthest * (1.0f / f.dt)), 0.0f);
  if constexpr (kHabits) {
    const Records habits = f.habits_of(counting_from(i));
    speed = slow_to_turn(speed, heading, e.way, habits.real(HABIT_TURN_RATE), top, e.to_spot);
    speed = limit_gain(speed, before, habits.real(HABIT_ACCELERATION), f.dt, top, e.to_spot);
  }
  f.speed.store(i, speed);
  f.step.store(row, heading * (speed * f.dt));

  const Mask close = e.sees & (gap < radius * BUMP_GAP);
  Mask bumped = close & ~driven & has(e.other_intent, INTENT_STILL);
  if (any(bumped)) {
    const Words routes = f.bank(BANK_ROUTE);
    const Mask same_group = group_of(f, routes.ints(i)) == group_of(f, routes.gather_ints(e.other));
    // Before an area that should have room, it takes many times as long to give up.
    const Mask counts = has(state, STATE_PACKS) | (Ints(f.integer(FRAME_PHASE)) == 0);
    bumped = bumped & ((counts & same_group) | (e.to_spot < e.distance + e.radii));
  }
  f.notes.store(row, pick(bumped, Ints(NOTE_BUMPED), bits_if(close & e.stander, NOTE_STANDER)));
}

// Each pass ends in a root and a divide. In one long pass the processor would wait for them all.
template <bool kHabits>
HWY_INLINE void steer(const Frame& f, int32_t from, int32_t to) {
  constexpr int32_t kVectors = 8;
  Encounter encounters[kVectors];
  for (int32_t first = from; first < to; first += kVectors * kLanes) {
    const auto pass = [&](const auto& body) __attribute__((always_inline)) {
      Encounter* e = encounters;
      for (int32_t i = first; i < to && e != encounters + kVectors; i += kLanes) body(i, *e++);
    };
    pass([&](int32_t i, Encounter& e) { meet<kHabits>(f, i, i - from, e); });
    pass([&](int32_t, Encounter& e) { go_round(e); });
    pass([&](int32_t i, Encounter& e) { turn<kHabits>(f, i, e); });
    pass([&](int32_t i, Encounter& e) { walk<kHabits>(f, i, i - from, e); });
  }
}

}  // namespace

int32_t avoidance(const int64_t* words, int32_t* scratch, int32_t from, int32_t to) {
  const Frame f(words, scratch);
  if (f.flag(FLAG_HABITS)) {
    steer<true>(f, from, to);
  } else {
    steer<false>(f, from, to);
  }
  return 0;
}

}  // namespace bustle::BUSTLE_ISA
