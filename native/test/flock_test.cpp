#include <gtest/gtest.h>

#include <random>

#include "isas.h"
#include "sky.h"

namespace {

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
