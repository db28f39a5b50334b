// A wind that pushes the enemies of the turret game. Edit it and build again while the game runs.
#include <bustle/plugin_kit.h>

namespace {

namespace hn = bustle::hn;

void blow(bustle::Batch batch, bustle::Write<float> x, bustle::Read<float> z, float dt, float time,
          float speed) {
  batch.for_each_vector([&](auto at) {
    // Gusts are bands that drift across the field: a triangle wave from 0 to 1.
    const auto phase = at.load(z) * at.all(0.05F) + at.all(time * 0.2F);
    const auto gust = hn::Abs(phase - hn::Round(phase)) * at.all(2.0F);
    at.store(x, at.load(x) + (at.all(0.5F) + gust) * at.all(speed * dt));
  });
}

}  // namespace

BUSTLE_PLUGIN("wind", "1.0.0", plugin) {
  plugin.add<blow>("blow",
                   {"bustle.Transform.x", "bustle.Transform.z", "dt", "time", {"speed", 0.6}},
                   bustle::Options().as_system("Enemy"));
}
