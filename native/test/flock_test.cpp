#include <gtest/gtest.h>

#include <random>
#include <vector>

#include "bustle/flock_layout.h"
#include "room.h"

namespace {

constexpr int32_t kCells = FLOCK_MIN_CELLS;

std::vector<int32_t> supported_isas() {
  std::vector<int32_t> isas;
  for (const int32_t isa : {ISA_SSE4, ISA_AVX2, ISA_AVX512, ISA_NEON}) {
    if (bustle_isa_supported(isa) == 1) isas.push_back(isa);
  }
  return isas;
}

struct Sky {
  explicit Sky(size_t size)
      : count(static_cast<int32_t>(size)),
        birds(size * BIRD_WORDS),
        scratch(size * FLOCK_SCRATCH_PER_BIRD + size_t{kCells + 1} * FLOCK_SCRATCH_PER_CELL) {}

  int32_t run(int32_t isa, int32_t kernel) const {
    return bustle_flock_run(isa, kernel, reinterpret_cast<int64_t>(parameters.data),
                            reinterpret_cast<int64_t>(birds.data),
                            reinterpret_cast<int64_t>(scratch.data), count, kCells, 0, count);
  }

  int32_t count;
  Guarded parameters{FLOCK_PARAMETERS};
  Guarded birds;
  Guarded scratch;
};

TEST(Flock, TwoBirdsPushEachOtherApart) {
  for (const int32_t isa : supported_isas()) {
    const Sky sky(2);
    sky.parameters.data[FLOCK_AXES] = 2;
    sky.parameters.data[FLOCK_ROW_STRIDE] = 3092;
    float* real = sky.parameters.floats();
    real[FLOCK_CELLS_PER_METRE] = 0.25f;
    real[FLOCK_SEPARATION_RADIUS] = 2;
    real[FLOCK_SEPARATION_PULL] = 1;
    real[FLOCK_MAX_SPEED] = 10;
    real[FLOCK_DT] = 1;
    sky.birds.floats()[BIRD_WORDS + BIRD_POSITION] = 1;

    for (int32_t kernel = 0; kernel < FLOCK_KERNELS; ++kernel) ASSERT_EQ(sky.run(isa, kernel), 0);

    // The push is radius / distance - distance / radius.
    EXPECT_EQ(sky.birds.floats()[BIRD_POSITION], -1.5f);
    EXPECT_EQ(sky.birds.floats()[BIRD_WORDS + BIRD_POSITION], 2.5f);
  }
}

TEST(Flock, TablesOfNoiseCauseNoStrayAccess) {
  std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the test must repeat
  for (const int32_t isa : supported_isas()) {
    for (int32_t round = 0; round < 120; ++round) {
      const Sky sky(1 + random() % 200);
      for (const Guarded* table : {&sky.parameters, &sky.birds, &sky.scratch}) {
        for (size_t i = 0; i < table->size; ++i) {
          table->data[i] = static_cast<int32_t>(random()) >> (random() % 32);
        }
      }
      sky.parameters.data[FLOCK_AXES] = 2 + round % 2;
      EXPECT_EQ(sky.run(isa, round % FLOCK_KERNELS), 0);
    }
  }
}

TEST(Flock, AnUnknownKernelIsRefused) {
  for (const int32_t isa : supported_isas()) EXPECT_EQ(Sky(1).run(isa, FLOCK_KERNELS), -1);
}

}  // namespace
