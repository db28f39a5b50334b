// A square room with a crowd in it, written straight into the kernels' tables.
#ifndef BUSTLE_TEST_ROOM_H
#define BUSTLE_TEST_ROOM_H

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <memory>

#include "bustle/core.h"
#include "bustle/crowd_layout.h"
#include "bustle/crowd_model.h"

// Words that end at a page which cannot be touched, so that a stray access stops the test.
class Guarded {
 public:
  explicit Guarded(size_t words) : size(words) {
    const size_t page = sysconf(_SC_PAGESIZE);
    const size_t usable = (words * 4 + page - 1) / page * page;
    mapped_ = usable + 2 * page;
    start_ = static_cast<char*>(mmap(nullptr, mapped_, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0));
    mprotect(start_ + page, usable, PROT_READ | PROT_WRITE);
    data = reinterpret_cast<int32_t*>(start_ + page + usable) - words;
  }
  Guarded(const Guarded&) = delete;
  Guarded& operator=(const Guarded&) = delete;
  ~Guarded() { munmap(start_, mapped_); }

  float* floats() const { return reinterpret_cast<float*>(data); }

  size_t size;
  int32_t* data;

 private:
  char* start_;
  size_t mapped_;
};

class Room {
 public:
  static constexpr float kSide = 16;
  static constexpr float kRadius = 0.25f;
  static constexpr float kVision = 3.75f;
  static constexpr int32_t kSlots = CROWD_BATCH;
  static constexpr int32_t kCells = 256;  // fewer than the room needs, so that they wrap
  static constexpr size_t kShelves = 2;
  static constexpr size_t kTables = TABLE_COUNT + kShelves;

  explicit Room(int32_t isa) : isa_(isa) {
    const std::array<size_t, kTables> lengths = {
        size_t{kSlots} * AGENT_COLUMNS, kCells + 1,  size_t{2} * TRIANGLE_WORDS,   6,   6,
        size_t{4} * WALL_WORDS,         ROUTE_WORDS, size_t{kSlots} * HABIT_WORDS, 128, 4};
    for (size_t t = 0; t < kTables; ++t) {
      const size_t slot = t < TABLE_COUNT ? 2 * t : FRAME_WORDS + 2 * (t - TABLE_COUNT);
      tables[t] = std::make_unique<Guarded>(lengths[t]);
      frame_[slot] = reinterpret_cast<int64_t>(tables[t]->data);
      frame_[slot + 1] = static_cast<int64_t>(lengths[t]);
    }
    frame_[FRAME_SHELVES] = kShelves;
    frame_[FRAME_STRIDE] = kSlots;
    frame_[FRAME_CELL_MASK] = kCells - 1;
    frame_[FRAME_CELL_ROW] = 97;
    set_real(FRAME_DT, 1.0f / 30);
    set_real(FRAME_LARGEST_RADIUS, kRadius);
    set_real(FRAME_ROWS_PER_METRE, 1 / (kRadius * (kVision + 1.5f)));
    set_real(FRAME_VISION_LENGTH, kVision);
    set_real(FRAME_VISION_GAP, kVision - 0.45f);
    set_real(FRAME_CLOSING_PER_PACE, 0.62f);
    set_real(FRAME_FOLLOWING_SLACK, 0.85f);
    build_floor();
  }

  int32_t* ints(int64_t column) const { return tables[TABLE_AGENTS]->data + column * kSlots; }
  float* floats(int64_t column) const { return reinterpret_cast<float*>(ints(column)); }
  int64_t bank(int column) const {
    return AGENT_BANKS + frame_[FRAME_BANK] * BANK_COLUMNS + column;
  }
  int32_t* scratch(int64_t column) const { return scratch_words.data + column * CROWD_BATCH; }
  int32_t size() const { return static_cast<int32_t>(frame_[FRAME_HELD]); }
  void set_flags(int32_t flags) { frame_[FRAME_FLAGS] = flags; }

