// Prints a hash of what each family of kernels computes, so that two builds can be compared. It
// runs SSE4 or NEON, whose vectors are equally wide, so even sand that is noise has one right
// result. The Java tests compare SSE4 with the wider sets and the twins.
#include <cinttypes>
#include <cstdio>
#include <random>

#include "grid.h"
#include "isas.h"
#include "room.h"
#include "sky.h"

namespace {

// FNV-1a, by words.
struct Hash {
  uint64_t value = 0xcbf29ce484222325;

  void add(const int32_t* words, size_t count) {
    for (size_t i = 0; i < count; ++i) {
      value = (value ^ static_cast<uint32_t>(words[i])) * 0x100000001b3;
    }
  }
};

// The standard leaves the results of its distributions to each library.
float between(std::mt19937& random, float low, float high) {
  return low + (high - low) * static_cast<float>(random() >> 8) / (1 << 24);
}

uint64_t crowd(int32_t isa) {
  Hash hash;
  for (const int32_t flags : {0, int32_t{FLAG_HABITS}}) {
    std::mt19937 random(3);
    Room room(isa);
    room.set_flags(flags);
    for (int32_t i = 0; i < 397; ++i) {
      const std::div_t place = std::div(i, 20);
      const float x = 1 + 0.7f * static_cast<float>(place.rem) + between(random, 0, 0.1f);
      const float z = 1 + 0.7f * static_cast<float>(place.quot) + between(random, 0, 0.1f);
      const float spot_x = between(random, -8, Room::kSide + 8);
      room.add(x, z, spot_x, between(random, -8, Room::kSide + 8));
      float* habits = room.tables[TABLE_HABITS]->floats() + int64_t{i} * HABIT_WORDS;
      habits[HABIT_TURN_RATE] = between(random, 2, 8);
      habits[HABIT_ACCELERATION] = between(random, 1, 4);
    }
    for (int32_t step = 0; step < 100; ++step) {
      room.step();
      for (const int64_t column : {int64_t{AGENT_X}, int64_t{AGENT_Z}, room.bank(BANK_SPEED),
                                   room.bank(BANK_STATE), room.bank(BANK_ID)}) {
        hash.add(room.ints(column), room.size());
      }
    }
  }
  return hash.value;
}

uint64_t flock(int32_t isa) {
  Hash hash;
  for (const int32_t axes : {2, 3}) {
    std::mt19937 random(4);
    const Sky sky(301);
    sky.parameters.data[FLOCK_AXES] = axes;
    sky.parameters.data[FLOCK_ROW_STRIDE] = 3092;
    sky.parameters.data[FLOCK_LAYER_STRIDE] = 1365;
    float* real = sky.parameters.floats();
    for (int32_t i = FLOCK_CELLS_PER_METRE; i < FLOCK_PARAMETERS; ++i) {
      real[i] = between(random, 0.5f, 2);
    }
    real[FLOCK_CELLS_PER_METRE] = 0.5f;
    real[FLOCK_MAX_SPEED] = 4;
    real[FLOCK_DT] = 1.0f / 30;
    for (int32_t bird = 0; bird < sky.count; ++bird) {
      const int64_t record = int64_t{bird} * BIRD_WORDS;
      sky.birds.data[record + BIRD_ID] = bird;
      for (int32_t axis = 0; axis < axes; ++axis) {
        sky.birds.floats()[record + BIRD_POSITION + axis] = between(random, -6, 6);
        sky.birds.floats()[record + BIRD_VELOCITY + axis] = between(random, -2, 2);
      }
    }
    for (int32_t tick = 0; tick < 40; ++tick) {
      sky.parameters.data[FLOCK_NOISE_SEED] = tick;
      for (int32_t kernel = 0; kernel < FLOCK_KERNELS; ++kernel) sky.run(isa, kernel);
      hash.add(sky.birds.data, sky.birds.size);
    }
  }
  return hash.value;
}

uint64_t sand(int32_t isa, int32_t kernel) {
  Hash hash;
  std::mt19937 random(5);
  Grid grid(130, 33);
  for (int32_t round = 0; round < 12; ++round) {
    grid.scramble(random, true);
    grid.run(isa, kernel);
    for (const auto& table : grid.tables()) hash.add(table->data, table->size);
    hash.add(grid.last_output().data(), grid.last_output().size());
  }
  return hash.value;
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): an exception should fail the run
  const int32_t isa = supported_isas().at(0);
  std::printf("crowd %016" PRIx64 "\n", crowd(isa));
  std::printf("flock %016" PRIx64 "\n", flock(isa));
  for (int32_t kernel = 0; kernel < SAND_KERNELS; ++kernel) {
    std::printf("sand kernel %d %016" PRIx64 "\n", kernel, sand(isa, kernel));
  }
}
