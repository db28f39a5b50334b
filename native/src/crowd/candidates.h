// The agents that one vector of consecutive slots might see or touch.
//
// Sorted slots lie along a row of cells, so their candidates are three runs of slots: in the row
// itself and in those on either side.
#ifndef BUSTLE_CROWD_CANDIDATES_H
#define BUSTLE_CROWD_CANDIDATES_H

#include "crowd/frame.h"

namespace bustle::BUSTLE_ISA {

// The agents of one vector, as their neighbours are tested against them.
struct Lookers {
  Ints slot;
  Planar heading;
  Planar position;
  Planar eye;  // a little ahead of the centre, so that an agent does not see itself
  Floats y;
  Floats radius;
  Floats sight;  // the length of the vision box
  Floats touch;  // a body farther than this from the eye is neither pushed nor run into

  HWY_INLINE Lookers(const Frame& f, int32_t i, int32_t to)
      : slot(counting_from(i)),
        heading(f.heading.load(i)),
        position(f.seen.load(i)),
        y(f.flag(FLAG_LAYERED) ? f.seen_y.floats(i) : 0.0f),
        radius(f.radius.floats(i)) {
    const Floats longest = longest_step(f.pace(radius, f.top_speed.floats(i)));
    touch = radius * (max(2.0f * longest - OVERLAP_LIMIT, PUSH_GAP) + TOUCH_MARGIN);
    sight = radius * f.real(FRAME_VISION_LENGTH) + f.real(FRAME_LARGEST_RADIUS);
    // One that has never walked has no heading, and spare lanes are put where they meet nobody.
    heading.x = pick(dot(heading, heading) == 0.0f, 1.0f, heading.x);
    eye = pick(slot < to, position + heading * (radius * EYE_AHEAD), Planar{1e12f, 1e12f});
  }

  HWY_INLINE Mask share_floor(Floats other_y) const {
    return abs(other_y - y) < radius + FLOOR_GAP;
  }
  HWY_INLINE Mask touches(Planar from_eye, Floats other_radius) const {
    const Floats limit = touch + other_radius;
    return dot(from_eye, from_eye) < limit * limit;
  }
};

// Disjoint runs of slots in rising order.
class Candidates {
 public:
  HWY_INLINE Candidates(const Frame& f, int32_t i, int32_t to) {
    const Spilled keys(f.cell_of(f.seen.load(i)));
    const int32_t mask = f.integer(FRAME_CELL_MASK);
    const int32_t row = f.integer(FRAME_CELL_ROW) & mask;
    const int32_t first = static_cast<int32_t>(keys.lane[0]) - CELLS_PER_REACH;
    const int32_t last = to - i < kLanes ? to - i - 1 : kLanes - 1;
    const int32_t end = static_cast<int32_t>(keys.lane[last]) + CELLS_PER_REACH + 1;
    if (end - first > mask) {
      add(f, 0, mask + 1);
      return;
    }
    for (int32_t shift = -1; shift <= 1; ++shift) {
      const int32_t start = (first + shift * row) & mask;
      const int32_t stop = start + (end - first);
      add(f, start, stop <= mask ? stop : mask + 1);
      if (stop > mask + 1) add(f, 0, stop - mask - 1);
    }
  }

  template <typename Body>
  HWY_INLINE void for_each_run(const Body& body) const {
    int32_t done = 0;
    for (int run = 0; run < size_; ++run) {
      const int32_t start = starts_[run] > done ? starts_[run] : done;
      if (start >= ends_[run]) continue;
      done = ends_[run];
      body(start, done);
    }
  }

 private:
  HWY_INLINE void add(const Frame& f, int32_t first_cell, int32_t end_cell) {
    const int32_t start = f.radius.clamp(f.cells.data[f.cells.clamp(first_cell)]);
    int place = size_++;
    for (; place > 0 && starts_[place - 1] > start; --place) {
      starts_[place] = starts_[place - 1];
      ends_[place] = ends_[place - 1];
    }
    starts_[place] = start;
    ends_[place] = f.radius.clamp(f.cells.data[f.cells.clamp(end_cell)]);
  }

  int32_t starts_[6];
  int32_t ends_[6];
  int size_ = 0;
};

}  // namespace bustle::BUSTLE_ISA

#endif