  // Adds an agent that walks straight to a spot.
  void add(float x, float z, float spot_x, float spot_z) {
    const auto i = static_cast<int32_t>(frame_[FRAME_HELD]++);
    const float distance = std::hypot(spot_x - x, spot_z - z);
    floats(AGENT_X)[i] = x;
    floats(AGENT_Z)[i] = z;
    floats(bank(BANK_HEADING_X))[i] = (spot_x - x) / distance;
    floats(bank(BANK_HEADING_Z))[i] = (spot_z - z) / distance;
    floats(bank(BANK_WAYPOINT_X))[i] = spot_x;
    floats(bank(BANK_WAYPOINT_Z))[i] = spot_z;
    floats(bank(BANK_RADIUS))[i] = kRadius;
    floats(bank(BANK_TOP_SPEED))[i] = 1.34f;
    ints(bank(BANK_TRIANGLE))[i] = z > x ? 1 : 0;
    ints(bank(BANK_STATE))[i] = MODE_CLOSING | STATE_FINAL;
    ints(bank(BANK_ID))[i] = i;
  }

  int32_t run(int32_t kernel, int32_t from, int32_t to) {
    return bustle_crowd_run(isa_, kernel, reinterpret_cast<int64_t>(frame_.data()),
                            reinterpret_cast<int64_t>(scratch_words.data), from, to);
  }

  // Runs a step up to and including a kernel.
  void step(int32_t last_kernel = CROWD_MOVEMENT) {
    run(CROWD_CELL_KEYS, 0, size());
    frame_[FRAME_BANK] ^= 1;
    run(CROWD_CELL_SORT, 0, kCells / 3);
    run(CROWD_CELL_SORT, kCells / 3, kCells);
    for (int32_t kernel = CROWD_REORDER; kernel <= last_kernel; ++kernel) run(kernel, 0, size());
  }

  std::array<std::unique_ptr<Guarded>, kTables> tables;
  Guarded scratch_words{size_t{SCRATCH_COLUMNS} * CROWD_BATCH};

 private:
  void set_real(int parameter, float value) {
    int32_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    frame_[parameter] = bits;
  }

  void set_edge(size_t triangle, size_t edge, std::array<float, 3> line, int32_t next) {
    const size_t place = triangle * TRIANGLE_WORDS + edge * EDGE_WORDS;
    std::copy(line.begin(), line.end(), tables[TABLE_TRIANGLES]->floats() + place);
    tables[TABLE_TRIANGLES]->data[place + EDGE_NEXT] = next;
  }

  // Two triangles either side of x = z, and one wall cell that lists all four walls.
  void build_floor() {
    const float diagonal = std::sqrt(0.5f);
    set_edge(0, 0, {0, 1, 0}, -1);
    set_edge(0, 1, {-1, 0, kSide}, -1);
    set_edge(0, 2, {diagonal, -diagonal, 0}, 1);
    set_edge(1, 0, {-diagonal, diagonal, 0}, 0);
    set_edge(1, 1, {0, -1, kSide}, -1);
    set_edge(1, 2, {1, 0, 0}, -1);
    const std::array<std::array<float, 4>, 4> walls = {
        {{0, 0, kSide, 0}, {kSide, 0, 0, kSide}, {kSide, kSide, -kSide, 0}, {0, kSide, 0, -kSide}}};
    for (size_t w = 0; w < walls.size(); ++w) {
      std::copy(walls[w].begin(), walls[w].end(), tables[TABLE_WALLS]->floats() + w * WALL_WORDS);
    }
    const std::array<int32_t, 6> cell = {1, 4, 0, 1, 2, 3};
    std::copy(cell.begin(), cell.end(), tables[TABLE_WALL_CELLS]->data);
  }

  int32_t isa_;
  std::array<int64_t, FRAME_WORDS + 2 * kShelves> frame_{};
};

#endif
