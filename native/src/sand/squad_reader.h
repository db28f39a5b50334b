// Works out a rule's tests and values for a squad. The twin is SquadReader.java.
#ifndef BUSTLE_SAND_SQUAD_READER_H
#define BUSTLE_SAND_SQUAD_READER_H

#include "sand/set_test.h"
#include "sand/squad.h"

namespace bustle::BUSTLE_ISA::sand {

// A number for each lane. Those of lanes that were not asked for mean nothing.
using Numbers = uint32_t[kSquad];

struct ReaderScratch {
  Numbers numbers[SAND_MAX_DEPTH + 1][2];
  uint8_t bytes[kSquad];
};

class SquadReader {
 public:
  SquadReader(const Cells& cells, Squad& squad, ReaderScratch& scratch)
      : cells_(cells), squad_(squad), scratch_(scratch) {}

  // NOLINTBEGIN(misc-no-recursion): a rule is a tree, and its depth is checked

  // Returns the lanes, of those given, for which a test is true.
  HWY_INLINE uint64_t test(Node node, uint64_t lanes, Scope scope, int32_t depth) {
    if (node.op() == SAND_IS) return lanes & is(node, lanes, scope);
    return depth < SAND_MAX_DEPTH ? lanes & test_rest(node, lanes, scope, depth + 1) : 0;
  }

  // Works out a value, into an array that lasts until the next one at this depth and side.
  HWY_INLINE const uint32_t* value(Node node, uint64_t lanes, Scope scope, int32_t depth,
                                   int32_t side = 0) {
    uint32_t* out = scratch_.numbers[depth][side];
    // A missing node is 0. Taken for arithmetic, it would branch into missing nodes without end.
    if (node.op() == SAND_CONSTANT || !node.exists() || depth >= SAND_MAX_DEPTH) {
      const Hashes constant = hn::Set(kWords, node.a());
      for (int32_t lane = 0; lane < kSquad; lane += kHashes) {
        hn::StoreU(constant, kWords, out + lane);
      }
    } else {
      evaluate(node, lanes, scope, depth + 1, out);
    }
    return out;
  }

  static HWY_INLINE Hashes words(const uint32_t* numbers, int32_t lane) {
    return hn::LoadU(kWords, numbers + lane);
  }

  // Returns the lanes whose numbers are above a constant.
  HWY_INLINE uint64_t above(const uint32_t* numbers, int32_t constant) const {
    return where(
        [&](int32_t lane) { return less(hn::Set(kWords, constant), words(numbers, lane)); });
  }

 private:
  static constexpr hn::ScalableTag<int32_t> kSigned{};

  uint64_t test_rest(Node node, uint64_t lanes, Scope scope, int32_t depth) {
    Node child = node.first_child();
    switch (node.op()) {
      case SAND_ALL:
        for (; child.exists() && lanes != 0; child = child.next()) {
          lanes = test(child, lanes, scope, depth);
        }
        return lanes;
      case SAND_ANY:
        for (; child.exists() && lanes != 0; child = child.next()) {
          lanes &= ~test(child, lanes, scope, depth);
        }
        return ~lanes;
      case SAND_NOT:
        return ~test(child, lanes, scope, depth);
      case SAND_WAS:
        return is_by_lane(node, lanes, squad_.aim(node, scope));
      case SAND_CHANCE: {
        const uint32_t key = hash(scope.key + node.salt());
        const Hashes odds = hn::Set(kWords, node.a());
        return where(
            [&](int32_t lane) { return less(hn::ShiftRight<8>(squad_.draws(key, lane)), odds); });
      }
      default:
        return compare(node, value(child, lanes, scope, depth), lanes, scope, depth);
    }
  }

