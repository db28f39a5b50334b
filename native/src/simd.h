// Highway vectors with operators, so that a kernel reads like its scalar Java twin. Only operations
// that round as Java's do are offered.
#ifndef BUSTLE_SIMD_H
#define BUSTLE_SIMD_H

#include <hwy/highway.h>

#include <cstdint>

namespace bustle::BUSTLE_ISA {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<float> kFloats;
constexpr hn::ScalableTag<int32_t> kInts;
constexpr hn::ScalableTag<uint32_t> kUnsigned;
constexpr hn::Full128<int32_t> kBlock;
constexpr int32_t kLanes = static_cast<int32_t>(hn::MaxLanes(kFloats));
static_assert(kLanes >= 4, "The compiler flags select no SIMD target of Highway");

struct Mask {
  hn::Mask<hn::ScalableTag<float>> raw;
};

struct Floats {
  hn::Vec<hn::ScalableTag<float>> raw;
  Floats() = default;
  Floats(decltype(raw) lanes) : raw(lanes) {}
  Floats(float value) : raw(hn::Set(kFloats, value)) {}
};

struct Ints {
  hn::Vec<hn::ScalableTag<int32_t>> raw;
  Ints() = default;
  Ints(decltype(raw) lanes) : raw(lanes) {}
  Ints(int32_t value) : raw(hn::Set(kInts, value)) {}
};

HWY_INLINE Floats as_floats(Ints a) { return hn::BitCast(kFloats, a.raw); }
HWY_INLINE Ints as_ints(Floats a) { return hn::BitCast(kInts, a.raw); }

HWY_INLINE Mask operator&(Mask a, Mask b) { return {hn::And(a.raw, b.raw)}; }
HWY_INLINE Mask operator|(Mask a, Mask b) { return {hn::Or(a.raw, b.raw)}; }
HWY_INLINE Mask operator^(Mask a, Mask b) { return {hn::Xor(a.raw, b.raw)}; }
HWY_INLINE Mask operator~(Mask a) { return {hn::Not(a.raw)}; }
HWY_INLINE bool any(Mask m) { return !hn::AllFalse(kFloats, m.raw); }

HWY_INLINE Floats operator+(Floats a, Floats b) { return hn::Add(a.raw, b.raw); }
HWY_INLINE Floats operator-(Floats a, Floats b) { return hn::Sub(a.raw, b.raw); }
HWY_INLINE Floats operator*(Floats a, Floats b) { return hn::Mul(a.raw, b.raw); }
HWY_INLINE Floats operator/(Floats a, Floats b) { return hn::Div(a.raw, b.raw); }
HWY_INLINE Floats operator-(Floats a) { return hn::Neg(a.raw); }
HWY_INLINE Mask operator<(Floats a, Floats b) { return {hn::Lt(a.raw, b.raw)}; }
HWY_INLINE Mask operator>(Floats a, Floats b) { return {hn::Gt(a.raw, b.raw)}; }
HWY_INLINE Mask operator==(Floats a, Floats b) { return {hn::Eq(a.raw, b.raw)}; }
HWY_INLINE Floats min(Floats a, Floats b) { return hn::Min(a.raw, b.raw); }
HWY_INLINE Floats max(Floats a, Floats b) { return hn::Max(a.raw, b.raw); }
HWY_INLINE Floats abs(Floats a) { return hn::Abs(a.raw); }
HWY_INLINE Floats sqrt(Floats a) { return hn::Sqrt(a.raw); }
HWY_INLINE Floats pick(Mask m, Floats yes, Floats no) {
#if HWY_TARGET == HWY_AVX2 && defined(__GNUC__) && !defined(__clang__)
  // Given the intrinsic, GCC compares the mask with zero once more.
  asm("vblendvps %3, %2, %1, %0"
      : "=x"(no.raw.raw)
      : "x"(no.raw.raw), "xm"(yes.raw.raw), "x"(m.raw.raw));
  return no;
#else
  return hn::IfThenElse(m.raw, yes.raw, no.raw);
#endif
}

HWY_INLINE Ints operator+(Ints a, Ints b) { return hn::Add(a.raw, b.raw); }
HWY_INLINE Ints operator-(Ints a, Ints b) { return hn::Sub(a.raw, b.raw); }
HWY_INLINE Ints operator*(Ints a, Ints b) { return hn::Mul(a.raw, b.raw); }
HWY_INLINE Ints operator&(Ints a, Ints b) { return hn::And(a.raw, b.raw); }
HWY_INLINE Ints operator|(Ints a, Ints b) { return hn::Or(a.raw, b.raw); }
HWY_INLINE Ints operator^(Ints a, Ints b) { return hn::Xor(a.raw, b.raw); }
HWY_INLINE Mask operator<(Ints a, Ints b) {
  return {hn::RebindMask(kFloats, hn::Lt(a.raw, b.raw))};
}
HWY_INLINE Mask operator>(Ints a, Ints b) { return b < a; }
HWY_INLINE Mask operator==(Ints a, Ints b) {
  return {hn::RebindMask(kFloats, hn::Eq(a.raw, b.raw))};
}
HWY_INLINE Mask operator!=(Ints a, Ints b) {
  return {hn::RebindMask(kFloats, hn::Ne(a.raw, b.raw))};
}
HWY_INLINE Ints min(Ints a, Ints b) { return hn::Min(a.raw, b.raw); }
HWY_INLINE Ints max(Ints a, Ints b) { return hn::Max(a.raw, b.raw); }
HWY_INLINE Ints min_unsigned(Ints a, Ints b) {
  return hn::BitCast(kInts, hn::Min(hn::BitCast(kUnsigned, a.raw), hn::BitCast(kUnsigned, b.raw)));
}
HWY_INLINE Mask below_unsigned(Ints a, Ints b) {
  return {hn::RebindMask(kFloats,
                         hn::Lt(hn::BitCast(kUnsigned, a.raw), hn::BitCast(kUnsigned, b.raw)))};
}
HWY_INLINE Ints pick(Mask m, Ints yes, Ints no) {
  return as_ints(pick(m, as_floats(yes), as_floats(no)));
}
HWY_INLINE Mask has(Ints word, int32_t bits) { return (word & bits) != 0; }
HWY_INLINE Ints bits_if(Mask m, int32_t bits) {
  return hn::IfThenElseZero(hn::RebindMask(kInts, m.raw), Ints(bits).raw);
}
HWY_INLINE Ints add_bits_if(Mask m, Ints word, int32_t bits) {
  return kLanes == 16 ? pick(m, word | bits, word) : word | bits_if(m, bits);
}
// A place outside 0 to 31 changes nothing.
HWY_INLINE Ints without_bit(Ints word, Ints place) {
  const Ints bit =
      hn::BitCast(kInts, hn::Shl(hn::Set(kUnsigned, 1), hn::BitCast(kUnsigned, (place & 31).raw)));
  return pick(has(place, ~31), word, word & (bit ^ -1));
}
template <int kBits>
HWY_INLINE Ints shift_left(Ints a) {
  return hn::ShiftLeft<kBits>(a.raw);
}
template <int kBits>
HWY_INLINE Ints shift_right(Ints a) {
  return hn::ShiftRight<kBits>(a.raw);
}

// Words as two unsigned numbers of 16 bits each.
constexpr hn::ScalableTag<uint16_t> kHalves;
HWY_INLINE Ints subtract_halves(Ints a, Ints b) {
  return hn::BitCast(kInts, hn::Sub(hn::BitCast(kHalves, a.raw), hn::BitCast(kHalves, b.raw)));
}
HWY_INLINE Mask halves_within(Ints a, Ints most) {
  const auto over = hn::SaturatedSub(hn::BitCast(kHalves, a.raw), hn::BitCast(kHalves, most.raw));
  return Ints(hn::BitCast(kInts, over)) == 0;
}

HWY_INLINE Ints truncate(Floats a) { return hn::ConvertTo(kInts, a.raw); }
HWY_INLINE Floats to_floats(Ints a) { return hn::ConvertTo(kFloats, a.raw); }
HWY_INLINE Ints counting_from(int32_t first) { return Ints(hn::Iota(kInts, 0)) + first; }
HWY_INLINE int32_t largest(Ints a) { return hn::GetLane(hn::MaxOfLanes(kInts, a.raw)); }
HWY_INLINE int32_t count(Mask m) { return static_cast<int32_t>(hn::CountTrue(kFloats, m.raw)); }

// Four consecutive words from each lane's place in a table.
struct Records {
  Ints word[4];
  HWY_INLINE Floats real(int k) const { return as_floats(word[k]); }
};

// Builds a vector from 128-bit blocks. block(k) gives the one that starts at lane k.
template <typename Tag, typename Block>
HWY_INLINE auto from_blocks(Tag tag, int first, const Block& block) {
  if constexpr (hn::MaxLanes(Tag()) == 4) {
    return block(first);
  } else {
    constexpr hn::Half<Tag> kHalf;
    return hn::Combine(tag, from_blocks(kHalf, first + hn::MaxLanes(kHalf), block),
                       from_blocks(kHalf, first, block));
  }
}

// Loads the record to which place(lane) points, for each lane.
template <typename Place>
HWY_INLINE Records records_from(const Place& place) {
  const auto rows = [&](int row) {
    return from_blocks(kInts, row, [&](int k) { return hn::LoadU(kBlock, place(k)); });
  };
  constexpr hn::Repartition<int64_t, hn::ScalableTag<int32_t>> kPairs;
  const auto a = rows(0);
  const auto b = rows(1);
  const auto c = rows(2);
  const auto d = rows(3);
  const auto ab_low = hn::BitCast(kPairs, hn::InterleaveLower(kInts, a, b));
  const auto cd_low = hn::BitCast(kPairs, hn::InterleaveLower(kInts, c, d));
  const auto ab_high = hn::BitCast(kPairs, hn::InterleaveUpper(kInts, a, b));
  const auto cd_high = hn::BitCast(kPairs, hn::InterleaveUpper(kInts, c, d));
  return {{hn::BitCast(kInts, hn::InterleaveLower(kPairs, ab_low, cd_low)),
           hn::BitCast(kInts, hn::InterleaveUpper(kPairs, ab_low, cd_low)),
           hn::BitCast(kInts, hn::InterleaveLower(kPairs, ab_high, cd_high)),
           hn::BitCast(kInts, hn::InterleaveUpper(kPairs, ab_high, cd_high))}};
}

// Lanes as scalars. The compiler would extract them one by one, which is slower than memory.
struct Spilled {
  alignas(64) uint32_t lane[kLanes];
  HWY_INLINE explicit Spilled(Ints lanes) {
    const auto bits = hn::BitCast(kUnsigned, lanes.raw);
    if constexpr (kLanes == 16) {
      // Loads from the upper half of a 512-bit store wait for it to retire.
      constexpr hn::Half<hn::ScalableTag<uint32_t>> kHalf;
      hn::Store(hn::LowerHalf(kHalf, bits), kHalf, lane);
      hn::Store(hn::UpperHalf(kHalf, bits), kHalf, lane + kLanes / 2);
    } else {
      hn::Store(bits, kUnsigned, lane);
    }
    asm("" : "+m"(lane));
  }
};

// A run of 32-bit words. Below AVX-512 it gathers by plain loads, which beat the instruction. An
// index that was read from memory goes through gather, scatter or clamp, so a damaged table gives a
// wrong answer and never a stray access.
struct Words {
  int32_t* data;
  uint32_t last;

