// A stable counting sort of all agent state by cell, so that neighbours lie side by side in memory.
#include "crowd/frame.h"

namespace bustle::BUSTLE_ISA {
namespace {

// Calls body(slot, key) for the slots whose key is in [from, to), and counts the keys below.
template <typename Body>
HWY_INLINE int32_t for_each_key(Words keys, int32_t held, int32_t from, int32_t to,
                                const Body& body) {
  int32_t below = 0;
  for (int32_t i = 0; i < held; i += kLanes) {
    const Ints key = keys.ints(i);
    const Mask live = counting_from(i) < held;
    const Mask lower = key < from;
    below += count(live & lower);
    const int32_t mine = count(live & ~lower & (key < to));
    if (mine == kLanes) {
      for (int32_t lane = 0; lane < kLanes; ++lane) body(i + lane, keys.data[i + lane]);
    } else if (mine > 0) {
      for (int32_t slot = i; slot < i + kLanes && slot < held; ++slot) {
        if (keys.data[slot] >= from && keys.data[slot] < to) body(slot, keys.data[slot]);
      }
    }
  }
  return below;
}

// Turns the sizes of cells into their starts.
HWY_INLINE void accumulate(Words cursors, int32_t from, int32_t to, uint32_t start) {
  const Ints lane = counting_from(0);
  const auto moved = [](Ints lanes, Ints places) -> Ints {
    return hn::TableLookupLanes(lanes.raw, hn::IndicesFromVec(kInts, places.raw));
  };
  Ints before = static_cast<int32_t>(start);
  int32_t cell = from;
  for (; cell + kLanes <= to; cell += kLanes) {
    const Ints sizes = cursors.ints(cell);
    Ints sums = sizes;
#pragma GCC unroll 4
    for (int32_t span = 1; span < kLanes; span *= 2) {
      sums = sums + pick(lane < span, Ints(0), moved(sums, max(lane - span, 0)));
    }
    cursors.store(cell, before + sums - sizes);
    before = before + moved(sums, kLanes - 1);
  }
  start = static_cast<uint32_t>(hn::GetLane(before.raw));
  for (; cell < to; ++cell) {
    const auto size = static_cast<uint32_t>(cursors.data[cell]);
    cursors.data[cell] = static_cast<int32_t>(start);
    start += size;
  }
}

// Agents were almost sorted already, so each vector takes most of its lanes from a window of two.
// Only the few that changed rows are fetched one by one.
class Permutation {
 public:
  HWY_INLINE Permutation(Words order, int32_t from, int32_t to)
      : order_(order), from_(from), to_(to) {
    const int32_t last_window = static_cast<int32_t>(order.last) + 1 - 2 * kLanes;
    for (int32_t i = from; i < to; i += kLanes) {
      const Ints source = order.clamp(order.ints(i));
      const Spilled lanes(source);
      const auto middle = static_cast<int32_t>(
          median(lanes.lane[kLanes / 2 - 1], lanes.lane[kLanes / 2], lanes.lane[kLanes / 2 + 1]));
      const int32_t start = middle < kLanes ? 0 : middle - kLanes;
      const int32_t window = start < last_window ? start : last_window;
      windows_[(i - from) / kLanes] = window;
      const Ints slot = counting_from(i);
      strays_.add((slot < to) & has(source - window, -2 * kLanes), i);
    }
  }

  // Meanwhile it fetches the same place of the columns that follow these two.
  HWY_INLINE void apply(Words source, Words target) {
    const ptrdiff_t next = ptrdiff_t{order_.last} + 1;
    for (int32_t i = from_; i < to_; i += kLanes) {
      const int32_t window = windows_[(i - from_) / kLanes];
      __builtin_prefetch(source.data + next + window);
      __builtin_prefetch(target.data + next + i, 1);
      target.store(i, Window(source, window).ints(order_.ints(i) - window));
    }
    strays_.for_each_index(
        [&](int32_t slot) { target.data[slot] = source.data[source.clamp(order_.data[slot])]; });
  }

 private:
  static HWY_INLINE uint32_t median(uint32_t a, uint32_t b, uint32_t c) {
    return HWY_MAX(HWY_MIN(a, b), HWY_MIN(HWY_MAX(a, b), c));
  }

  Words order_;
  int32_t from_;
  int32_t to_;
  int32_t windows_[CROWD_BATCH / kLanes];
  Worklist<CROWD_BATCH> strays_;
};

}  // namespace

int32_t cell_keys(const int64_t* words, int32_t* scratch, int32_t from, int32_t to) {
  const Frame f(words, scratch);
  const Words keys = f.column(AGENT_KEY);
  const Ints past_every_cell = f.integer(FRAME_CELL_MASK) + 1;
  for (int32_t i = from; i < to; i += kLanes) {
    const Mask gone = in_mode(f.state.ints(i), MODE_GONE);
    keys.store(i, pick(gone, past_every_cell, f.cell_of(f.position.load(i))));
  }
  return 0;
}

// Each range of cells is sorted on its own, with no barrier, and any split gives the same order.
int32_t cell_sort(const int64_t* words, int32_t* scratch, int32_t from, int32_t to) {
  const Frame f(words, scratch);
  const Words keys = f.column(AGENT_KEY);
  const Words order = f.column(AGENT_ORDER);
  const int32_t held = f.integer(FRAME_HELD);
  // A cell's cursor finishes at its end, which is where the next cell starts.
  auto* const cursors = reinterpret_cast<uint32_t*>(f.cells.data + 1);

  for (int32_t cell = from; cell < to; ++cell) cursors[cell] = 0;
  const uint32_t below =
      for_each_key(keys, held, from, to, [=](int32_t, int32_t key) { ++cursors[key]; });
  accumulate({f.cells.data + 1, f.cells.last - 1}, from, to, below);
  for_each_key(keys, held, from, to, [=](int32_t slot, int32_t key) {
    order.data[order.clamp(static_cast<int32_t>(cursors[key]++))] = slot;
  });
  return 0;
}

int32_t reorder(const int64_t* words, int32_t* scratch, int32_t from, int32_t to) {
  const Frame f(words, scratch);
  Permutation order(f.column(AGENT_ORDER), from, to);
  order.apply(f.position.x, f.seen.x);
  order.apply(f.position.z, f.seen.z);
  if (f.flag(FLAG_SLOPED)) order.apply(f.column(AGENT_Y), f.seen_y);
  const int32_t bank = f.integer(FRAME_BANK);
  for (int column = 0; column < BANK_COLUMNS; ++column) {
    order.apply(f.bank(bank ^ 1, column), f.bank(bank, column));
  }
  return 0;
}

}  // namespace bustle::BUSTLE_ISA
