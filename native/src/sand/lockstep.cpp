// Every cell of a row decides on the same state, a vector and a material at a time. Then those that
// change only themselves do so, and then the reactions happen. The twin is Lockstep.java.
#include "sand/node.h"
#include "sand/set_test.h"

namespace bustle::BUSTLE_ISA::sand {
namespace {

constexpr size_t kFewLanes = 12;

struct Reaction {
  int32_t x;
  uint16_t products;
  uint16_t residue;
  int32_t set;
};

// Some cells of the vector at a column.
struct Lanes {
  uint64_t lanes;
  int32_t x;
};

// The scratch.
struct Decisions {
  uint8_t rolls[SAND_MAX_SIDE];
  Lanes sifted[SAND_MAX_SIDE / kCells];

  // What cells become, where they change only themselves.
  uint8_t codes[SAND_MAX_SIDE];
  uint8_t flags[SAND_MAX_SIDE];
  Lanes changes[SAND_MAX_SIDE / kCells];
  Reaction reactions[SAND_MAX_SIDE];
};
static_assert(sizeof(Decisions) <= SAND_SCRATCH_BYTES);

class Row {
 public:
  Row(const Cells& cells, Decisions& decisions, int32_t y)
      : cells_(cells), decisions_(decisions), y_(y), first_(cells.index(0, y)) {}

  void decide(int32_t left, int32_t right) {
    for (int32_t i = 0, count = keep_partnered(sift(left, right)); i < count; ++i) {
      x_ = decisions_.sifted[i].x;
      rolls_ = load(decisions_.rolls + x_);
      changing_ = 0;
      const uint8_t* codes = cells_.codes + first_ + x_;
      for (uint64_t rest = decisions_.sifted[i].lanes; rest != 0;) {
        const uint8_t code = codes[first_lane(rest)];
        const uint64_t lanes = rest & bits(equal(load(codes), each(code)));
        choose(Node::at(cells_, cells_.lookup[SAND_LOCKSTEP_OF + code]), lanes, 0);
        rest &= (rest - 1) & ~lanes;
      }
      if (changing_ != 0) decisions_.changes[changes_++] = {changing_, x_};
    }
  }

  void commit() const {
    uint8_t* chunks = cells_.chunk_row(y_);
    for (int32_t i = 0; i < changes_; ++i) {
      change(decisions_.changes[i]);
      acted(chunks, decisions_.changes[i].x, decisions_.changes[i].lanes);
    }
    const uint32_t draw = hash(cells_.key(SAND_COLUMNS_SALT) + y_);
    for (int32_t phase = 0; phase < 3 && reactions_ > 0; ++phase) {
      const int32_t residue = order(draw, 3, phase);
      for (int32_t i = 0; i < reactions_; ++i) {
        const Reaction& reaction = decisions_.reactions[i];
        if (reaction.residue == residue && react(reaction)) acted(chunks, reaction.x, 1);
      }
    }
  }

 private:
  // Lists the vectors with cells whose roll passes their material's gate.
  HWY_INLINE int32_t sift(int32_t left, int32_t right) const {
    const uint32_t key = cells_.key(SAND_ROLL_SALT);
    const uint8_t* codes = cells_.codes + first_;
    const uint8_t* flags = cells_.flags + first_;
    const int64_t stride = cells_.stride;
    int32_t count = 0;
    for (int32_t x = left; x < right; x += kCells) {
      __builtin_prefetch(flags + x + 3 * stride);
      const Some ready = fits(load(flags + x), SAND_IN_LOCKSTEP | SAND_DONE, SAND_IN_LOCKSTEP);
      if (bits(ready) == 0) continue;
      for (int64_t ahead = 2; ahead <= 4; ++ahead) __builtin_prefetch(codes + x + ahead * stride);
      const Bytes rolled = rolls(key, first_ + x);
      const uint64_t lanes = bits(without(ready, below(gates(load(codes + x)), rolled)));
      store(decisions_.rolls + x, rolled);
      decisions_.sifted[count] = {lanes, x};
      count += lanes != 0 ? 1 : 0;
    }
    return count;
  }

  // Where few cells pass the gate, each is of another material and would be decided alone. So
  // those that touch nothing to react with are dropped first, with no branch on any of them.
  HWY_INLINE int32_t keep_partnered(int32_t sifted) const {
    const Cells cells = cells_;
    const uint8_t* codes = cells.codes + first_;
    int32_t count = 0;
    for (int32_t i = 0; i < sifted; ++i) {
      Lanes vector = decisions_.sifted[i];
      const bool few = hwy::PopCount(vector.lanes) <= kFewLanes;
      for (uint64_t rest = few ? vector.lanes : 0; rest != 0; rest &= rest - 1) {
        const int32_t x = vector.x + first_lane(rest);
        const uint8_t* partners = cells.set(cells.lookup[SAND_PARTNERS_OF + codes[x]]);
        const int32_t alone = decisions_.rolls[x] >= cells.lookup[SAND_ALONE_FROM + codes[x]];
        const uint64_t idle = (alone | cells.count(codes + x, partners, false)) == 0;
        vector.lanes ^= idle << first_lane(rest);
      }
      decisions_.sifted[count] = vector;
      count += vector.lanes != 0 ? 1 : 0;
    }
    return count;
  }