  HWY_INLINE Ints ints(int32_t i) const { return hn::LoadU(kInts, data + i); }
  HWY_INLINE Floats floats(int32_t i) const { return as_floats(ints(i)); }
  HWY_INLINE void store(int32_t i, Ints value) const { hn::StoreU(value.raw, kInts, data + i); }
  HWY_INLINE void store(int32_t i, Floats value) const { store(i, as_ints(value)); }
  HWY_INLINE float float_at(int32_t i) const { return reinterpret_cast<const float*>(data)[i]; }

  HWY_INLINE int32_t clamp(int32_t index) const {
    return static_cast<uint32_t>(index) < last ? index : static_cast<int32_t>(last);
  }
  HWY_INLINE Ints clamp(Ints index) const {
    return min_unsigned(index, static_cast<int32_t>(last));
  }
  HWY_INLINE Ints gather_ints(Ints index) const {
    if constexpr (kLanes == 16) return hn::GatherIndex(kInts, data, clamp(index).raw);
    const Spilled at(clamp(index));
    return from_blocks(kInts, 0, [&](int k) {
      auto block = hn::Set(kBlock, data[at.lane[k]]);
      for (int i = 1; i < 4; ++i) block = hn::InsertLane(block, i, data[at.lane[k + i]]);
      return block;
    });
  }
  // The table must hold at least four words.
  HWY_INLINE Records gather_records(Ints index) const {
    const Spilled at(Words{data, last - 3}.clamp(index));
    return records_from([&](int lane) { return data + at.lane[lane]; });
  }
  HWY_INLINE void store_records(int32_t i, const Records& r) const {
    hn::StoreInterleaved4(r.word[0].raw, r.word[1].raw, r.word[2].raw, r.word[3].raw, kInts,
                          data + i);
  }
  HWY_INLINE Floats gather(Ints index) const { return as_floats(gather_ints(index)); }
  HWY_INLINE void scatter(Ints index, Ints value) const {
    const Spilled at(clamp(index));
    const Spilled lanes(value);
    for (int k = 0; k < kLanes; ++k) data[at.lane[k]] = static_cast<int32_t>(lanes.lane[k]);
  }
  HWY_INLINE void scatter(Ints index, Floats value) const { scatter(index, as_ints(value)); }
};

// Two vectors of a column, from which each lane takes the word at a place of its own.
class Window {
 public:
  HWY_INLINE Window(Words column, int32_t first)
      : low_(column.ints(first)), high_(column.ints(first + kLanes)) {}

