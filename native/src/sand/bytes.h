// Highway vectors with a cell in each byte. The twin is Eights.java.
#ifndef BUSTLE_SAND_BYTES_H
#define BUSTLE_SAND_BYTES_H

#include <hwy/highway.h>

#include <cstdint>

namespace bustle::BUSTLE_ISA::sand {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<uint8_t> kBytes;
constexpr int32_t kCells = static_cast<int32_t>(hn::MaxLanes(kBytes));
constexpr int32_t kWordCells = 64;  // a bit for each fills a word
using Bytes = hn::Vec<hn::ScalableTag<uint8_t>>;

// Some of a vector's cells.
struct Some {
  hn::Mask<hn::ScalableTag<uint8_t>> raw;
};

HWY_INLINE Some operator&(Some a, Some b) { return {hn::And(a.raw, b.raw)}; }
HWY_INLINE Some operator|(Some a, Some b) { return {hn::Or(a.raw, b.raw)}; }
HWY_INLINE Some without(Some a, Some b) { return {hn::AndNot(b.raw, a.raw)}; }

HWY_INLINE uint64_t bits(Some some) {
  uint64_t word = 0;
  hn::StoreMaskBits(kBytes, some.raw, reinterpret_cast<uint8_t*>(&word));
  return word;
}
HWY_INLINE Some some_of(uint64_t word) {
  return {hn::LoadMaskBits(kBytes, reinterpret_cast<const uint8_t*>(&word))};
}
HWY_INLINE int32_t first_lane(uint64_t word) { return __builtin_ctzll(word); }

// Joins the answers for the vectors of 64 cells. The test is given each vector's first lane.
template <typename Test>
HWY_INLINE uint64_t bits_of_word(const Test& test) {
  uint64_t word = 0;
  for (int32_t lane = 0; lane < kWordCells; lane += kCells) word |= bits(test(lane)) << lane;
  return word;
}

HWY_INLINE Bytes each(int32_t value) { return hn::Set(kBytes, static_cast<uint8_t>(value)); }
HWY_INLINE Bytes load(const uint8_t* from) { return hn::LoadU(kBytes, from); }
HWY_INLINE void store(uint8_t* to, Bytes value) { hn::StoreU(value, kBytes, to); }
HWY_INLINE Bytes pick(Some some, Bytes yes, Bytes no) { return hn::IfThenElse(some.raw, yes, no); }
HWY_INLINE Bytes only(Some some, Bytes yes) { return hn::IfThenElseZero(some.raw, yes); }

HWY_INLINE Some equal(Bytes a, Bytes b) { return {hn::Eq(a, b)}; }
HWY_INLINE Some below(Bytes a, Bytes b) { return {hn::Lt(a, b)}; }
HWY_INLINE Some has(Bytes flags, int32_t bit) { return {hn::TestBit(flags, each(bit))}; }
HWY_INLINE Some fits(Bytes flags, Bytes mask, Bytes value) { return equal(flags & mask, value); }
HWY_INLINE Some fits(Bytes flags, int32_t mask, int32_t value) {
  return fits(flags, each(mask), each(value));
}

HWY_INLINE Bytes low_nibbles(Bytes v) { return v & each(15); }
HWY_INLINE Bytes high_nibbles(Bytes v) { return hn::ShiftRight<4>(v); }

// Looks up nibbles in a table of 16 bytes.
HWY_INLINE Bytes look_up(const uint8_t* table, Bytes nibbles) {
  return hn::TableLookupBytes(hn::LoadDup128(kBytes, table), nibbles);
}

}  // namespace bustle::BUSTLE_ISA::sand

#endif