  HWY_INLINE Bytes gates(Bytes codes) const {
    const auto* table = reinterpret_cast<const uint8_t*>(cells_.lookup + SAND_GATE_OF);
    const Bytes low = low_nibbles(codes);
    const Bytes high = codes ^ low;
    Bytes found = look_up(table, low);
    for (int32_t from = 16, end = clamp(cells_.get(SAND_MATERIALS), 0, 256); from < end;
         from += 16) {
      found = pick(equal(high, each(from)), look_up(table + from, low), found);
    }
    return found;
  }

  // NOLINTBEGIN(misc-no-recursion): a rule is a tree, and its depth is checked
  void choose(Node node, uint64_t lanes, int32_t depth) {
    if (node.op() == SAND_BECOME) {
      become(static_cast<uint8_t>(node.b()), lanes);
    } else if (node.op() == SAND_REACT) {
      for (; lanes != 0; lanes &= lanes - 1) {
        const int32_t x = x_ + first_lane(lanes);
        decisions_.reactions[reactions_++] = {x, static_cast<uint16_t>(node.b()),
                                              static_cast<uint16_t>(x % 3), node.a()};
      }
    } else if (node.op() == SAND_IF && depth < SAND_MAX_DEPTH) {
      for (Node child = node.first_child(); child.exists() && lanes != 0;) {
        const Node arm = child.next();
        const uint64_t taken = arm.exists() ? test_arm(child, lanes, depth + 1) : lanes;
        if (taken != 0) choose(arm.exists() ? arm : child, taken, depth + 1);
        lanes &= ~taken;
        child = arm.next();
      }
    }
  }

  // A reaction's arm is one ALL of the tests that need no call.
  HWY_INLINE uint64_t test_arm(Node node, uint64_t lanes, int32_t depth) const {
    if (node.op() != SAND_ALL) return test(node, lanes, depth);
    for (Node child = node.first_child(); child.exists() && lanes != 0; child = child.next()) {
      lanes = test(child, lanes, depth + 1);
    }
    return lanes;
  }

  HWY_INLINE uint64_t test(Node node, uint64_t lanes, int32_t depth) const {
    if ((lanes & (lanes - 1)) == 0 && (node.op() == SAND_ROLL || node.op() == SAND_AMONG)) {
      return lanes != 0 && test_alone(node, x_ + first_lane(lanes)) ? lanes : 0;
    }
    if (node.op() == SAND_ROLL) return lanes & bits(below(rolls_ - each(node.a()), each(node.b())));
    if (node.op() == SAND_AMONG) return lanes & among(node);
    return depth < SAND_MAX_DEPTH ? test_rest(node, lanes, depth) : 0;
  }

  uint64_t test_rest(Node node, uint64_t lanes, int32_t depth) const {
    Node child = node.first_child();
    switch (node.op()) {
      case SAND_ALL:
        return test_arm(node, lanes, depth);
      case SAND_ANY: {
        uint64_t rest = lanes;
        for (; child.exists() && rest != 0; child = child.next()) {
          rest &= ~test(child, rest, depth + 1);
        }
        return lanes & ~rest;
      }
      case SAND_NOT:
        return lanes & ~test(child, lanes, depth + 1);
      case SAND_IS:
      case SAND_WAS: {
        const int32_t offset =
            cells_.lookup[SAND_OFFSETS + clamp(node.a(), 0, SAND_ANYWHERE) * SAND_TURNS];
        const int32_t at = first_ + x_ + clamp(offset, -cells_.stride - 1, cells_.stride + 1);
        return lanes & bits(has(SetTest(cells_.set(node.b()))(load(node.read(cells_) + at)), 1));
      }
      case SAND_CHANCE:
        return chance(node, lanes);
      case SAND_EVERY:
        return child.a() > 0 && cells_.get(SAND_TICK) % child.a() == 0 ? lanes : 0;
      default:
        return 0;
    }
  }
  // NOLINTEND(misc-no-recursion)

