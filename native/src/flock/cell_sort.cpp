// A stable counting sort of the birds by cell. Its twin is CellSort.java.
#include <cstring>

#include "flock/tables.h"

namespace bustle::BUSTLE_ISA::flock {
namespace {

// In the order of the copies, since scattered reads overlap where scattered writes queue.
void copy_seen(const Tables& t, int32_t copies) {
  constexpr int32_t kAhead = 32;
  const auto record = [&](int32_t copy) {
    return t.birds.data + ptrdiff_t{t.order.clamp(t.seen_bird.data[copy])} * BIRD_WORDS;
  };
  for (int32_t copy = 0; copy < copies; ++copy) {
    __builtin_prefetch(record(copy + kAhead));  // Past the last copy lie the other tables.
    const int32_t* bird = record(copy);
    t.seen_a.data[copy] = bird[BIRD_POSITION];
    t.seen_b.data[copy] = bird[BIRD_POSITION + 1];
    t.seen_c.data[copy] = bird[BIRD_POSITION + 2];
    std::memcpy(t.seen_velocity.data + ptrdiff_t{copy} * kVelocityWords, bird + BIRD_VELOCITY,
                sizeof(int32_t) * kVelocityWords);
  }
}

}  // namespace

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
      t.seen_bird.data[t.seen_bird.clamp(t.first_seen.data[cell] + rank)] = bird;
    }
  }
  copy_seen(t, copies);
}

}  // namespace bustle::BUSTLE_ISA::flock
