// Runs a rule's statements for a list of cells. Lattice.java does it cell by cell.
#ifndef BUSTLE_SAND_LIST_WALKER_H
#define BUSTLE_SAND_LIST_WALKER_H

#include "sand/list_reader.h"

namespace bustle::BUSTLE_ISA::sand {

class ListWalker {
 public:
  ListWalker(const Cells& cells, ListScratch& scratch)
      : cells_(cells),
        reader_(cells, scratch),
        first_(cells.index(0, 0)),
        last_(cells.index(cells.get(SAND_WIDTH) - 1, cells.get(SAND_HEIGHT) - 1)),
        per_stride_((uint64_t{1} << kFraction) / cells.stride + 1) {}

  void run(Node rule, List list) {
    rounds_left_ = list.size * SAND_MAX_STEPS;
    perform(rule, list);
  }

 private:
  // Enough for an exact quotient in the largest grid.
  static constexpr int32_t kFraction = 44;

  // NOLINTBEGIN(misc-no-recursion): a rule is a tree, and its depth is checked
  void perform(Node node, List list) {
    if (list.size == 0 || list.depth >= SAND_MAX_DEPTH) return;
    switch (node.op()) {
      case SAND_SEQUENCE:
        for (Node child = node.first_child(); child.exists(); child = child.next()) {
          perform(child, list.deeper());
        }
        break;
      case SAND_IF:
        choose(node.first_child(), list.deeper());
        break;
      case SAND_REPEAT:
        repeat(node, list);
        break;
      case SAND_EACH_TURN:
      case SAND_RANDOM_TURN:
      case SAND_TURN:
        turn(node, list);
        break;
      default:
        write(node, list);
    }
  }

  HWY_INLINE void choose(Node child, List rest) {
    while (child.exists() && rest.size > 0) {
      const Node arm = child.next();
      const int32_t taken = arm.exists() ? reader_.split(child, rest, true) : rest.size;
      if (taken > 0) perform(arm.exists() ? arm : child, rest.first(taken));
      rest = rest.after(taken);
      child = arm.next();
    }
  }

  // Neighbours in the list that repeat equally often do so together.
  void repeat(Node node, List list) {
    const int32_t* times = reader_.value(node.first_child(), list);
    for (int32_t from = 0, to = 0; from < list.size; from = to) {
      while (to < list.size && times[to] == times[from]) ++to;
      for (int32_t round = 0; round < times[from] && rounds_left_ > 0; ++round) {
        perform(node.first_child().next(), in_round(node, list.first(to).after(from), round));
      }
    }
  }

  void turn(Node node, List list) {
    Runner* HWY_RESTRICT cells = list.cells;
    const auto packed = static_cast<uint32_t>(node.a());
    const int32_t count = clamp(node.b(), 1, 8);
    if (node.op() == SAND_RANDOM_TURN) {
      ListReader::for_draws(node, list, [&](int32_t i, uint32_t draw) {
        cells[i].turns = cells[i].turns << 4 | (packed >> 4 * scaled_below(draw, count) & 15);
      });
      perform(node.first_child(), list.deeper());
    } else if (node.op() == SAND_TURN) {
      const int32_t* eighths = reader_.value(node.first_child(), list);
      for (int32_t i = 0; i < list.size; ++i)
        cells[i].turns = cells[i].turns << 4 | (eighths[i] & 7);
      perform(node.first_child().next(), list.deeper());
    } else {
      for (int32_t i = 0; i < list.size; ++i) cells[i].turns <<= 4;
      for (int32_t round = 0; round < count && rounds_left_ > 0; ++round) {
        const uint32_t now = packed >> 4 * round & 15;
        for (int32_t i = 0; i < list.size; ++i) cells[i].turns = (cells[i].turns & ~15U) | now;
        perform(node.first_child(), in_round(node, list, round));
      }
    }
    for (int32_t i = 0; i < list.size; ++i) cells[i].turns >>= 4;
  }
  // NOLINTEND(misc-no-recursion)

  // No rule that compiles uses up the rounds. They only stop a damaged one.
  HWY_INLINE List in_round(Node node, List list, int32_t round) {
    rounds_left_ -= list.size;
    return {list.cells, list.size, hash(hash(list.key + node.salt()) + round), list.depth + 1};
  }

