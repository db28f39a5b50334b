// Blends the five rules and moves each bird. Its twin is Flight.java.
#include <cstring>

#include "flock/neighbours.h"

namespace bustle::BUSTLE_ISA::flock {
namespace {

HWY_INLINE Ints scrambled(Ints word) {
  word = (word ^ (shift_right<16>(word) & 0xFFFF)) * 0x45D9F3B;
  word = (word ^ (shift_right<16>(word) & 0xFFFF)) * 0x45D9F3B;
  return word ^ (shift_right<16>(word) & 0xFFFF);
}

HWY_INLINE Floats centred(Ints bits) { return to_floats(bits & 1023) - 511.5f; }

template <int kAxes>
HWY_INLINE Triple noise(const Tables& t, Triple position, Ints id) {
  const float gusts = t.real(FLOCK_GUSTS_PER_METRE);
  const Ints source = gusts > 0 ? t.key(position, gusts, 1021, 1021 * 1021) : id;
  const Ints bits = scrambled(scrambled(source) + t.integer(FLOCK_NOISE_SEED));
  return {centred(bits), centred(shift_right<10>(bits)),
          kAxes == 3 ? centred(shift_right<20>(bits)) : Floats(0.0f)};
}

// The direction of a vector times a pull, or nothing where its squared length is up to the floor.
HWY_INLINE Triple along(Triple direction, float pull, float floor) {
  const Floats length2 = squared(direction);
  return direction * pick(length2 > floor, Floats(pull) / sqrt(length2), Floats(0.0f));
}

// Unlike the other rules it grows with the crowding, so a flock resists being squeezed.
HWY_INLINE Triple separation(const Tables& t, Triple crowding) {
  const Floats least = t.real(FLOCK_SEPARATION_RADIUS);
  const Floats scale = max(least, sqrt(squared(crowding)) * (1.0f / FLOCK_MOST_SEPARATION));
  return crowding * (Floats(-t.real(FLOCK_SEPARATION_PULL)) / scale);
}

// Alignment steers by the difference from the bird's own velocity. A plain pull along the heading
// would be a thrust that no weaker rule could turn.
HWY_INLINE Triple drag(const Tables& t, Triple velocity, Triple heading) {
  const Floats top = max(sqrt(squared(velocity)), Floats(t.real(FLOCK_MAX_SPEED) + kTiny));
  const Floats scale = Floats(-t.real(FLOCK_ALIGNMENT_PULL)) / top;
  return velocity * pick(squared(heading) > kTiny, scale, Floats(0.0f));
}

template <int kAxes>
HWY_INLINE Triple steered(const Tables& t, Triple position, Triple velocity, Ints id) {
  const Sums sums = Neighbours<kAxes>(t).of(position);
  Triple home =
      Triple{t.real(FLOCK_TARGET), t.real(FLOCK_TARGET + 1), t.real(FLOCK_TARGET + 2)} - position;
  if constexpr (kAxes == 2) home.c = 0.0f;
  const float roaming = t.real(FLOCK_TARGET_RADIUS);
  velocity = velocity + drag(t, velocity, sums.velocity);
  velocity = velocity + separation(t, sums.crowding);
  velocity = velocity + along(sums.offset, t.real(FLOCK_COHESION_PULL), kTiny);
  velocity = velocity + along(sums.velocity, t.real(FLOCK_ALIGNMENT_PULL), kTiny);
  velocity = velocity + along(home, t.real(FLOCK_TARGET_PULL), roaming * roaming + kTiny);
  velocity = velocity + along(noise<kAxes>(t, position, id), t.real(FLOCK_NOISE_PULL), kTiny);
  const Floats speed2 = squared(velocity);
  const Floats speed = sqrt(speed2);
  const Floats allowed =
      min(max(speed, Floats(t.real(FLOCK_MIN_SPEED))), Floats(t.real(FLOCK_MAX_SPEED)));
  return velocity * pick(speed2 > kTiny, allowed / speed, Floats(0.0f));
}

HWY_INLINE Ints within_space(Floats metres) {
  constexpr float kEdge = FLOCK_FARTHEST_METRES;
  return as_ints(min(max(metres, Floats(-kEdge)), Floats(kEdge)));
}

template <int kAxes>
void fly(const Tables& t, int32_t from, int32_t to) {
  constexpr int32_t kHalf = BIRD_WORDS / 2;
  for (int32_t place = from; place < to; place += kLanes) {
    for (int32_t next = place + kLanes; next < place + 2 * kLanes && next < to; ++next) {
      __builtin_prefetch(t.birds.data + ptrdiff_t{t.order.clamp(t.order.data[next])} * BIRD_WORDS);
    }
    const Ints bird = t.order.gather_ints(min(counting_from(place), Ints(to - 1)));
    const Ints record = t.order.clamp(bird) * BIRD_WORDS;
    const Records head = t.birds.gather_records(record + BIRD_POSITION);
    const Records tail = t.birds.gather_records(record + BIRD_VELOCITY);
    const Triple velocity = steered<kAxes>(t, triple(head), triple(tail), head.word[BIRD_ID]);
    const Triple moved = triple(head) + velocity * t.real(FLOCK_DT);

    alignas(64) int32_t halves[2 * kHalf * kLanes];
    const Words out{halves, 0};
    out.store_records(0, {{within_space(moved.a), within_space(moved.b), within_space(moved.c),
                           head.word[BIRD_ID]}});
    out.store_records(kHalf * kLanes,
                      {{as_ints(velocity.a), as_ints(velocity.b), as_ints(velocity.c), 0}});
    const Spilled at(record);
    for (ptrdiff_t lane = 0; lane < kLanes; ++lane) {
      int32_t* target = t.birds.data + at.lane[lane];
      std::memcpy(target + BIRD_POSITION, halves + kHalf * lane, sizeof(int32_t) * kHalf);
      std::memcpy(target + BIRD_VELOCITY, halves + kHalf * (kLanes + lane),
                  sizeof(int32_t) * kHalf);
    }
  }
}

}  // namespace

void steer(const FlockCall& call) {
  const Tables t(call);
  if (t.integer(FLOCK_AXES) == 3) {
    fly<3>(t, call.from, call.to);
  } else {
    fly<2>(t, call.from, call.to);
  }
}

}  // namespace bustle::BUSTLE_ISA::flock
