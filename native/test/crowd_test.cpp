// Each test runs on every instruction set that this processor has, against a naive model.
#include <gtest/gtest.h>

#include <numeric>
#include <random>
#include <string>
#include <vector>

#include "isas.h"
#include "room.h"

namespace {

// 625 agents a little apart, each bound for a random spot that may lie beyond the walls.
void populate(Room& room) {
  std::mt19937 random(7);
  std::uniform_real_distribution<float> jitter(-0.04f, 0.04f);
  std::uniform_real_distribution<float> spot(-8, Room::kSide + 8);
  for (int row = 0; row < 25; ++row) {
    for (int column = 0; column < 25; ++column) {
      const std::array<float, 4> draws = {jitter(random), jitter(random), spot(random),
                                          spot(random)};
      room.add(0.8f + 0.6f * static_cast<float>(column) + draws[0],
               0.8f + 0.6f * static_cast<float>(row) + draws[1], draws[2], draws[3]);
    }
  }
}

double distance(const Room& room, int column_x, int32_t i, int32_t j) {
  return std::hypot(room.floats(column_x)[i] - room.floats(column_x)[j],
                    room.floats(column_x + 1)[i] - room.floats(column_x + 1)[j]);
}

class Crowd : public testing::TestWithParam<int32_t> {
 protected:
  Crowd() : room(GetParam()) { populate(room); }

  void walk(int steps) {
    for (int step = 0; step < steps; ++step) room.step();
  }

