// Marbles roll on a square height map, slow down in water and bounce off its edges. The look-ups
// and branches keep HotSpot from vectorising the twin, MarblesTwin.java.
#include <bustle/plugin_kit.h>

#include <stdexcept>

namespace {

namespace hn = bustle::hn;
using bustle::Write;

constexpr float kGravity = 9.81F;
constexpr float kDrag = 0.05F;

// Unlike Min and Max, this treats a NaN alike on every processor.
template <typename Floats>
Floats within(Floats value, Floats limit) {
  const auto zero = hn::Zero(hn::DFromV<Floats>());
  return hn::IfThenElseZero(value > zero, hn::IfThenElse(value < limit, value, limit));
}

void roll(bustle::Batch batch, Write<float> xs, Write<float> zs, Write<float> vxs, Write<float> vzs,
          bustle::Table<float> heights, int32_t side, float dt) {
  if (side < 2 || static_cast<int64_t>(side) * side != heights.length) {
    throw std::invalid_argument("the heights are not a square of that side");
  }
  batch.for_each_vector([&](auto at) {
    const auto one = at.all(1.0F);
    const auto edge = at.all(static_cast<float>(side - 1));
    const auto x = at.load(xs);
    const auto z = at.load(zs);
    const auto column = at.to_ints(within(x, edge - one));
    const auto row = at.to_ints(within(z, edge - one));
    const auto cell = row * at.all(side) + column;
    const auto near = at.gather(heights, cell);
    const auto near_rise = at.gather(heights, cell + at.all(1)) - near;
    const auto far = at.gather(heights, cell + at.all(side));
    const auto far_rise = at.gather(heights, cell + at.all(side + 1)) - far;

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

}  // namespace

BUSTLE_PLUGIN("marbles", "1.0.0", plugin) {
  plugin.add<roll>("roll", {"x", "z", "vx", "vz", "heights", "side", {"dt", 1 / 60.0}},
                   bustle::Options().with_twin(BUSTLE_TWIN("marbles.MarblesTwin")));
}
