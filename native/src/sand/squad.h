// Up to 64 cells of one material that run its rule together, each in a lane. The twin is
// Squad.java.
#ifndef BUSTLE_SAND_SQUAD_H
#define BUSTLE_SAND_SQUAD_H

#include <cstring>

#include "sand/node.h"

namespace bustle::BUSTLE_ISA::sand {

constexpr int32_t kSquad = kWordCells;
constexpr int32_t kHashes = static_cast<int32_t>(hn::MaxLanes(kWords));
constexpr int32_t kOwnTurns = -1;

// A way is one of the nine nearest cells, in reading order.
constexpr int32_t kWays = 9;
constexpr int32_t kOwnWay = 4;
constexpr uint8_t kFar = kWays;

// What is in force at a point of a rule.
struct Scope {
  const uint8_t* turns;  // by lane, each below SAND_TURNS
  int32_t turn;          // of all the lanes, or kOwnTurns
  uint32_t key;
};

// A node's place. A lane's turn picks its offset and its way.
struct Aim {
  const int32_t* offsets;
  const uint8_t* ways;
  const uint8_t* turns;
  int32_t turn;
};

template <typename Body>
HWY_INLINE void for_lanes(uint64_t lanes, const Body& body) {
  for (; lanes != 0; lanes &= lanes - 1) body(int64_t{first_lane(lanes)});
}

class Squad {
 public:
  HWY_INLINE void prepare(const Cells& cells) {
    const int32_t reach = SAND_REACH * (cells.stride + 1);
    const int32_t* HWY_RESTRICT from = cells.lookup + SAND_OFFSETS;
    int32_t* HWY_RESTRICT to = offsets_;
    for (int32_t i = 0; i < kPlaces; ++i) to[i] = clamp(from[i], -reach, reach);
    std::memset(ways_, kFar, sizeof ways_);
    for (int32_t way = 0; way < kWays; ++way) {
      find_ways(SAND_HERE + (way / 3 - 1) * (2 * SAND_REACH + 1) + way % 3 - 1, cells.stride);
    }
    find_ways(SAND_ANYWHERE, cells.stride);
  }

  HWY_INLINE void enlist(int32_t* cells, int32_t count) {
    at = cells;
    size = count;
    stale_ = ~uint64_t{0};
  }

  HWY_INLINE Hashes draws(uint32_t key, int32_t lane) const {
    return hash(hn::Set(kWords, key) + hn::LoadU(kWords, reinterpret_cast<uint32_t*>(at) + lane));
  }

  // Draws for each lane one of some numbers below 16, which are packed in nibbles.
  HWY_INLINE void draw_among(uint32_t key, uint64_t nibbles, int32_t count, uint8_t* out) const {
    const Hashes low = hn::Set(kWords, static_cast<uint32_t>(nibbles));
    const Hashes ninth = hn::Set(kWords, static_cast<uint32_t>(nibbles >> 32));
    const auto drawn = [&](int32_t lane) {
      const Hashes which = scaled_below(draws(key, lane), hn::Set(kWords, count));
      const Hashes nibble = low >> hn::ShiftLeft<2>(which & hn::Set(kWords, 7));
      return hn::IfThenElse(hn::Eq(which, hn::Set(kWords, 8)), ninth, nibble) & hn::Set(kWords, 15);
    };
    for (int32_t lane = 0; lane < kSquad; lane += kCells) {
      store(out + lane, lane < size ? narrowed(drawn, lane) : each(0));
    }
  }

  HWY_INLINE Aim aim(Node node, Scope scope) {
    const int64_t place = int64_t{clamp(node.a(), 0, SAND_ANYWHERE)} * SAND_TURNS;
    if (HWY_UNLIKELY(node.a() == SAND_ANYWHERE)) {
      draw_anywhere(hash(scope.key + node.salt()));
      return {offsets_ + place, ways_ + place, choices_, kOwnTurns};
    }
    return {offsets_ + place, ways_ + place, scope.turns, scope.turn};
  }

