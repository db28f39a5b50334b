// Contact: touching agents push each other apart, and no step may deepen an overlap past a limit.
#include "crowd/candidates.h"
#include "crowd/frame.h"

namespace bustle::BUSTLE_ISA {
namespace {

// Calls visit(other, offset, its body, lanes) until every lane has met each of its contacts.
template <typename Visit>
HWY_INLINE void for_each_contact(const Frame& f, int32_t i, int32_t row, int32_t to,
                                 const Visit& visit) {
  const Ints size = f.scratch(SCRATCH_CONTACTS).ints(row);
  if (HWY_LIKELY(!any(size > LISTED_CONTACTS))) {
    const Planar position = f.seen.load(i);
    for (int k = 0; k < LISTED_CONTACTS && any(size > k); ++k) {
      const Ints other = f.scratch(SCRATCH_CONTACT_LIST + k).ints(row);
      const Body body = f.body(other);
      visit(other, body.position - position, body, size > k);
    }
    return;
  }
  const Lookers lookers(f, i, to);
  Candidates(f, i, to).for_each_run([&](int32_t start, int32_t end) {
    for (int32_t j = start; j < end; ++j) {
      const Body body = f.body_at(j);
      const Planar offset = body.position - lookers.position;
      Mask touched =
          lookers.touches(body.position - lookers.eye, body.radius) & (lookers.slot != j);
      if (f.flag(FLAG_LAYERED)) touched = touched & lookers.share_floor(f.seen_y.float_at(j));
      if (any(touched)) visit(j, offset, body, touched);
    }
  });
}

// A tiny offset for agents on the very same spot, opposite for the two of a pair.
HWY_INLINE Planar parting(Ints slot, Ints other) {
  const Floats across = to_floats(((other * other) & 15) - ((slot * slot) & 15));
  return Planar{to_floats(min(max(other - slot, -8), 8)), across} * 1e-6f;
}

// Of two who go the same way the one behind yields more, which keeps a queue from crushing. Of two
// who meet, the higher rank wins, or else a fixed direction, so that a narrow way clears.
HWY_INLINE Floats push_weight(Ints intent, Planar wish, Ints other_intent, Planar offset) {
  const Planar other_wish = direction_of(other_intent);
  const Ints lead = (intent & INTENT_RANK) - (other_intent & INTENT_RANK);
  const Mask has_way =
      (lead > 0) | ((lead == 0) & (dot(wish - other_wish, Planar{PRIORITY_X, PRIORITY_Z}) > 0.0f));
  const Floats by_way = pick(has_way, Floats(1.0f - YIELD_MEETING), 1.0f + YIELD_MEETING);
  const Mask behind = dot(offset, wish + other_wish) > 0.0f;
  const Floats by_place = pick(behind, Floats(1.0f + YIELD_FOLLOWING), 1.0f - YIELD_FOLLOWING);
  const Floats walking = pick(dot(wish, other_wish) < OPPOSED, by_way, by_place);
  return pick(has(other_intent, INTENT_FIXED), 2.0f,
              pick(has(intent | other_intent, INTENT_STILL), 1.0f, walking));
}

// Of two with different priorities, the lower does nearly all the yielding.
HWY_INLINE Floats by_priority(const Frame& f, Ints slot, Ints other, Ints other_intent,
                              Floats weight) {
  const Floats lead =
      f.habits_of(slot).real(HABIT_PRIORITY) - f.habits_of(other).real(HABIT_PRIORITY);
  return pick(has(other_intent, INTENT_FIXED) | (lead == 0.0f), weight,
              pick(lead > 0.0f, Floats(0.125f), 1.875f));
}

HWY_INLINE void push(const Frame& f, int32_t i, int32_t row, int32_t to) {
  const Ints intent = f.intent.ints(i);
  const Planar wish = direction_of(intent);
  const Floats radius = f.radius.floats(i);
  const Floats per_radius = 1.0f / radius;
  Ints sum_x = 0;
  Ints sum_z = 0;
  for_each_contact(
      f, i, row, to,
      [&](Ints other, Planar offset, const Body& body, Mask lanes) __attribute__((always_inline)) {
        const Mask coincide = lanes & (dot(offset, offset) < 1e-12f);
        if (HWY_UNLIKELY(any(coincide)))
          offset = pick(coincide, parting(counting_from(i), other), offset);
        const Floats distance = max(length(offset), TINY);
        const Floats depth =
            min(radius, body.radius) * PUSH_GAP - (distance - (radius + body.radius));
        Floats weight = push_weight(intent, wish, body.intent, offset);
        if (HWY_UNLIKELY(f.flag(FLAG_HABITS))) {
          weight = by_priority(f, counting_from(i), other, body.intent, weight);
        }
        const Floats force =
            min(max(depth * per_radius, 0.0f), 4.0f) * weight * PUSH_UNIT / distance;
        const Planar share = offset * pick(lanes, force, 0.0f);
        sum_x = sum_x + truncate(share.x);
        sum_z = sum_z + truncate(share.z);
      });

  const Floats pace = f.pace(radius, f.top_speed.floats(i));
  const Floats stiffness = min(pace * PUSH_PER_PACE, PUSH_MAX) * radius * (1.0f / PUSH_UNIT);
  const Planar step =
      capped(f.step.load(row) - Planar{to_floats(sum_x), to_floats(sum_z)} * stiffness,
             longest_step(pace) * radius);
  const Floats rest = radius * REST_STEP;
  const Mask rests =
      has(intent, INTENT_FIXED) | (has(intent, INTENT_STILL) & (dot(step, step) < rest * rest));
  f.step.store(row, pick(rests, Planar{0.0f, 0.0f}, step));
}

// Each of a pair may take half of the room that is left, so neither needs the other's step.
HWY_INLINE void limit(const Frame& f, int32_t i, int32_t row, int32_t to) {
  const Floats radius = f.radius.floats(i);
  const Planar step = f.step.load(row);
  Floats scale = 1.0f;
  for_each_contact(f, i, row, to, [&](Ints, Planar offset, const Body& body, Mask lanes) {
    const Floats radii = radius + body.radius;
    const Floats distance = length(offset);
    const Floats room = max(distance - radii * (1.0f - OVERLAP_LIMIT), 0.0f) * 0.5f * distance;
    const Floats closing = dot(step, offset);
    const Mask binds = lanes & (closing > room) & (distance > radii * (1.0f - OVERLAP_BROKEN));
    scale = pick(binds, min(room / max(closing, TINY), scale), scale);
  });
  f.step.store(row, step * scale);
}

}  // namespace

int32_t contact_push(const int64_t* words, int32_t* scratch, int32_t from, int32_t to) {
  const Frame f(words, scratch);
  for (int32_t i = from; i < to; i += kLanes) push(f, i, i - from, to);
  return 0;
}

int32_t contact_limit(const int64_t* words, int32_t* scratch, int32_t from, int32_t to) {
  const Frame f(words, scratch);
  for (int32_t i = from; i < to; i += kLanes) limit(f, i, i - from, to);
  return 0;
}

}  // namespace bustle::BUSTLE_ISA
