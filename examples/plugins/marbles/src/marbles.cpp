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
using bustle::Write;

constexpr int32_t kBlock = 256;
constexpr float kGravity = 9.81F;
constexpr float kDrag = 0.05F;

// Unlike Min and Max, this treats a NaN alike on every processor.
template <typename Floats>
Floats within(Floats value, Floats limit) {
  const auto zero = hn::Zero(hn::DFromV<Floats>());
  return hn::IfThenElseZero(value > zero, hn::IfThenElse(value < limit, value, limit));
}

// Each marble's cell, and the two heights along its near edge and its far one.
struct Cells {
  alignas(64) int32_t index[kBlock];
  alignas(64) float near[2 * kBlock];
  alignas(64) float far[2 * kBlock];
};

void look_up(bustle::Batch block, Write<float> xs, Write<float> zs, const float* heights,
             int32_t side, Cells& cells) {
  block.for_each_vector([&](auto at) {
    const auto last = at.all(static_cast<float>(side - 2));
    const auto column = at.to_ints(within(at.load(xs), last));
    const auto row = at.to_ints(within(at.load(zs), last));
    at.store(Write<int32_t>{cells.index, kBlock}, row * at.all(side) + column);
  });
  // Two plain loads of a pair beat four of at.gather, whose instruction is slow on many processors.
  for (ptrdiff_t i = 0; i < block.count; ++i) {
    const float* corner = heights + cells.index[i];
    std::memcpy(cells.near + 2 * i, corner, 2 * sizeof(float));
    std::memcpy(cells.far + 2 * i, corner + side, 2 * sizeof(float));
  }
}

void step(bustle::Batch block, Write<float> xs, Write<float> zs, Write<float> vxs, Write<float> vzs,
          const Cells& cells, int32_t side, float dt) {
  block.for_each_vector([&](auto at) {
    const auto one = at.all(1.0F);
    const auto edge = at.all(static_cast<float>(side - 1));
    const auto x = at.load(xs);
    const auto z = at.load(zs);
    const auto column = at.to_ints(within(x, edge - one));
    const auto row = at.to_ints(within(z, edge - one));
    const auto edge_of = [&](const float* pairs) {
      auto left = one;
      auto right = one;
      hn::LoadInterleaved2(at.template tag<float>(), pairs + 2 * at.first, left, right);
      return std::pair(left, right - left);
    };
    const auto [near, near_rise] = edge_of(cells.near);
    const auto [far, far_rise] = edge_of(cells.far);

    const auto u = x - at.to_floats(column);
    const auto v = z - at.to_floats(row);
    const auto start = near + near_rise * u;
    const auto slope_x = near_rise + (far_rise - near_rise) * v;
    const auto slope_z = far + far_rise * u - start;
    const auto pull = at.all(kGravity * dt) / (one + slope_x * slope_x + slope_z * slope_z);
    const auto vx = at.load(vxs) - slope_x * pull;
    const auto vz = at.load(vzs) - slope_z * pull;

    const auto wet = start + slope_z * v < at.all(0.0F);
    const auto drag = one / (one + hn::Sqrt(vx * vx + vz * vz) * at.all(kDrag * dt));
    const auto move = [&](auto from, auto dry_speed, Write<float> places, Write<float> speeds) {
      const auto speed = hn::IfThenElse(wet, dry_speed * drag, dry_speed);
      const auto free = from + speed * at.all(dt);
      const auto to = within(free, edge);
      at.store(places, to);
      at.store(speeds, hn::IfThenElse(to == free, speed, hn::Neg(speed)));
    };
    move(x, vx, xs, vxs);
    move(z, vz, zs, vzs);
  });
}

void roll(bustle::Batch batch, Write<float> xs, Write<float> zs, Write<float> vxs, Write<float> vzs,
          bustle::Table<float> heights, int32_t side, float dt) {
  if (side < 2 || static_cast<int64_t>(side) * side != heights.length) {
    throw std::invalid_argument("the heights are not a square of that side");
  }
  Cells cells;
  for (int32_t first = 0; first < batch.count; first += kBlock) {
    const bustle::Batch block = {batch.first + first, std::min(kBlock, batch.count - first)};
    const auto part = [&](Write<float> all) { return Write<float>{all.data + first, block.count}; };
    look_up(block, part(xs), part(zs), heights.data, side, cells);
    step(block, part(xs), part(zs), part(vxs), part(vzs), cells, side, dt);
  }
}

}  // namespace

BUSTLE_PLUGIN("marbles", "1.0.0", plugin) {
  plugin.add<roll>("roll", {"x", "z", "vx", "vz", "heights", "side", {"dt", 1 / 60.0}},
                   bustle::Options().with_twin(BUSTLE_TWIN("marbles.MarblesTwin")));
}