  HWY_INLINE Ints ints(Ints place) const {
    const auto lanes = hn::IndicesFromVec(kInts, (place & (kLanes - 1)).raw);
    return pick(place < kLanes, Ints(hn::TableLookupLanes(low_.raw, lanes)),
                hn::TableLookupLanes(high_.raw, lanes));
  }
  HWY_INLINE Floats floats(Ints place) const { return as_floats(ints(place)); }

 private:
  Ints low_;
  Ints high_;
};

// For each byte, the places of its set bits.
struct SetBits {
  uint8_t places[256][8] = {};
  constexpr SetBits() {
    for (int bits = 0; bits < 256; ++bits) {
      for (int place = 0, found = 0; place < 8; ++place) {
        if ((bits >> place & 1) != 0) places[bits][found++] = static_cast<uint8_t>(place);
      }
    }
  }
};

// The few indices of a batch that need more work, packed so that they fill whole vectors.
template <int kCapacity>
class Worklist {
 public:
  // Adds the wanted ones of the indices that count from `first`. They are packed later, since loads
  // would wait here for a store whose address depends on the mask.
  HWY_INLINE void add(Mask wanted, int32_t first) {
    hn::StoreMaskBits(kFloats, wanted.raw, masks_ + kMaskBytes * vectors_);
    firsts_[vectors_++] = first;
  }

