// A sand grid and a rule program, both made of noise, between guard pages.
#ifndef BUSTLE_TEST_GRID_H
#define BUSTLE_TEST_GRID_H

#include <random>
#include <stdexcept>
#include <vector>

#include "bustle/sand.h"
#include "room.h"

// Tables of the very least length that Java accepts.
class Grid {
 public:
  Grid(int32_t width, int32_t height)
      : width_(width), height_(height), stride_((width + 2 * SAND_ALIGN - 1) & -SAND_ALIGN) {
    for (int32_t table = 0; table < SAND_CHUNKS; ++table) {
      add((height + 2 * SAND_REACH) * stride_ + 2 * SAND_ALIGN);
    }
    add(stride_ / SAND_CHUNK * ((height + SAND_CHUNK - 1) / SAND_CHUNK));
    add(SAND_LOOKUP_WORDS * 4);
    add(kNodes * SAND_NODE_WORDS * 4);
    add(3 * SAND_SET_BYTES);
    frame_[SAND_WIDTH] = width;
    frame_[SAND_HEIGHT] = height;
  }

  // Pure noise seldom gets past a rule's first node, so most words may be made small enough to mean
  // something.
  void scramble(std::mt19937& random, bool plausible) {
    const auto word = [&](uint32_t below) {
      return static_cast<int32_t>(plausible && random() % 50 != 0 ? random() % below : random());
    };
    for (const auto& table : tables_) std::generate_n(table->data, table->size, std::ref(random));
    for (int32_t parameter = SAND_PLANES; parameter < SAND_FRAME_WORDS; ++parameter) {
      frame_[parameter] = word(parameter == SAND_PLANES ? 512 : 10);
    }
    int32_t* lookup = tables_[SAND_LOOKUP]->data;
    for (int32_t i = SAND_LOCKSTEP_OF; i < SAND_COLOUR_OF; ++i) lookup[i] = word(kNodes);
    for (int32_t i = SAND_OFFSETS; i < SAND_PARTNERS_OF; ++i)
      lookup[i] = word(10 * stride_) - 5 * stride_;
    for (int32_t i = SAND_PARTNERS_OF; i < SAND_LOOKUP_WORDS; ++i)
      lookup[i] = word(3) == 0 ? word(257) : word(2);
    for (int32_t* node = tables_[SAND_NODES]->data;
         node < tables_[SAND_NODES]->data + tables_[SAND_NODES]->size; node += SAND_NODE_WORDS) {
      node[SAND_NODE_OP] = word(random() % 2 == 0 ? SAND_REACT + 1 : SAND_DIFFERENCE + 1);
      node[SAND_NODE_A] = word(SAND_ANYWHERE + 1);
      node[SAND_NODE_B] = word(9);
      node[SAND_NODE_SIZE] = word(random() % 2 == 0 ? 3 : 30);
    }
  }

  // Every node is the only child of the one before, far deeper than a rule may be.
  void nest(int32_t op) {
    for (int32_t i = 0; i < kNodes; ++i) {
      int32_t* node = tables_[SAND_NODES]->data + int64_t{i} * SAND_NODE_WORDS;
      node[SAND_NODE_OP] = i == 0 ? SAND_EACH_TURN : op;
      node[SAND_NODE_B] = 8;
      node[SAND_NODE_SIZE] = kNodes - i;
    }
    std::fill_n(tables_[SAND_LOOKUP]->data + SAND_LOCKSTEP_OF, 512, 0);
  }

  // Returns whether the kernel changed any code or flag, or for those that only read, its output.
  bool run(int32_t isa, int32_t kernel) {
    const int32_t right = stride_ - SAND_ALIGN;
    const int32_t bytes = kernel < SAND_SURVEY_KERNEL    ? SAND_SCRATCH_BYTES
                          : kernel == SAND_SURVEY_KERNEL ? right * height_ * SAND_SURVEY_WORDS / 8
                                                         : 4 * width_ * height_;
    const Guarded output(bytes / 4);
    const Guarded& watched = kernel < SAND_SURVEY_KERNEL ? *tables_[SAND_FLAGS] : output;
    const std::vector<int32_t> before(watched.data, watched.data + watched.size);
    for (const int32_t top : {0, height_ - 1}) {
      const int32_t result =
          bustle_sand_run(isa, kernel, reinterpret_cast<int64_t>(frame_.data()),
                          reinterpret_cast<int64_t>(output.data), 0, right, top, height_);
      if (result != 0) throw std::logic_error("the kernel was refused");
    }
    if (kernel >= SAND_SURVEY_KERNEL) output_.assign(output.data, output.data + output.size);
    return !std::equal(before.begin(), before.end(), watched.data);
  }

  const std::vector<std::unique_ptr<Guarded>>& tables() const { return tables_; }
  const std::vector<int32_t>& last_output() const { return output_; }

 private:
  static constexpr int32_t kNodes = 300;

  void add(int32_t bytes) {
    const size_t table = tables_.size();
    tables_.push_back(std::make_unique<Guarded>((bytes + 3) / 4));
    frame_[2 * table] = reinterpret_cast<int64_t>(tables_[table]->data);
    frame_[2 * table + 1] = bytes;
  }

  int32_t width_;
  int32_t height_;
  int32_t stride_;
  std::vector<std::unique_ptr<Guarded>> tables_;
  std::vector<int32_t> output_;
  std::array<int64_t, SAND_FRAME_WORDS> frame_{};
};

#endif