  void write(Node node, List list) {
    const Cells cells = cells_;
    const auto code = static_cast<uint8_t>(node.b());
    switch (node.op()) {
      case SAND_SWAP:
        for_targets(node, list, [&](int32_t i, int32_t to) {
          const int32_t from = list.cells[i].at;
          exchange(cells.codes, from, to, 0);
          exchange(cells.flags, from, to, SAND_MARKS);
          for (int32_t k = 0; k < cells.carried_count; ++k) exchange(cells.carried[k], from, to, 0);
          list.cells[i].at = to;
          return true;
        });
        break;
      case SAND_COPY:
        for_targets(node, list, [&](int32_t i, int32_t to) {
          const int32_t from = list.cells[i].at;
          cells.codes[to] = cells.codes[from];
          cells.flags[to] = cells.flags[from] | SAND_MARKS;
          for (int32_t k = 0; k < cells.carried_count; ++k)
            cells.carried[k][to] = cells.carried[k][from];
          return true;
        });
        break;
      case SAND_BECOME:
        for_targets(node, list, [&](int32_t /*i*/, int32_t to) {
          cells.create(to, code);
          return true;
        });
        break;
      case SAND_BECOME_NUMBER: {
        const int32_t* numbers = reader_.value(node.first_child(), list);
        const int32_t count = clamp(cells.get(SAND_MATERIALS), 0, SAND_OUTSIDE);
        for_targets(node, list, [&](int32_t i, int32_t to) {
          if (numbers[i] < 0 || numbers[i] >= count) return false;
          cells.create(to, static_cast<uint8_t>(cells.lookup[SAND_CODE_OF + numbers[i]]));
          return true;
        });
        break;
      }
      default:
        set_property(node, list);
    }
  }

  HWY_INLINE void set_property(Node node, List list) {
    const int32_t* operands = reader_.value(node.first_child(), list);
    uint8_t* data = cells_.data(node.b());
    const uint32_t kept = node.op() == SAND_SET ? 0 : 0xFF;
    const bool wraps = node.b() == SAND_HUE;
    for_targets(node, list, [&](int32_t i, int32_t to) {
      constexpr int32_t kValues = SAND_FULL + 1;
      const uint8_t old = data[to];
      const auto sum = static_cast<int32_t>((old & kept) + static_cast<uint32_t>(operands[i]));
      data[to] = wraps ? (sum % kValues + kValues) % kValues : clamp(sum, 0, SAND_FULL);
      return data[to] != old;
    });
  }

  // Calls a body for the places that are inside the grid. It says whether it wrote.
  template <typename Body>
  HWY_INLINE void for_targets(Node node, List list, const Body& body) const {
    const uint8_t* codes = cells_.codes;
    uint8_t* chunks = cells_.chunk_row(0);
    const int32_t first = first_;
    const auto span = static_cast<uint32_t>(last_ - first);
    const uint64_t stride = cells_.stride;
    const uint64_t per_stride = per_stride_;
    reader_.for_places(node, list, [&](int32_t i, int32_t to) {
      const uint64_t cell = static_cast<uint32_t>(to - first);
      if (cell > span || codes[to] == SAND_OUTSIDE) return;
      const uint64_t y = cell * per_stride >> kFraction;
      uint8_t unchanged = 0;
      uint8_t* chunk =
          chunks + (((y >> SAND_CHUNK_SHIFT) * stride + cell - y * stride) >> SAND_CHUNK_SHIFT);
      *(body(i, to) ? chunk : &unchanged) = SAND_ACTED;
    });
  }

  static HWY_INLINE void exchange(uint8_t* plane, int32_t a, int32_t b, uint8_t added) {
    const uint8_t first = plane[a];
    plane[a] = plane[b] | added;
    plane[b] = first | added;
  }

  const Cells& cells_;
  ListReader reader_;
  int32_t first_;
  int32_t last_;
  uint64_t per_stride_;
  int32_t rounds_left_ = 0;
};

}  // namespace bustle::BUSTLE_ISA::sand

#endif