  HWY_INLINE uint64_t compare(Node node, const uint32_t* a, uint64_t lanes, Scope scope,
                              int32_t depth) {
    switch (node.op()) {
      case SAND_LESS:
      case SAND_EQUAL: {
        const uint32_t* b = value(node.first_child().next(), lanes, scope, depth, 1);
        return node.op() == SAND_LESS
                   ? where([&](int32_t lane) { return less(words(a, lane), words(b, lane)); })
                   : where([&](int32_t lane) { return hn::Eq(words(a, lane), words(b, lane)); });
      }
      case SAND_ONE_IN: {
        const uint32_t key = hash(scope.key + node.salt());
        return ~above(a, 1) | where([&](int32_t lane) {
          return hn::Eq(scaled_below(squad_.draws(key, lane), words(a, lane)), hn::Zero(kWords));
        });
      }
      case SAND_EVERY:
        return every(a, lanes & above(a, 0));
      default:
        return where([&](int32_t lane) {
          const Hashes shift = words(a, lane) & hn::Set(kWords, 31);
          const Hashes bit = hn::Set(kWords, node.a()) >> shift;
          return hn::And(hn::Eq(shift, words(a, lane)), hn::TestBit(bit, hn::Set(kWords, 1)));
        });
    }
  }

  void evaluate(Node node, uint64_t lanes, Scope scope, int32_t depth, uint32_t* out) {
    switch (node.op()) {
      case SAND_MATERIAL:
      case SAND_MATERIAL_WAS:
        read(node.read(cells_), lanes, squad_.aim(node, scope),
             [out, numbers = cells_.numbered(node.b()) + SAND_NUMBER_OF](
                 int64_t lane, uint8_t code) { out[lane] = numbers[code]; });
        break;
      case SAND_PROPERTY:
        read(cells_.data(node.b()), lanes, squad_.aim(node, scope),
             [out](int64_t lane, uint8_t property) { out[lane] = property; });
        break;
      case SAND_COUNT:
        count(node, lanes, out);
        break;
      case SAND_COUNT_WAS:
        for_lanes(lanes, [&](int64_t lane) {
          out[lane] =
              cells_.count(node.read(cells_) + squad_.at[lane], cells_.set(node.b()), node.a() > 4);
        });
        break;
      default: {
        const uint32_t* a = value(node.first_child(), lanes, scope, depth);
        const uint32_t* b = value(node.first_child().next(), lanes, scope, depth, 1);
        combine(node, a, b, lanes, scope, out);
      }
    }
  }
  // NOLINTEND(misc-no-recursion)

  HWY_INLINE uint64_t is(Node node, uint64_t lanes, Scope scope) {
    const Aim aim = squad_.aim(node, scope);
    if (HWY_UNLIKELY(aim.ways[0] == kFar)) return is_by_lane(node, lanes, aim);
    squad_.look_around(cells_, lanes);
    const SetTest member(cells_.set(node.b()));
    if (aim.turn != kOwnTurns) {
      const uint8_t* codes = squad_.near(aim.ways[aim.turn]);
      return bits_of_word([&](int32_t lane) { return has(member(load(codes + lane)), 1); });
    }
    return bits_of_word([&](int32_t lane) {
      const Bytes ways = look_up(aim.ways, load(aim.turns + lane));
      Bytes codes = load(squad_.near(0) + lane);
      for (int32_t way = 1; way < kWays; ++way) {
        codes = pick(equal(ways, each(way)), load(squad_.near(way) + lane), codes);
      }
      return has(member(codes), 1);
    });
  }

  HWY_NOINLINE uint64_t is_by_lane(Node node, uint64_t lanes, Aim aim) const {
    uint64_t found = 0;
    read(node.read(cells_), lanes, aim,
         [&found, set = cells_.set(node.b())](int64_t lane, uint8_t code) {
           found |= uint64_t{set[code] != 0} << lane;
         });
    return found;
  }

  // Lanes mostly have one number between them, which then takes one division.
  HWY_INLINE uint64_t every(const uint32_t* ticks, uint64_t lanes) const {
    uint64_t due = 0;
    while (lanes != 0) {
      const uint32_t period = ticks[first_lane(lanes)];
      const uint64_t alike =
          where([&](int32_t lane) { return hn::Eq(words(ticks, lane), hn::Set(kWords, period)); });
      due |= static_cast<uint32_t>(cells_.get(SAND_TICK)) % period == 0 ? alike : 0;
      lanes &= ~alike;
    }
    return due;
  }

