// Works out a rule's values and tests for a list of cells. Lattice.java does it cell by cell.
#ifndef BUSTLE_SAND_LIST_READER_H
#define BUSTLE_SAND_LIST_READER_H

#include "sand/node.h"

namespace bustle::BUSTLE_ISA::sand {

constexpr int32_t kLongestList = 384;
constexpr int32_t kOffsets = (SAND_ANYWHERE + 1) * SAND_TURNS;

// A cell that is running its rule.
struct Runner {
  int32_t at;      // always between the grid's first cell and its last
  uint32_t turns;  // four bits each: its own turn, then those that this has replaced
};

constexpr int32_t kOwnTurns = -1;

// Cells at the same point of the same rule. Their order means nothing. A vector may be read past
// their end.
struct List {
  Runner* cells;
  int32_t size;
  uint32_t key;
  int32_t depth;
  int32_t turn;  // of all the cells, or kOwnTurns

  HWY_INLINE List deeper() const { return {cells, size, key, depth + 1, turn}; }
  HWY_INLINE List turned(int32_t to) const { return {cells, size, key, depth, to}; }
  HWY_INLINE List first(int32_t count) const { return {cells, count, key, depth, turn}; }
  HWY_INLINE List after(int32_t count) const {
    return {cells + count, size - count, key, depth, turn};
  }
};

struct ListScratch {
  int32_t offsets[kOffsets];  // cut down to the reach, so that no read needs a check
  int32_t values[SAND_MAX_DEPTH + 1][2][kLongestList];
  int32_t chosen[kLongestList + 1];  // positions in a list
  uint32_t draws[kLongestList];
  int32_t targets[kLongestList + 1];
};

class ListReader {
 public:
  ListReader(const Cells& cells, ListScratch& scratch) : cells_(cells), scratch_(scratch) {
    const int32_t reach = SAND_REACH * (cells.stride + 1);
    const int32_t* HWY_RESTRICT from = cells.lookup + SAND_OFFSETS;
    int32_t* HWY_RESTRICT to = scratch.offsets;
    for (int32_t i = 0; i < kOffsets; ++i) to[i] = clamp(from[i], -reach, reach);
  }

  // Calls a body with each cell's position in the list and its random number for a node.
  template <typename Body>
  HWY_INLINE void for_draws(Node node, List list, const Body& body) const {
    constexpr auto kHashes = static_cast<int32_t>(hn::MaxLanes(kWords));
    const Hashes key = hn::Set(kWords, hash(list.key + node.salt()));
    uint32_t* HWY_RESTRICT draws = scratch_.draws;
    for (int32_t i = 0; i < list.size; i += kHashes) {
      const auto* words = reinterpret_cast<const uint32_t*>(list.cells + i);
      const Hashes at =
          hn::ConcatEven(kWords, hn::LoadU(kWords, words + kHashes), hn::LoadU(kWords, words));
      hn::StoreU(hash(key + at), kWords, draws + i);
    }
    for (int32_t i = 0; i < list.size; ++i) body(i, draws[i]);
  }

  // Calls a body with each cell's position in the list and the index of the node's place.
  template <typename Body>
  HWY_INLINE void for_places(Node node, List list, const Body& body) const {
    const int32_t* offsets =
        scratch_.offsets + int64_t{clamp(node.a(), 0, SAND_ANYWHERE)} * SAND_TURNS;
    if (HWY_UNLIKELY(node.a() == SAND_ANYWHERE)) {
      for_draws(node, list, [&](int32_t i, uint32_t draw) {
        body(i, list.cells[i].at + offsets[scaled_below(draw, 9)]);
      });
    } else if (list.turn == kOwnTurns) {
      for (int32_t i = 0; i < list.size; ++i) {
        body(i, list.cells[i].at + offsets[list.cells[i].turns & 15]);
      }
    } else {
      for (int32_t i = 0, offset = offsets[list.turn]; i < list.size; ++i) {
        body(i, list.cells[i].at + offset);
      }
    }
  }

  // NOLINTBEGIN(misc-no-recursion): a rule is a tree, and its depth is checked

  // Works out a value, into an array that lasts until the next one at this depth and side.
  HWY_INLINE const int32_t* value(Node node, List list, int32_t side = 0) {
    int32_t* out = scratch_.values[list.depth][side];
    if (list.depth < SAND_MAX_DEPTH) evaluate(node, list.deeper(), out);
    return out;
  }

  // Moves the cells whose test has the wanted outcome to the front, and counts them.
  int32_t split(Node node, List list, bool wanted) {
    if (list.depth >= SAND_MAX_DEPTH) return 0;
    Node child = node.first_child();
    if (node.op() == SAND_NOT) return split(child, list.deeper(), !wanted);
    if (node.op() != SAND_ALL && node.op() != SAND_ANY) return partition(node, list, wanted);
    const bool needs_all = (node.op() == SAND_ALL) == wanted;
    int32_t count = needs_all ? list.size : 0;
    for (; child.exists() && count != (needs_all ? 0 : list.size); child = child.next()) {
      count = needs_all ? split(child, list.first(count).deeper(), wanted)
                        : count + split(child, list.after(count).deeper(), wanted);
    }
    return count;
  }