  // Spare lanes of the last vector repeat its last index, so they compute and store the same.
  template <typename Body>
  HWY_INLINE void for_each(const Body& body) {
    const int32_t size = pack();
    if (size == 0) return;
    hn::StoreU(hn::Set(kInts, items_[size - 1]), kInts, items_ + size);
    for (int32_t i = 0; i < size; i += kLanes) {
      body(Ints(hn::LoadU(kInts, items_ + i)), counting_from(i) < size);
    }
  }

  template <typename Body>
  HWY_INLINE void for_each_index(const Body& body) {
    for (int32_t i = 0, size = pack(); i < size; ++i) body(items_[i]);
  }

 private:
  static constexpr ptrdiff_t kMaskBytes = (kLanes + 7) / 8;

  HWY_INLINE int32_t pack() {
    int32_t size = size_;
    for (int32_t k = 0, vectors = vectors_; k < vectors; ++k) {
#if HWY_TARGET <= HWY_AVX3 && HWY_ARCH_X86
      const auto wanted = hn::LoadMaskBits(kInts, masks_ + kMaskBytes * k);
      const Ints indices = hn::Compress(counting_from(firsts_[k]).raw, wanted);
      const size_t added = hn::CountTrue(kInts, wanted);
#else
      // Highway 1.0 copies its lookup table on every call of Compress, which is slower than this.
      static constexpr SetBits kSetBits;
      constexpr hn::Rebind<uint8_t, hn::ScalableTag<int32_t>> kBytes;
      const Ints indices =
          Ints(hn::PromoteTo(kInts, hn::LoadU(kBytes, kSetBits.places[masks_[k]]))) + firsts_[k];
      const size_t added = hwy::PopCount(masks_[k]);
#endif
      hn::StoreU(indices.raw, kInts, items_ + size);
      size += static_cast<int32_t>(added);
    }
    vectors_ = 0;
    return size_ = size;
  }

  int32_t items_[kCapacity + kLanes];
  int32_t firsts_[kCapacity / kLanes];
  uint8_t masks_[kCapacity / kLanes * kMaskBytes + 8];  // Highway may touch eight bytes.
  int32_t vectors_ = 0;
  int32_t size_ = 0;
};

// A vector of points or directions on the ground.
struct Planar {
  Floats x;
  Floats z;
};

HWY_INLINE Planar operator+(Planar a, Planar b) { return {a.x + b.x, a.z + b.z}; }
HWY_INLINE Planar operator-(Planar a, Planar b) { return {a.x - b.x, a.z - b.z}; }
HWY_INLINE Planar operator*(Planar a, Floats k) { return {a.x * k, a.z * k}; }
HWY_INLINE Floats dot(Planar a, Planar b) { return a.x * b.x + a.z * b.z; }
HWY_INLINE Floats cross(Planar a, Planar b) { return a.x * b.z - a.z * b.x; }
HWY_INLINE Floats length(Planar a) { return sqrt(dot(a, a)); }
HWY_INLINE Planar pick(Mask m, Planar yes, Planar no) {
  return {pick(m, yes.x, no.x), pick(m, yes.z, no.z)};
}
// Turns to the left by the angle that has this sine and cosine.
HWY_INLINE Planar turned(Planar a, Floats sine, Floats cosine) {
  return {a.x * cosine - a.z * sine, a.x * sine + a.z * cosine};
}

}  // namespace bustle::BUSTLE_ISA

#endif
