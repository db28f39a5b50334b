// Random numbers, as 32-bit hashes of a key and a cell's index. The twin is Dice.java.
#ifndef BUSTLE_SAND_DICE_H
#define BUSTLE_SAND_DICE_H

#include "sand/bytes.h"

namespace bustle::BUSTLE_ISA::sand {

constexpr hn::ScalableTag<uint32_t> kWords;
using Hashes = hn::Vec<hn::ScalableTag<uint32_t>>;

HWY_INLINE uint32_t hash(uint32_t value) {
  uint32_t h = (value ^ value >> 16) * 0x7FEB352DU;
  h = (h ^ h >> 15) * 0x846CA68BU;
  return h ^ h >> 16;
}

HWY_INLINE Hashes hash(Hashes value) {
  Hashes h = (value ^ hn::ShiftRight<16>(value)) * hn::Set(kWords, 0x7FEB352DU);
  h = (h ^ hn::ShiftRight<15>(h)) * hn::Set(kWords, 0x846CA68BU);
  return h ^ hn::ShiftRight<16>(h);
}

HWY_INLINE Hashes hashes_from(uint32_t first) {
  return hash(hn::Iota(kWords, 0) + hn::Set(kWords, first));
}

// The random bytes of a vector of cells, from an index that is a multiple of four.
HWY_INLINE Bytes rolls(uint32_t key, int32_t at) {
  return hn::BitCast(kBytes, hashes_from(key + (static_cast<uint32_t>(at) >> 2)));
}

HWY_INLINE uint32_t scaled_below(uint32_t draw, uint64_t bound) {
  return static_cast<uint32_t>(draw * bound >> 32);
}

// A bound of 0 stands for 2^32.
HWY_INLINE Hashes scaled_below(Hashes draws, Hashes bounds) {
  const Hashes even = hn::BitCast(kWords, hn::MulEven(draws, bounds));
  const Hashes odd =
      hn::BitCast(kWords, hn::MulEven(hn::Shuffle2301(draws), hn::Shuffle2301(bounds)));
  return hn::IfThenElse(hn::Eq(bounds, hn::Zero(kWords)), draws,
                        hn::OddEven(odd, hn::Shuffle2301(even)));
}

HWY_INLINE int32_t order(uint32_t draw, int32_t period, int32_t position) {
  int32_t step = 1 + static_cast<int32_t>(draw >> 16) % (period - 1);
  if (period == 9 && step % 3 == 0) step = step == 3 ? 1 : 8;
  return (static_cast<int32_t>(draw & 0xFFFF) + position * step) % period;
}

}  // namespace bustle::BUSTLE_ISA::sand

#endif
