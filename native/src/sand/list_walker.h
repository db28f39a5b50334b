// Runs a rule's statements for a list of cells. Lattice.java does it cell by cell.
#ifndef BUSTLE_SAND_LIST_WALKER_H
#define BUSTLE_SAND_LIST_WALKER_H

#include <utility>

#include "sand/list_reader.h"

namespace bustle::BUSTLE_ISA::sand {

class ListWalker {
 public:
  ListWalker(const Cells& cells, ListScratch& scratch)
      : cells_(cells),
        scratch_(scratch),
        reader_(cells, scratch),
        first_(cells.index(0, 0)),
        last_(cells.index(cells.get(SAND_WIDTH) - 1, cells.get(SAND_HEIGHT) - 1)),
        per_stride_((uint64_t{1} << kFraction) / cells.stride + 1) {}

  void run(Node rule, List list) {
    rounds_left_ = list.size * SAND_MAX_STEPS;
    perform(rule, list);
  }

  void stop_noting_chunks() { noting_chunks_ = false; }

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
        for (int32_t round = 0; round < HWY_MIN(node.b(), 8) && rounds_left_ > 0; ++round) {
          perform(node.first_child(),
                  in_round(node, list, round).turned(node.a() >> 4 * round & 15));
        }
        break;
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
    Node body = node.first_child();
    if (node.op() == SAND_RANDOM_TURN) {
      reader_.for_draws(node, list, [&](int32_t i, uint32_t draw) {
        cells[i].turns = cells[i].turns << 4 | (packed >> 4 * scaled_below(draw, count) & 15);
      });
    } else {
      const int32_t* eighths = reader_.value(body, list);
      for (int32_t i = 0; i < list.size; ++i)
        cells[i].turns = cells[i].turns << 4 | (eighths[i] & 7);
      body = body.next();
    }
    const bool inner = std::exchange(inside_own_turns_, true);
    perform(body, list.deeper().turned(kOwnTurns));
    inside_own_turns_ = inner;
    for (int32_t i = 0; inner && i < list.size; ++i) cells[i].turns >>= 4;
  }
  // NOLINTEND(misc-no-recursion)

  // No rule that compiles uses up the rounds. They only stop a damaged one.
  HWY_INLINE List in_round(Node node, List list, int32_t round) {
    rounds_left_ -= list.size;
    return {list.cells, list.size, hash(hash(list.key + node.salt()) + round), list.depth + 1,
            list.turn};
  }

  void write(Node node, List list) {
    const bool takes_value = node.op() > SAND_BECOME;
    const int32_t* values = takes_value ? reader_.value(node.first_child(), list) : nullptr;
    int32_t count = find_targets(node, list);
    if (node.op() == SAND_SWAP || node.op() == SAND_COPY) {
      carry(list, count, node.op() == SAND_SWAP);
    } else if (!takes_value) {
      for (int32_t k = 0; k < count; ++k)
        cells_.create(scratch_.targets[k], static_cast<uint8_t>(node.b()));
    } else if (node.op() == SAND_BECOME_NUMBER) {
      count = create_by_number(values, count);
    } else {
      count = set_property(node, values, count);
    }
    if (noting_chunks_) note_chunks(count);
  }

  // Lists the places that are inside the grid, and the cells that they belong to.
  HWY_INLINE int32_t find_targets(Node node, List list) const {
    const uint8_t* codes = cells_.codes;
    int32_t* HWY_RESTRICT chosen = scratch_.chosen;
    int32_t* HWY_RESTRICT targets = scratch_.targets;
    int32_t count = 0;
    reader_.for_places(node, list, [&, first = first_, last = last_](int32_t i, int32_t to) {
      if (HWY_UNLIKELY(to < first || to > last || codes[to] == SAND_OUTSIDE)) return;
      chosen[count] = i;
      targets[count++] = to;
    });
    return count;
  }

  HWY_INLINE void carry(List list, int32_t count, bool swapping) const {
    const int32_t* chosen = scratch_.chosen;
    const int32_t* targets = scratch_.targets;
    const Cells cells = cells_;
    for (int32_t k = 0; k < count; ++k) {
      const int64_t from = list.cells[chosen[k]].at;
      const int64_t to = targets[k];
      const auto move = [&](uint8_t* plane, uint8_t added) {
        const uint8_t own = plane[from];
        if (swapping) plane[from] = plane[to] | added;
        plane[to] = own | added;
      };
      move(cells.codes, 0);
      move(cells.flags, SAND_MARKS);
      for (int32_t plane = 0; plane < cells.carried_count; ++plane) move(cells.carried[plane], 0);
      if (swapping) list.cells[chosen[k]].at = targets[k];
    }
  }

  // This and the next keep in the list only the targets that they change, and count those.
  HWY_INLINE int32_t create_by_number(const int32_t* numbers, int32_t count) const {
    const int32_t materials = clamp(cells_.get(SAND_MATERIALS), 0, SAND_OUTSIDE);
    int32_t made = 0;
    for (int32_t k = 0; k < count; ++k) {
      const int32_t number = numbers[scratch_.chosen[k]];
      if (number < 0 || number >= materials) continue;
      cells_.create(scratch_.targets[k],
                    static_cast<uint8_t>(cells_.lookup[SAND_CODE_OF + number]));
      scratch_.targets[made++] = scratch_.targets[k];
    }
    return made;
  }

  HWY_INLINE int32_t set_property(Node node, const int32_t* operands, int32_t count) const {
    constexpr int32_t kValues = SAND_FULL + 1;
    const int32_t* chosen = scratch_.chosen;
    int32_t* targets = scratch_.targets;
    uint8_t* data = cells_.data(node.b());
    const uint32_t kept = node.op() == SAND_SET ? 0 : 0xFF;
    const bool wraps = node.b() == SAND_HUE;
    int32_t changed = 0;
    for (int32_t k = 0; k < count; ++k) {
      const int32_t to = targets[k];
      const uint8_t old = data[to];
      const auto sum =
          static_cast<int32_t>((old & kept) + static_cast<uint32_t>(operands[chosen[k]]));
      const int32_t value = wraps ? (sum % kValues + kValues) % kValues : clamp(sum, 0, SAND_FULL);
      data[to] = static_cast<uint8_t>(value);
      targets[changed] = to;
      changed += value != old ? 1 : 0;
    }
    return changed;
  }

  HWY_INLINE void note_chunks(int32_t count) const {
    uint8_t* chunks = cells_.chunk_row(0);
    const int32_t* targets = scratch_.targets;
    const int32_t first = first_;
    const uint64_t stride = cells_.stride;
    const uint64_t per_stride = per_stride_;
    for (int32_t k = 0; k < count; ++k) {
      const uint64_t cell = targets[k] - first;
      const uint64_t y = cell * per_stride >> kFraction;
      uint8_t& chunk = chunks[(cell - (y - (y >> SAND_CHUNK_SHIFT)) * stride) >> SAND_CHUNK_SHIFT];
      if (chunk != SAND_ACTED) chunk = SAND_ACTED;
    }
  }

  const Cells& cells_;
  ListScratch& scratch_;
  ListReader reader_;
  int32_t first_;
  int32_t last_;
  uint64_t per_stride_;
  int32_t rounds_left_ = 0;
  bool inside_own_turns_ = false;
  bool noting_chunks_ = true;
};

}  // namespace bustle::BUSTLE_ISA::sand

#endif
