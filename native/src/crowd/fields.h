// The fields of a vector of routes. Each lies on one of the frame's shelves.
#ifndef BUSTLE_CROWD_FIELDS_H
#define BUSTLE_CROWD_FIELDS_H

#include "crowd/frame.h"

namespace bustle::BUSTLE_ISA {

class Fields {
 public:
  HWY_INLINE Fields(const Frame& f, Ints shelf) {
    const Spilled numbers(min_unsigned(shelf, f.integer(FRAME_SHELVES) - 1));
    last_record_ = from_blocks(kInts, 0, [&](int first) {
      auto block = hn::Zero(kBlock);
      for (int k = 0; k < 4; ++k) {
        const Words words = f.shelf(numbers.lane[first + k]);
        data_[first + k] = words.data;
        block = hn::InsertLane(block, k, static_cast<int32_t>(words.last) - 3);
      }
      return block;
    });
  }

  HWY_INLINE Records gather_records(Ints place) const {
    const Spilled at(min_unsigned(place, last_record_));
    return records_from([&](int lane) { return data_[lane] + at.lane[lane]; });
  }

 private:
  const int32_t* data_[kLanes];
  Ints last_record_;
};

}  // namespace bustle::BUSTLE_ISA

#endif