  HWY_INLINE void count(Node node, uint64_t lanes, uint32_t* out) {
    squad_.look_around(cells_, lanes);
    const SetTest member(cells_.set(node.b()));
    for (int32_t lane = 0; lane < squad_.size; lane += kCells) {
      const auto in = [&](int32_t way) { return member(load(squad_.near(way) + lane)); };
      const Bytes sides = in(1) + in(3) + in(5) + in(7);
      store(scratch_.bytes + lane, node.a() > 4 ? sides + in(0) + in(2) + in(6) + in(8) : sides);
    }
    const hn::Rebind<uint8_t, hn::ScalableTag<uint32_t>> quarter;
    fill(out, [&](int32_t lane) {
      return hn::PromoteTo(kWords, hn::LoadU(quarter, scratch_.bytes + lane));
    });
  }

  HWY_INLINE void combine(Node node, const uint32_t* a, const uint32_t* b, uint64_t lanes,
                          Scope scope, uint32_t* out) const {
    const auto least = [&](int32_t lane) {
      return hn::IfThenElse(less(words(a, lane), words(b, lane)), words(a, lane), words(b, lane));
    };
    const auto distance = [&](int32_t lane) {
      return words(a, lane) + words(b, lane) - least(lane) - least(lane);
    };
    switch (node.op()) {
      case SAND_RANDOM:
        return fill(out, [&, key = hash(scope.key + node.salt())](int32_t lane) {
          return least(lane) +
                 scaled_below(squad_.draws(key, lane), distance(lane) + hn::Set(kWords, 1));
        });
      case SAND_PLUS:
        return fill(out, [&](int32_t lane) { return words(a, lane) + words(b, lane); });
      case SAND_MINUS:
        return fill(out, [&](int32_t lane) { return words(a, lane) - words(b, lane); });
      case SAND_TIMES:
        return fill(out, [&](int32_t lane) { return words(a, lane) * words(b, lane); });
      case SAND_DIFFERENCE:
        return fill(out, distance);
      default:
        // In 64 bits nothing traps, and the low half is Java's result.
        return for_lanes(lanes, [&, divide = node.op() == SAND_DIVIDE](int64_t lane) {
          const int64_t top = static_cast<int32_t>(a[lane]);
          const int64_t bottom = static_cast<int32_t>(b[lane]);
          out[lane] = static_cast<uint32_t>(bottom == 0 ? 0 : divide ? top / bottom : top % bottom);
        });
    }
  }

  // Gives each lane the byte of a plane that it aims at.
  template <typename Out>
  HWY_INLINE void read(const uint8_t* plane, uint64_t lanes, Aim aim, const Out& out) const {
    for_lanes(lanes, [&, at = squad_.at](int64_t lane) {
      out(lane, plane[at[lane] + aim.offsets[aim.turns[lane]]]);
    });
  }

  template <typename Words>
  HWY_INLINE void fill(uint32_t* out, const Words& words) const {
    for (int32_t lane = 0, end = span(); lane < end; lane += kHashes) {
      hn::StoreU(words(lane), kWords, out + lane);
    }
  }

  template <typename Test>
  HWY_INLINE uint64_t where(const Test& test) const {
    uint64_t found = 0;
    for (int32_t lane = 0, end = span(); lane < end; lane += kHashes) {
      uint64_t word = 0;
      hn::StoreMaskBits(kWords, test(lane), reinterpret_cast<uint8_t*>(&word));
      found |= word << lane;
    }
    return found;
  }

  // The widest vectors cover a squad in four steps, which are cheaper than asking how many.
  HWY_INLINE int32_t span() const { return kCells == kSquad ? kSquad : squad_.size; }

  static HWY_INLINE hn::Mask<hn::ScalableTag<uint32_t>> less(Hashes a, Hashes b) {
    return hn::RebindMask(kWords, hn::Lt(hn::BitCast(kSigned, a), hn::BitCast(kSigned, b)));
  }

  const Cells& cells_;
  Squad& squad_;
  ReaderScratch& scratch_;
};

}  // namespace bustle::BUSTLE_ISA::sand

#endif