  // Among many materials, a cell is mostly the only one of its kind to pass the gate.
  HWY_INLINE bool test_alone(Node node, int32_t x) const {
    if (node.op() == SAND_ROLL)
      return ((decisions_.rolls[x] - (node.a() & 0xFF)) & 0xFF) < node.b();
    const Node counted = node.first_child();
    const int32_t count =
        cells_.count(counted.read(cells_) + first_ + x, cells_.set(counted.b()), counted.a() > 4);
    return (node.a() >> (count & 31) & 1) != 0;
  }

  HWY_INLINE uint64_t among(Node node) const {
    const Node counted = node.first_child();
    const uint8_t* codes = counted.read(cells_) + first_ + x_;
    const SetTest member(cells_.set(counted.b()));
    const int64_t down = cells_.stride;
    const auto at = [&](int64_t offset) { return member(load(codes + offset)); };
    Bytes count = at(-down) + at(-1) + at(1) + at(down);
    if (counted.a() > 4) count = count + at(-down - 1) + at(1 - down) + at(down - 1) + at(down + 1);
    alignas(16) static constexpr uint8_t kBits[16] = {1, 2, 4, 8, 16, 32, 64, 128, 1};
    const Bytes bit = look_up(kBits, count);
    const Bytes wanted = pick(equal(count, each(8)), each(node.a() >> 8), each(node.a()));
    return bits(fits(wanted, bit, bit));
  }

  // Compares three random bytes with the odds, and draws the later ones only to break a tie.
  uint64_t chance(Node node, uint64_t lanes) const {
    if (node.a() >> 24 != 0) return lanes;
    uint64_t passed = 0;
    for (int32_t digit = 0; digit < 3 && lanes != 0; ++digit) {
      const Bytes draw = rolls(cells_.key(static_cast<int32_t>(node.salt() + digit)), first_ + x_);
      const Bytes odds = each(node.a() >> (16 - 8 * digit));
      passed |= lanes & bits(below(draw, odds));
      lanes &= bits(equal(draw, odds));
    }
    return passed;
  }

  HWY_INLINE void become(uint8_t code, uint64_t lanes) {
    uint8_t* codes = decisions_.codes + x_;
    uint8_t* flags = decisions_.flags + x_;
    const Some some = some_of(lanes);
    store(codes, pick(some, each(code), load(codes)));
    store(flags, pick(some, each(cells_.lookup[SAND_TRAITS_OF + code] | SAND_MARKS), load(flags)));
    changing_ |= lanes;
  }

  HWY_INLINE void change(Lanes changes) const {
    const int32_t at = first_ + changes.x;
    if (cells_.carried_count > 0) {
      for (uint64_t rest = changes.lanes; rest != 0; rest &= rest - 1) {
        cells_.create(at + first_lane(rest), decisions_.codes[changes.x + first_lane(rest)]);
      }
      return;
    }
    const Some some = some_of(changes.lanes);
    store(cells_.codes + at,
          pick(some, load(decisions_.codes + changes.x), load(cells_.codes + at)));
    store(cells_.flags + at,
          pick(some, load(decisions_.flags + changes.x), load(cells_.flags + at)));
  }

  // Takes the first partner that is not done, going either way round from a random side.
  bool react(const Reaction& reaction) const {
    const int32_t at = first_ + reaction.x;
    if ((cells_.flags[at] & SAND_DONE) != 0) return false;
    const uint8_t* set = cells_.set(reaction.set);
    const uint32_t draw = hash(cells_.key(SAND_PARTNER_SALT) + at);
    for (uint32_t side = 0; side < 4; ++side) {
      const int32_t partner =
          at + cells_.neighbour(static_cast<int32_t>((draw + side * (1 + (draw >> 1 & 2))) & 3));
      if (set[cells_.codes[partner]] != 0 && (cells_.flags[partner] & SAND_DONE) == 0) {
        const uint8_t own = reaction.products & 0xFF;
        const uint8_t other = reaction.products >> 8;
        if (own != SAND_OUTSIDE) cells_.create(at, own);
        if (other != SAND_OUTSIDE) cells_.create(partner, other);
        return true;
      }
    }
    return false;
  }

  // The vector that is deciding.
  Bytes rolls_ = each(0);
  uint64_t changing_ = 0;
  int32_t x_ = 0;

  const Cells& cells_;
  Decisions& decisions_;
  int32_t y_;
  int32_t first_;
  int32_t changes_ = 0;
  int32_t reactions_ = 0;
};

}  // namespace

void lockstep(const int64_t* frame, uint8_t* scratch, SandArea area) {
  const Cells cells(frame);
  for (int32_t y = area.top; y < area.bottom; y += 3) {
    Row row(cells, *reinterpret_cast<Decisions*>(scratch), y);
    row.decide(area.left, area.right);
    row.commit();
  }
}

}  // namespace bustle::BUSTLE_ISA::sand