  Room room;
};

TEST_P(Crowd, SortIsStableAndCarriesEveryAgent) {
  walk(20);
  room.run(CROWD_CELL_KEYS, 0, room.size());
  const std::vector<int32_t> keys(room.ints(AGENT_KEY), room.ints(AGENT_KEY) + room.size());
  const int32_t* ids_before = room.ints(room.bank(BANK_ID));
  std::vector<int32_t> expected(keys.size());
  std::iota(expected.begin(), expected.end(), 0);
  std::stable_sort(expected.begin(), expected.end(),
                   [&](int a, int b) { return keys[a] < keys[b]; });

  room.step(CROWD_REORDER);
  for (int32_t i = 0; i < room.size(); ++i) {
    ASSERT_EQ(room.ints(room.bank(BANK_ID))[i], ids_before[expected[i]]);
    ASSERT_EQ(room.floats(AGENT_SEEN_X)[i], room.floats(AGENT_X)[expected[i]]);
  }
  for (int32_t cell = 0; cell <= Room::kCells; ++cell) {
    const auto below = std::count_if(keys.begin(), keys.end(), [&](int key) { return key < cell; });
    ASSERT_EQ(room.tables[TABLE_CELLS]->data[cell], below);
  }
}

TEST_P(Crowd, NeighboursMatchASearchOfAllPairs) {
  walk(40);
  room.step(CROWD_NEIGHBOURS);
  const float* x = room.floats(AGENT_SEEN_X);
  const float* z = room.floats(AGENT_SEEN_Z);
  int seen = 0;
  int touching = 0;
  for (int32_t i = 0; i < room.size(); ++i) {
    const double hx = room.floats(room.bank(BANK_HEADING_X))[i];
    const double hz = room.floats(room.bank(BANK_HEADING_Z))[i];
    const int32_t listed = room.scratch(SCRATCH_CONTACTS)[i];
    int32_t ahead = -1;
    double nearest = Room::kRadius * (Room::kVision + 1 + EYE_AHEAD);
    for (int32_t j = 0; j < room.size(); ++j) {
      const double along = hx * (x[j] - x[i]) + hz * (z[j] - z[i]);
      const double across = std::abs(hx * (z[j] - z[i]) - hz * (x[j] - x[i]));
      if (along > Room::kRadius * EYE_AHEAD && along < nearest && across < 2 * Room::kRadius) {
        nearest = along;
        ahead = j;
      }
      if (j != i && distance(room, AGENT_SEEN_X, i, j) < Room::kRadius * (2 + PUSH_GAP)) {
        bool found = listed > LISTED_CONTACTS;
        for (int k = 0; k < listed && !found; ++k)
          found = room.scratch(SCRATCH_CONTACT_LIST + k)[i] == j;
        ASSERT_TRUE(found) << i << " does not list " << j;
        ++touching;
      }
    }
    ASSERT_EQ(room.scratch(SCRATCH_AHEAD)[i], ahead) << "slot " << i;
    seen += ahead >= 0 ? 1 : 0;
  }
  EXPECT_GT(seen, 300);
  EXPECT_GT(touching, 300);
}

TEST_P(Crowd, BodiesStayOutOfWallsAndEachOtherAndOnTheirTriangles) {
  float nearest_wall = Room::kSide;
  for (int round = 0; round < 20; ++round) {
    walk(15);
    for (int32_t i = 0; i < room.size(); ++i) {
      const float x = room.floats(AGENT_X)[i];
      const float z = room.floats(AGENT_Z)[i];
      nearest_wall = std::min({nearest_wall, x, z, Room::kSide - x, Room::kSide - z});
      ASSERT_TRUE(std::abs(z - x) < 1e-4 ||
                  room.ints(room.bank(BANK_TRIANGLE))[i] == (z > x ? 1 : 0));
      for (int32_t j = 0; j < i; ++j)
        ASSERT_GT(distance(room, AGENT_X, i, j), 1.69 * Room::kRadius);
    }
  }
  EXPECT_NEAR(nearest_wall, Room::kRadius, 0.1 * Room::kRadius);
}

TEST_P(Crowd, TwoWhoMeetHeadOnPassAndStopOnTheirSpots) {
  Room pair(GetParam());
  pair.add(3, 8, 13, 8);
  pair.add(13, 8, 3, 8);
  for (int step = 0; step < 270; ++step) pair.step();
  for (int32_t i = 0; i < 2; ++i) {
    EXPECT_NEAR(pair.floats(AGENT_X)[i], pair.ints(pair.bank(BANK_ID))[i] == 0 ? 13 : 3, 0.02);
    EXPECT_EQ(pair.ints(pair.bank(BANK_STATE))[i] & (MODE_MASK | STATE_ARRIVED), STATE_ARRIVED);
  }
}

TEST_P(Crowd, LimitsBoundEachStepsTurnAndGain) {
  Room lone(GetParam());
  lone.add(8, 8, 3, 8);
  lone.floats(lone.bank(BANK_HEADING_X))[0] = 1;
  lone.set_flags(FLAG_HABITS);
  lone.tables[TABLE_HABITS]->floats()[HABIT_TURN_RATE] = 1.5f;
  lone.tables[TABLE_HABITS]->floats()[HABIT_ACCELERATION] = 0.6f;
  const auto now = [&](int column) { return double{lone.floats(lone.bank(column))[0]}; };
  for (int step = 0; step < 400; ++step) {
    const std::array<double, 3> before = {now(BANK_HEADING_X), now(BANK_HEADING_Z),
                                          now(BANK_SPEED)};
    lone.step();
    const double sine = before[0] * now(BANK_HEADING_Z) - before[1] * now(BANK_HEADING_X);
    ASSERT_LE(std::abs(std::asin(sine)), 1.5 / 30 + 1e-5);
    ASSERT_LE(now(BANK_SPEED) - before[2], 0.6 / 30 + 1e-6);
  }
  EXPECT_NEAR(lone.floats(AGENT_X)[0], 3, 0.03);
  EXPECT_NEAR(lone.floats(AGENT_Z)[0], 8, 0.03);
}

TEST_P(Crowd, GivesTheSameBitsAsTheFirstInstructionSet) {
  Room first(supported_isas().front());
  populate(first);
  for (int step = 0; step < 200; ++step) first.step();
  walk(200);
  for (int32_t i = 0; i < room.size(); ++i) {
    ASSERT_EQ(room.floats(AGENT_X)[i], first.floats(AGENT_X)[i]);
    ASSERT_EQ(room.floats(AGENT_Z)[i], first.floats(AGENT_Z)[i]);
  }
}

TEST_P(Crowd, DamagedTablesCauseNoStrayAccess) {
  std::mt19937 random(11);
  const auto damage = [&](const Guarded& table, uint32_t one_in) {
    for (size_t i = 0; i < table.size; ++i) {
      const auto word = static_cast<int32_t>(random() >> (random() % 32));
      if (random() % one_in == 0) table.data[i] = random() % 4 == 0 ? ~word : word;
    }
  };
  for (int32_t round = 0; round < 24; ++round) {
    room.set_flags(round * 11 % 64);
    for (int32_t kernel = 0; kernel < CROWD_KERNELS; ++kernel) {
      for (const auto& table : room.tables) damage(*table, round < 12 ? 200 : 1);
      damage(room.scratch_words, round < 12 ? 200 : 1);
      ASSERT_GE(room.run(kernel, 0, kernel == CROWD_CELL_SORT ? Room::kCells : Room::kSlots), 0);
    }
  }
}

std::string isa_name(const testing::TestParamInfo<int32_t>& info) {
  return std::array<const char*, ISA_COUNT>{"sse4", "avx2", "avx512", "neon"}[info.param];
}

INSTANTIATE_TEST_SUITE_P(Isas, Crowd, testing::ValuesIn(supported_isas()), isa_name);

TEST(Core, RefusesUnknownKernelsAndInstructionSets) {
  ASSERT_FALSE(supported_isas().empty());
  EXPECT_EQ(Room(supported_isas().front()).run(CROWD_KERNELS, 0, 0), -1);
  EXPECT_EQ(Room(ISA_COUNT).run(CROWD_CELL_KEYS, 0, 0), -1);
}

}  // namespace
