// Reads which cells of a row wish for which move, as bits. The twin is Wishes.java.
#ifndef BUSTLE_SAND_WISHES_H
#define BUSTLE_SAND_WISHES_H

#include "sand/cells.h"

namespace bustle::BUSTLE_ISA::sand {

constexpr hn::ScalableTag<uint64_t> kLongs;
constexpr auto kLongCount = static_cast<int64_t>(hn::MaxLanes(kLongs));
using Longs = hn::Vec<hn::ScalableTag<uint64_t>>;

// A bit for each cell of a row, with room for two vectors of words at either end.
class RowBits {
 public:
  HWY_INLINE uint64_t* words() { return words_ + kMargin; }
  HWY_INLINE const uint64_t* words() const { return words_ + kMargin; }

  // A cell's place among the bits is counted in bytes, so that one counter serves every array.
  HWY_INLINE void put(int64_t byte, Some some) {
    hn::StoreMaskBits(kBytes, some.raw, reinterpret_cast<uint8_t*>(words()) + byte);
  }
  HWY_INLINE Some get(int64_t byte) const {
    return {hn::LoadMaskBits(kBytes, reinterpret_cast<const uint8_t*>(words()) + byte)};
  }

  // Calls a body with the range of bytes of each run of words that have a bit set.
  template <typename Body>
  HWY_INLINE bool for_runs(int64_t from, int64_t to, const Body& body) const {
    bool any = false;
    for (int64_t word = from; word < to; ++word) {
      const int64_t start = word;
      while (word + kLongCount <= to && !has_zero(word)) word += kLongCount;
      while (word < to && words()[word] != 0) ++word;
      if (word == start) continue;
      body(8 * start, 8 * word);
      any = true;
    }
    return any;
  }

 private:
  static constexpr int32_t kMargin = 16;

  HWY_INLINE bool has_zero(int64_t word) const {
    return !hn::AllFalse(kLongs, hn::Eq(hn::LoadU(kLongs, words() + word), hn::Zero(kLongs)));
  }

  uint64_t words_[SAND_MAX_SIDE / kWordCells + 2 * kMargin];
};

constexpr int64_t kMaskBytes = kCells / 8;

// The first cell of a row's span. "Ahead" is the side that the row tries first: 1 or -1.
struct Span {
  const uint8_t* codes;
  const uint8_t* flags;
  int64_t stride;
  int64_t ahead;
};

// Only the first two hold for every cell. The others mean nothing where there is no such mover.
struct Wishes {
  RowBits sliders;
  RowBits gases;
  RowBits can_slide[2];  // ahead, and back
  RowBits open[4];       // above, below, ahead and back
  RowBits heavier[2];    // than the cell above, and below
  RowBits lighter[2];
  RowBits differs[2];  // from the cell ahead, and back
  RowBits roll[4];     // the top bits of the drift byte, highest first

  HWY_NOINLINE void find_movers(Span span, int64_t bytes) {
    constexpr int32_t kMover = SAND_FALLS | SAND_ROAMS | SAND_MOVED;
    for (int64_t byte = 0; byte < bytes; byte += kMaskBytes, span.flags += kCells) {
      const Bytes traits = load(span.flags) & each(kMover);
      __builtin_prefetch(span.flags + 3 * span.stride);
      sliders.put(byte, equal(traits, each(SAND_FALLS | SAND_ROAMS)));
      gases.put(byte, equal(traits, each(SAND_ROAMS)));
    }
  }

  // Bitwise operations are cheaper than comparisons, so the flags' faults are gathered first.
  HWY_NOINLINE void read_slides(Span span, int64_t from, int64_t to) {
    static_assert(SAND_FALLS + SAND_FALLS == SAND_FLUID);
    const int64_t stride = span.stride;
    const uint8_t* codes = span.codes + 8 * from;
    const uint8_t* flags = span.flags + 8 * from;
    RowBits& to_right = can_slide[span.ahead > 0 ? 0 : 1];
    RowBits& to_left = can_slide[span.ahead > 0 ? 1 : 0];
    for (int64_t byte = from; byte < to; byte += kMaskBytes, codes += kCells, flags += kCells) {
      const auto can = [&, own = load(codes), mover = load(flags)](int64_t dx) {
        const Bytes target = load(flags + stride + dx);
        const Bytes beside = load(flags + dx);
        const Bytes fluid = (mover | target) & (beside | (beside + beside));
        const Bytes faults = hn::AndNot(fluid, each(SAND_FLUID)) | (target & each(SAND_MOVED));
        const Bytes sinks = hn::Min(hn::SaturatedSub(own, load(codes + stride + dx)), each(1));
        return equal(faults | sinks, each(1));
      };
      const Some right = can(1);
      const Some left = can(-1);
      to_right.put(byte, right);
      to_left.put(byte, left);
      __builtin_prefetch(codes + 3 * stride);
      __builtin_prefetch(codes + 4 * stride);
      __builtin_prefetch(flags + 4 * stride);
    }
  }

  HWY_NOINLINE void read_drifts(Span span, uint32_t first_draw, int64_t from, int64_t to) {
    const int64_t stride = span.stride;
    const uint8_t* codes = span.codes + 8 * from;
    const uint8_t* flags = span.flags + 8 * from;
    const auto is_open = [&](int64_t offset) {
      return fits(load(flags + offset), SAND_FALLS | SAND_FLUID | SAND_MOVED, SAND_FLUID);
    };
    Hashes draws = hn::Iota(kWords, 0) + hn::Set(kWords, first_draw + 2 * from);
    for (int64_t byte = from; byte < to; byte += kMaskBytes, codes += kCells, flags += kCells) {
      const Bytes own = load(codes);
      for (int32_t side = 0; side < 2; ++side) {
        const int64_t dy = side == 0 ? -stride : stride;
        const int64_t dx = side == 0 ? span.ahead : -span.ahead;
        const Bytes other = load(codes + dy);
        open[side].put(byte, is_open(dy));
        open[2 + side].put(byte, is_open(dx));
        heavier[side].put(byte, below(other, own));
        lighter[side].put(byte, below(own, other));
        differs[side].put(byte, {hn::Ne(own, load(codes + dx))});
      }
      const Bytes rolled = hn::BitCast(kBytes, hash(draws));
      for (int32_t bit = 0; bit < 4; ++bit) roll[bit].put(byte, has(rolled, 128 >> bit));
      draws = draws + hn::Set(kWords, kCells / 4);
      __builtin_prefetch(codes + 2 * stride);
      __builtin_prefetch(flags + 2 * stride);
    }
  }
};

}  // namespace bustle::BUSTLE_ISA::sand

#endif
