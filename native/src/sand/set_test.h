// Tests a vector of codes against a set, with no gather.
#ifndef BUSTLE_SAND_SET_TEST_H
#define BUSTLE_SAND_SET_TEST_H

#include "bustle/sand.h"
#include "sand/bytes.h"

namespace bustle::BUSTLE_ISA::sand {

class SetTest {
 public:
  HWY_INLINE explicit SetTest(const uint8_t* set)
      : lower_(hn::LoadDup128(kBytes, set + SAND_SET_NIBBLES)),
        upper_(hn::LoadDup128(kBytes, set + SAND_SET_NIBBLES + 16)) {}

  // Returns 1 for each member, and 0 for the rest.
  HWY_INLINE Bytes operator()(Bytes codes) const {
    alignas(16) static constexpr uint8_t kBits[] = {1, 2, 4, 8, 16, 32, 64, 128,
                                                    1, 2, 4, 8, 16, 32, 64, 128};
    const Bytes low = codes & each(0x8F);
    const Bytes highs =
        hn::TableLookupBytesOr0(lower_, low) | hn::TableLookupBytesOr0(upper_, low ^ each(0x80));
    return hn::Min(highs & look_up(kBits, high_nibbles(codes)), each(1));
  }

 private:
  Bytes lower_;
  Bytes upper_;
};

}  // namespace bustle::BUSTLE_ISA::sand

#endif
