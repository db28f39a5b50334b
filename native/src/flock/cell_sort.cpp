// A stable counting sort of the birds by cell. Its twin is CellSort.java.
#include <cstring>

#include "flock/tables.h"

namespace bustle::BUSTLE_ISA::flock {

void keys(const FlockCall& call) {
  const Tables t(call);
  for (int32_t i = call.from; i < call.to; i += kLanes) {
    const Ints bird = min(counting_from(i), Ints(call.to - 1));
    const Ints key = t.cell_key(triple(t.birds.gather_records(bird * BIRD_WORDS)));
    if (i + kLanes <= call.to) {
      t.keys.store(i, key);
    } else {
      t.keys.scatter(bird, key);
    }
  }
}

void sort(const FlockCall& call) {
  const Tables t(call);
  const int32_t count = call.count;
  const int32_t cells = call.cells;
  std::memset(t.first_place.data, 0, sizeof(int32_t) * (cells + 1));
  for (int32_t bird = 0; bird < count; ++bird) {
    t.ranks.data[bird] = t.first_place.data[t.keys.data[bird] & t.cell_mask]++;
  }
  int32_t places = 0;
  int32_t copies = 0;
  for (int32_t cell = 0; cell <= cells; ++cell) {
    const int32_t held = t.first_place.data[cell];
    t.first_place.data[cell] = places;
    t.first_seen.data[cell] = copies;
    places += held;
    copies += held < FLOCK_SEEN_PER_CELL ? held : FLOCK_SEEN_PER_CELL;
  }
  for (int32_t bird = 0; bird < count; ++bird) {
    const int32_t cell = t.keys.data[bird] & t.cell_mask;
    const int32_t rank = t.ranks.data[bird];
    t.order.data[t.order.clamp(t.first_place.data[cell] + rank)] = bird;
    if (rank < FLOCK_SEEN_PER_CELL) {
      const ptrdiff_t copy = t.order.clamp(t.first_seen.data[cell] + rank);
      std::memcpy(t.seen.data + copy * BIRD_WORDS, t.birds.data + ptrdiff_t{bird} * BIRD_WORDS,
                  sizeof(int32_t) * BIRD_WORDS);
    }
  }
}

}  // namespace bustle::BUSTLE_ISA::flock