 private:
  // Most tests are seldom true, so it lists the chosen cells and moves only those.
  HWY_INLINE int32_t partition(Node node, List list, bool wanted) {
    int32_t* HWY_RESTRICT chosen = scratch_.chosen;
    int64_t count = 0;
    judge(node, list, [&, flip = wanted ? 0U : 1U](int32_t i, uint32_t verdict) {
      chosen[count] = i;
      count += (verdict ^ flip) & 1;
    });
    for (int64_t i = count == list.size ? count : 0; i < count; ++i) {
      const Runner cell = list.cells[chosen[i]];
      list.cells[chosen[i]] = list.cells[i];
      list.cells[i] = cell;
    }
    return static_cast<int32_t>(count);
  }

  // Gives each cell's position and its verdict, in the low bit.
  template <typename Out>
  HWY_INLINE void judge(Node node, List list, const Out& out) {
    const auto odds = static_cast<uint32_t>(node.a());
    if (node.op() == SAND_IS || node.op() == SAND_WAS) {
      const uint8_t* codes = node.read(cells_);
      const uint8_t* set = cells_.set(node.b());
      for_places(node, list, [&](int32_t i, int32_t at) { out(i, set[codes[at]]); });
    } else if (node.op() == SAND_CHANCE) {
      for_draws(node, list, [&](int32_t i, uint32_t draw) { out(i, draw >> 8 < odds); });
    } else {
      compare(node, list, value(node.first_child(), list), out);
    }
  }

  template <typename Out>
  HWY_INLINE void compare(Node node, List list, const int32_t* a, const Out& out) {
    const auto bits = static_cast<uint32_t>(node.a());
    if (node.op() == SAND_LESS || node.op() == SAND_EQUAL) {
      const int32_t* b = value(node.first_child().next(), list, 1);
      const bool less = node.op() == SAND_LESS;
      for (int32_t i = 0; i < list.size; ++i) out(i, less ? a[i] < b[i] : a[i] == b[i]);
    } else if (node.op() == SAND_ONE_IN) {
      for_draws(node, list, [&](int32_t i, uint32_t draw) {
        out(i, a[i] <= 1 || scaled_below(draw, a[i]) == 0);
      });
    } else if (node.op() == SAND_EVERY) {
      bool due = false;
      for (int32_t i = 0, tick = cells_.get(SAND_TICK); i < list.size; ++i) {
        if (i == 0 || a[i] != a[i - 1]) due = a[i] > 0 && tick % a[i] == 0;
        out(i, due);
      }
    } else {
      for (int32_t i = 0; i < list.size; ++i) {
        out(i, static_cast<uint32_t>(a[i]) < 32 ? bits >> a[i] : 0);
      }
    }
  }

  void evaluate(Node node, List list, int32_t* HWY_RESTRICT out) {
    // A missing node is 0. Taken for arithmetic, it would branch into missing nodes without end.
    switch (node.exists() ? node.op() : SAND_CONSTANT) {
      case SAND_CONSTANT:
        for (int32_t i = 0, constant = node.a(); i < list.size; ++i) out[i] = constant;
        break;
      case SAND_MATERIAL:
      case SAND_MATERIAL_WAS: {
        const uint8_t* codes = node.read(cells_);
        const int32_t* numbers = cells_.lookup + SAND_NUMBER_OF;
        for_places(node, list, [&](int32_t i, int32_t at) { out[i] = numbers[codes[at]]; });
        break;
      }
      case SAND_PROPERTY: {
        const uint8_t* data = cells_.data(node.b());
        for_places(node, list, [&](int32_t i, int32_t at) { out[i] = data[at]; });
        break;
      }
      case SAND_COUNT:
      case SAND_COUNT_WAS:
        count(node, list, out);
        break;
      default: {
        const int32_t* a = value(node.first_child(), list);
        combine(node, list, a, value(node.first_child().next(), list, 1), out);
      }
    }
  }
  // NOLINTEND(misc-no-recursion)

  HWY_INLINE void count(Node node, List list, int32_t* HWY_RESTRICT out) const {
    const uint8_t* codes = node.read(cells_);
    const uint8_t* set = cells_.set(node.b());
    const bool corners = node.a() > 4;
    for (int32_t i = 0; i < list.size; ++i)
      out[i] = cells_.count(codes + list.cells[i].at, set, corners);
  }

  HWY_INLINE void combine(Node node, List list, const int32_t* a, const int32_t* b,
                          int32_t* HWY_RESTRICT out) const {
    if (node.op() == SAND_RANDOM) {
      for_draws(node, list, [&](int32_t i, uint32_t draw) {
        const int64_t least = HWY_MIN(a[i], b[i]);
        out[i] = static_cast<int32_t>(least + scaled_below(draw, HWY_MAX(a[i], b[i]) - least + 1));
      });
      return;
    }
    for (int32_t i = 0, op = node.op(); i < list.size; ++i) {
      out[i] = static_cast<int32_t>(calculate(op, a[i], b[i]));
    }
  }

  // In 64 bits nothing overflows or traps, and the low half is Java's result.
  static HWY_INLINE int64_t calculate(int32_t op, int64_t a, int64_t b) {
    switch (op) {
      case SAND_PLUS:
        return a + b;
      case SAND_MINUS:
        return a - b;
      case SAND_TIMES:
        return a * b;
      case SAND_DIVIDE:
        return b == 0 ? 0 : a / b;
      case SAND_MODULO:
        return b == 0 ? 0 : a % b;
      default:
        return a > b ? a - b : b - a;
    }
  }

  const Cells& cells_;
  ListScratch& scratch_;
};

}  // namespace bustle::BUSTLE_ISA::sand

#endif
