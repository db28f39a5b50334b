// Walls: a step slides along them, and never takes a body further into one than a limit.
//
// Each wall is replaced by the half-plane through its nearest point. The wall lies wholly behind
// that, so the step stays safe however much contact shortens it afterwards.
#include "crowd/frame.h"

namespace bustle::BUSTLE_ISA {
namespace {

constexpr int32_t kRemembered = 24;

struct Barrier {
  Planar normal;    // towards the wall
  Floats distance;  // huge for a wall that is out of reach
};

class WallList {
 public:
  HWY_INLINE WallList(const Frame& f, Ints slot, Ints list, Floats radius)
      : list_(list),
        size_(f.table(TABLE_WALL_CELLS).gather_ints(list)),
        position_(f.seen.gather(slot)),
        y_(f.flag(FLAG_LAYERED) ? f.seen_y.gather(slot) : 0.0f),
        radius_(radius),
        f_(f),
        longest_(f.table(TABLE_WALLS).clamp(largest(size_))) {
    for (; next_ < longest_ && remembered_ < kRemembered; ++next_) {
      barriers_[remembered_] = barrier(next_);
      remembered_ += any(barriers_[remembered_].distance < 1e12f) ? 1 : 0;
    }
  }

  template <typename Body>
  HWY_INLINE void for_each(const Body& body) const {
    for (int32_t k = 0; k < remembered_; ++k) body(barriers_[k]);
    for (int32_t k = next_; k < longest_; ++k) body(barrier(k));
  }

 private:
  Barrier barrier(int32_t k) const {
    const Ints record = f_.table(TABLE_WALL_CELLS).gather_ints(list_ + (k + 1)) * WALL_WORDS;
    const Words walls = f_.table(TABLE_WALLS);
    const Records wall = walls.gather_records(record);
    const Planar start = Planar{wall.real(WALL_X), wall.real(WALL_Z)} - position_;
    const Planar span = {wall.real(WALL_DX), wall.real(WALL_DZ)};
    const Floats along = min(max(-dot(start, span) / max(dot(span, span), TINY), 0.0f), 1.0f);
    const Planar offset = start + span * along;
    const Floats distance = max(length(offset), TINY);
    Mask near = (size_ > k) & (distance < radius_ * WALL_REACH);
    if (f_.flag(FLAG_LAYERED)) {
      const Floats y = walls.gather(record + WALL_Y) + walls.gather(record + WALL_DY) * along;
      near = near & (abs(y - y_) < radius_ + FLOOR_GAP);
    }
    return {pick(near, offset * (1.0f / distance), Planar{0.0f, 0.0f}),
            pick(near, distance, 1e12f)};
  }

  Ints list_;
  Ints size_;
  Planar position_;
  Floats y_;
  Floats radius_;
  Barrier barriers_[kRemembered];
  const Frame& f_;
  int32_t longest_;
  int32_t next_ = 0;
  int32_t remembered_ = 0;
};

HWY_INLINE Ints list_at(const Frame& f, Planar p) {
  const float per_metre = f.real(FRAME_WALL_CELLS_PER_METRE);
  const Ints row = truncate((p.z - f.real(FRAME_MIN_Z)) * per_metre);
  const Ints column = truncate((p.x - f.real(FRAME_MIN_X)) * per_metre);
  return f.table(TABLE_WALL_CELLS).gather_ints(row * f.integer(FRAME_WALL_COLUMNS) + column);
}

HWY_INLINE void slide(const Frame& f, Ints slot, Ints row) {
  const Floats radius = f.radius.gather(slot);
  const WallList near(f, slot, list_at(f, f.seen.gather(slot)), radius);
  const Planar wanted = f.step.gather(row);
  Planar step = wanted;
  // The second pass settles a step between two walls.
  for (int pass = 0; pass < 2; ++pass) {
    near.for_each([&](const Barrier& wall) {
      step = step - wall.normal * max(dot(step, wall.normal) - (wall.distance - radius), 0.0f);
    });
  }
  const Mask deflected = ~((step.x == wanted.x) & (step.z == wanted.z));
  if (!any(deflected)) return;

  const Floats side = cross(f.heading.gather(slot), wanted - step);
  step = capped(step, longest_step(f.pace(radius, f.top_speed.gather(slot))) * radius);
  Floats scale = 1.0f;
  near.for_each([&](const Barrier& wall) {
    const Floats room = max(wall.distance - radius * WALL_LIMIT, 0.0f);
    const Floats closing = dot(step, wall.normal);
    scale = pick(closing > room, min(room / max(closing, TINY), scale), scale);
  });
  f.step.scatter(row, pick(deflected, step * scale, wanted));
  f.notes.scatter(row, f.notes.gather_ints(row) | bits_if(side > 0.0f, NOTE_WALL_LEFT) |
                           bits_if(side < 0.0f, NOTE_WALL_RIGHT));
}

}  // namespace

int32_t walls(const int64_t* words, int32_t* scratch, int32_t from, int32_t to) {
  const Frame f(words, scratch);
  Worklist<CROWD_BATCH> beside_walls;
  for (int32_t i = from; i < to; i += kLanes) {
    const Ints slot = counting_from(i);
    const Planar step = f.step.load(i - from);
    const Mask stands = (step.x == 0.0f) & (step.z == 0.0f);
    beside_walls.add((slot < to) & ~stands & (list_at(f, f.seen.load(i)) != 0), i);
  }
  beside_walls.for_each([&](Ints slot, Mask) { slide(f, slot, slot - from); });
  return 0;
}

}  // namespace bustle::BUSTLE_ISA