  // Makes near() true for some lanes.
  HWY_INLINE void look_around(const Cells& cells, uint64_t lanes) {
    if ((lanes & stale_) != 0) refresh(cells, lanes & stale_);
  }

  // The codes that lie one way from each cell. With these at hand, a test needs no gather.
  HWY_INLINE const uint8_t* near(int32_t way) const { return near_[way]; }

  HWY_INLINE void forget(uint64_t lanes) { stale_ |= lanes; }

  // Notes that some lanes have put a code where they aimed.
  HWY_INLINE void remember(Aim aim, uint64_t lanes, int32_t code) {
    if (aim.turn == kOwnTurns) return forget(lanes);
    uint8_t* codes = near_[aim.ways[aim.turn]];
    for (int32_t lane = 0; lane < kSquad; lane += kCells) {
      store(codes + lane, pick(some_of(lanes >> lane), each(code), load(codes + lane)));
    }
  }

  // Packs four vectors of small words into one of bytes.
  template <typename Words>
  static HWY_INLINE Bytes narrowed(const Words& words, int32_t lane) {
    const hn::ScalableTag<uint16_t> halves;
    const auto pair = [&](int32_t from) {
      return hn::BitCast(kBytes, hn::ConcatEven(halves, hn::BitCast(halves, words(from + kHashes)),
                                                hn::BitCast(halves, words(from))));
    };
    return hn::ConcatEven(kBytes, pair(lane + 2 * kHashes), pair(lane));
  }

 private:
  static constexpr int32_t kPlaces = (SAND_ANYWHERE + 1) * SAND_TURNS;

  HWY_INLINE void find_ways(int32_t place, int32_t stride) {
    for (int32_t i = place * SAND_TURNS; i < (place + 1) * SAND_TURNS; ++i) {
      const int32_t dy = offsets_[i] > 1 ? 1 : offsets_[i] < -1 ? -1 : 0;
      ways_[i] = static_cast<uint8_t>(kOwnWay + 3 * dy + clamp(offsets_[i] - dy * stride, -1, 1));
    }
  }

  HWY_NOINLINE void draw_anywhere(uint32_t key) { draw_among(key, 0x876543210, kWays, choices_); }

  // Reads three codes of a row in one word, then sorts the words' bytes into vectors.
  HWY_NOINLINE void refresh(const Cells& cells, uint64_t lanes) {
    const int64_t stride = cells.stride;
    for_lanes(lanes, [&, left = cells.codes - 1, cell = at](int64_t lane) {
      const uint8_t* middle = left + cell[lane];
      std::memcpy(rows_[0] + 4 * lane, middle - stride, 4);
      std::memcpy(rows_[1] + 4 * lane, middle, 4);
      std::memcpy(rows_[2] + 4 * lane, middle + stride, 4);
    });
    for (int32_t lane = 0; lane < size; lane += kCells) {
      const Some fresh = some_of(lanes >> lane);
      for (int32_t row = 0; row < 3; ++row) {
        Bytes columns[4];
        hn::LoadInterleaved4(kBytes, rows_[row] + 4L * lane, columns[0], columns[1], columns[2],
                             columns[3]);
        for (int32_t column = 0; column < 3; ++column) {
          uint8_t* codes = near_[3 * row + column] + lane;
          store(codes, pick(fresh, columns[column], load(codes)));
        }
      }
    }
    stale_ &= ~lanes;
  }

  alignas(SAND_ALIGN) uint8_t near_[kWays + 1][kSquad];
  uint8_t rows_[3][4 * kSquad];
  uint8_t choices_[kSquad];
  int32_t offsets_[kPlaces];  // cut down to the reach, so that no read needs a check
  uint8_t ways_[kPlaces];
  uint64_t stale_;

 public:
  int32_t* at;  // by lane, always between the grid's first cell and its last
  int32_t size;
};

}  // namespace bustle::BUSTLE_ISA::sand

#endif
