// Runs the sand kernels on noise between guard pages, on every instruction set that is here.
#include "bustle/sand.h"

#include <gtest/gtest.h>

#include <random>
#include <vector>

#include "grid.h"

namespace {

TEST(Sand, KernelsStayInsideTablesOfNoise) {
  // The planes of the first are one page long, so they have a guard at either end.
  const std::vector<std::array<int32_t, 3>> sizes = {
      {64, 23, 60}, {1, 1, 20}, {130, 33, 20}, {SAND_MAX_SIDE, 2, 2}};
  for (int32_t isa = 0; isa < ISA_COUNT; ++isa) {
    if (bustle_isa_supported(isa) == 0) continue;
    std::mt19937 random(1);
    std::array<int32_t, SAND_KERNELS> writes{};
    for (const auto& [width, height, rounds] : sizes) {
      Grid grid(width, height);
      for (int32_t round = 0; round < rounds; ++round) {
        grid.scramble(random, round % 4 != 0);
        for (int32_t kernel = 0; kernel < SAND_KERNELS; ++kernel) {
          writes[kernel] += grid.run(isa, kernel) ? 1 : 0;
        }
      }
    }
    for (const int32_t count : writes) EXPECT_GT(count, 10) << "the noise should reach the writes";
  }
}

TEST(Sand, EndlessNestingStops) {
  for (int32_t isa = 0; isa < ISA_COUNT; ++isa) {
    if (bustle_isa_supported(isa) == 0) continue;
    std::mt19937 random(2);
    Grid grid(5, 3);
    for (int32_t op = 0; op <= SAND_DIFFERENCE; ++op) {
      grid.scramble(random, true);
      grid.nest(op);
      grid.run(isa, SAND_LATTICE_KERNEL);
      grid.run(isa, SAND_LOCKSTEP_KERNEL);
    }
  }
}

TEST(Sand, AnUnknownKernelOrInstructionSetIsRefused) {
  EXPECT_EQ(bustle_sand_run(ISA_COUNT, SAND_FALL_KERNEL, 0, 0, 0, 0, 0, 0), -1);
  for (int32_t isa = 0; isa < ISA_COUNT; ++isa) {
    EXPECT_EQ(bustle_sand_run(isa, SAND_KERNELS, 0, 0, 0, 0, 0, 0), -1);
  }
}

}  // namespace
