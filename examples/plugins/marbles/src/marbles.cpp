// Marbles roll on a square height map, slow down in water and bounce off its edges. The look-ups
// and branches keep HotSpot from vectorising the twin, MarblesTwin.java.
#include <bustle/plugin_kit.h>

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <stdexcept>
#include <utility>

namespace {

namespace hn = bustle::hn;
using bustle::Batch;
using bustle::Write;

constexpr int32_t kBlock = 128;
constexpr float kGravity = 9.81F;
constexpr float kDrag = 0.05F;

// Unlike Min and Max, this treats a NaN alike on every processor.
template <typename Floats>
Floats within(Floats value, Floats limit) {
  const auto zero = hn::Zero(hn::DFromV<Floats>());
  return hn::IfThenElseZero(value > zero, hn::IfThenElse(value < limit, value, limit));
}

// What the passes over a block hand on. In one long pass, the processor would wait on each divide.
struct Notes {
  alignas(64) int32_t cell[kBlock];
  alignas(64) float u[kBlock];  // With v, the place within the cell.
  alignas(64) float v[kBlock];
  alignas(64) float slope_x[kBlock];
  alignas(64) float slope_z[kBlock];
  alignas(64) float ground[kBlock];
  alignas(64) float drag[kBlock];
};

template <typename T>
Write<T> column(T* notes) {
  return {notes, kBlock};
}

void locate(Batch block, Write<float> xs, Write<float> zs, int32_t side, Notes& notes) {
  block.for_each_vector([&](auto at) {
    const auto split = [&](Write<float> places, float* fractions) {
      const auto whole = hn::Trunc(within(at.load(places), at.all(static_cast<float>(side - 2))));
      at.store(column(fractions), at.load(places) - whole);
      return at.to_ints(whole);
    };
    at.store(column(notes.cell), split(zs, notes.v) * at.all(side) + split(xs, notes.u));
  });
}

void look_up(Batch block, const float* heights, int32_t side, Notes& notes) {
  block.for_each_vector([&](auto at) {
    const auto u = at.load(column(notes.u));
    const auto v = at.load(column(notes.v));
    // Two plain loads of a pair beat four of at.gather, which is slow on many processors.
    const auto edge_of = [&](const float* row) {
      constexpr size_t kLanes = hn::MaxLanes(decltype(at)::template tag<float>());
      alignas(64) float pairs[2 * kLanes];
      for (size_t i = 0; i < kLanes; ++i) {
        std::memcpy(pairs + 2 * i, row + notes.cell[at.first + i], 2 * sizeof(float));
      }
      auto left = u;
      auto right = u;
      hn::LoadInterleaved2(at.template tag<float>(), pairs, left, right);
      return std::pair(left, right - left);
    };
    const auto [near, near_rise] = edge_of(heights);
    const auto [far, far_rise] = edge_of(heights + side);
    const auto start = near + near_rise * u;
    const auto slope_z = far + far_rise * u - start;
    at.store(column(notes.slope_x), near_rise + (far_rise - near_rise) * v);
    at.store(column(notes.slope_z), slope_z);
    at.store(column(notes.ground), start + slope_z * v);
  });
}

void accelerate(Batch block, Write<float> vxs, Write<float> vzs, float dt, Notes& notes) {
  block.for_each_vector([&](auto at) {
    const auto slope_x = at.load(column(notes.slope_x));
    const auto slope_z = at.load(column(notes.slope_z));
    const auto pull =
        at.all(kGravity * dt) / (at.all(1.0F) + slope_x * slope_x + slope_z * slope_z);
    at.store(vxs, at.load(vxs) - slope_x * pull);
    at.store(vzs, at.load(vzs) - slope_z * pull);
  });
  block.for_each_vector([&](auto at) {
    const auto one = at.all(1.0F);
    const auto speed = hn::Sqrt(at.load(vxs) * at.load(vxs) + at.load(vzs) * at.load(vzs));
    const auto wet = at.load(column(notes.ground)) < at.all(0.0F);
    at.store(column(notes.drag),
             hn::IfThenElse(wet, one / (one + speed * at.all(kDrag * dt)), one));
  });
}

void move(Batch block, Write<float> places, Write<float> speeds, int32_t side, float dt,
          Notes& notes) {
  block.for_each_vector([&](auto at) {
    const auto speed = at.load(speeds) * at.load(column(notes.drag));
    const auto free = at.load(places) + speed * at.all(dt);
    const auto to = within(free, at.all(static_cast<float>(side - 1)));
    at.store(places, to);
    at.store(speeds, hn::IfThenElse(to == free, speed, hn::Neg(speed)));
  });
}

void roll(Batch batch, Write<float> xs, Write<float> zs, Write<float> vxs, Write<float> vzs,
          bustle::Table<float> heights, int32_t side, float dt) {
  if (side < 2 || static_cast<int64_t>(side) * side != heights.length) {
    throw std::invalid_argument("the heights are not a square of that side");
  }
  Notes notes;
  for (int32_t first = 0; first < batch.count; first += kBlock) {
    const Batch block = {batch.first + first, std::min(kBlock, batch.count - first)};
    const auto part = [&](Write<float> all) { return Write<float>{all.data + first, block.count}; };
    locate(block, part(xs), part(zs), side, notes);
    look_up(block, heights.data, side, notes);
    accelerate(block, part(vxs), part(vzs), dt, notes);
    move(block, part(xs), part(vxs), side, dt, notes);
    move(block, part(zs), part(vzs), side, dt, notes);
  }
}

}  // namespace

BUSTLE_PLUGIN("marbles", "1.0.0", plugin) {
  plugin.add<roll>("roll", {"x", "z", "vx", "vz", "heights", "side", {"dt", 1 / 60.0}},
                   bustle::Options().with_twin(BUSTLE_TWIN("marbles.MarblesTwin")));
}
