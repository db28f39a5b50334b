// Kernels that take every type of column and parameter.
#include <bustle/plugin_kit.h>

#include <vector>

namespace {

using bustle::Read;
using bustle::Write;

const std::vector<int32_t> kMadeOnLoad(3, 10);

void mix(bustle::Batch batch, Write<int8_t> bytes, int64_t big, Write<int32_t> ints,
         Write<int64_t> longs, double fine, Write<double> doubles, bustle::Table<int8_t> table) {
  for (int32_t i = 0; i < batch.count; ++i) {
    bytes[i] = static_cast<int8_t>(bytes[i] + table[ints[i]]);
    ints[i] = batch.first + i + kMadeOnLoad[2];
    longs[i] += big;
  }
  batch.for_each_vector<double>(
      [&](auto at) { at.store(doubles, at.load(doubles) * at.all(fine)); });
}

// A compiler that fused this would round it differently from Java.
void advance(bustle::Batch batch, Write<float> x, Read<float> v, float dt) {
  batch.for_each_vector([&](auto at) { at.store(x, at.load(x) + at.load(v) * at.all(dt)); });
}

}  // namespace

BUSTLE_PLUGIN("types", "1.0.0", plugin) {
  plugin.add<mix>("mix", {"bytes", "big", "ints", "longs", {"fine", 0.1}, "doubles", "table"});
  plugin.add<advance>("advance", {"x", "v", "dt"},
                      bustle::Options().with_twin(BUSTLE_TWIN("dev.bustle.plugins.FusedTwin")));
}
