// A flock's tables, and the arithmetic that its kernels share.
#ifndef BUSTLE_FLOCK_TABLES_H
#define BUSTLE_FLOCK_TABLES_H

#include "bustle/flock_layout.h"
#include "flock/call.h"
#include "simd.h"

namespace bustle::BUSTLE_ISA::flock {

// Below this squared length a vector has no direction.
constexpr float kTiny = 1e-12f;

constexpr int32_t kVelocityWords = BIRD_WORDS - BIRD_VELOCITY;

struct Triple {
  Floats a;
  Floats b;
  Floats c;
};

HWY_INLINE Triple operator+(Triple u, Triple v) { return {u.a + v.a, u.b + v.b, u.c + v.c}; }
HWY_INLINE Triple operator-(Triple u, Triple v) { return {u.a - v.a, u.b - v.b, u.c - v.c}; }
HWY_INLINE Triple operator*(Triple u, Floats k) { return {u.a * k, u.b * k, u.c * k}; }
HWY_INLINE Floats squared(Triple u) { return u.a * u.a + u.b * u.b + u.c * u.c; }
template <int kAxes>
HWY_INLINE Floats length2(Triple u) {
  return kAxes == 3 ? squared(u) : u.a * u.a + u.b * u.b;
}
HWY_INLINE Triple triple(const Records& r) { return {r.real(0), r.real(1), r.real(2)}; }

struct Tables {
  Words parameters;
  Words birds;
  Words seen_a;
  Words seen_b;
  Words seen_c;
  Words seen_velocity;
  Words seen_bird;
  Words keys;
  Words ranks;
  Words order;
  Words first_place;
  Words first_seen;
  int32_t cell_mask;

  HWY_INLINE explicit Tables(const FlockCall& call)
      : parameters(words(call.parameters, FLOCK_PARAMETERS)),
        birds(words(call.birds, call.count * BIRD_WORDS)),
        seen_a(words(call.scratch, call.count)),
        seen_b(after(seen_a, call.count)),
        seen_c(after(seen_b, call.count)),
        seen_velocity(after(seen_c, call.count * kVelocityWords)),
        seen_bird(after(seen_velocity, call.count)),
        keys(after(seen_bird, call.count)),
        ranks(after(keys, call.count)),
        order(after(ranks, call.count)),
        first_place(after(order, call.cells + 1)),
        first_seen(after(first_place, call.cells + 1)),
        cell_mask(call.cells - 1) {}

  HWY_INLINE int32_t integer(int32_t parameter) const { return parameters.data[parameter]; }
  HWY_INLINE float real(int32_t parameter) const { return parameters.float_at(parameter); }

  // Space wraps round the cells: neighbours along a are neighbours in memory, and rows are strewn.
  HWY_INLINE Ints key(Triple position, Floats per_metre, Ints row, Ints layer) const {
    const Ints flat = cell(position.a, per_metre) + cell(position.b, per_metre) * row;
    return integer(FLOCK_AXES) == 3 ? flat + cell(position.c, per_metre) * layer : flat;
  }
  HWY_INLINE Ints cell_key(Triple position) const {
    return key(position, real(FLOCK_CELLS_PER_METRE), integer(FLOCK_ROW_STRIDE),
               integer(FLOCK_LAYER_STRIDE)) &
           cell_mask;
  }

 private:
  HWY_INLINE static Words words(int32_t* data, int32_t length) {
    return {data, static_cast<uint32_t>(length - 1)};
  }
  HWY_INLINE static Words after(Words before, int32_t length) {
    return words(before.data + before.last + 1, length);
  }
  HWY_INLINE static Ints cell(Floats metres, Floats per_metre) {
    constexpr float kMiddle = FLOCK_FARTHEST_CELL;
    return truncate(min(max(metres * per_metre + kMiddle, Floats(0.0f)), Floats(2 * kMiddle)));
  }
};

void keys(const FlockCall& call);
void sort(const FlockCall& call);
void steer(const FlockCall& call);

}  // namespace bustle::BUSTLE_ISA::flock

#endif
