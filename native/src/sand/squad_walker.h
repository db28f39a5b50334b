// Runs a rule's statements for a squad. The twin is SquadWalker.java.
#ifndef BUSTLE_SAND_SQUAD_WALKER_H
#define BUSTLE_SAND_SQUAD_WALKER_H

#include "sand/squad_reader.h"

namespace bustle::BUSTLE_ISA::sand {

struct WalkerScratch {
  ReaderScratch reader;
  uint8_t turns[SAND_MAX_DEPTH + 1][kSquad];
};

class SquadWalker {
 public:
  SquadWalker(const Cells& cells, WalkerScratch& scratch)
      : cells_(cells),
        scratch_(scratch),
        reader_(cells, squad_, scratch.reader),
        first_(cells.index(0, 0)),
        last_(cells.index(cells.get(SAND_WIDTH) - 1, cells.get(SAND_HEIGHT) - 1)),
        per_stride_((uint64_t{1} << kFraction) / cells.stride + 1) {
    squad_.prepare(cells);
  }

  // The array of cells must have room for a whole squad.
  HWY_NOINLINE void run(int32_t code, int32_t* cells, int32_t size, uint32_t key) {
    rounds_left_ = SAND_MAX_STEPS;
    squad_.enlist(cells, size);
    perform(Node::at(cells_, cells_.lookup[SAND_LATTICE_OF + code]),
            ~uint64_t{0} >> (kSquad - size), turned(0, key, 0), 1);
  }

  void stop_noting_chunks() { noting_chunks_ = false; }

 private:
  // Enough for an exact quotient in the largest grid.
  static constexpr int32_t kFraction = 44;

  // NOLINTBEGIN(misc-no-recursion): a rule is a tree, and its depth is checked
  void perform(Node node, uint64_t lanes, Scope scope, int32_t depth) {
    if (depth >= SAND_MAX_DEPTH) return;
    Node child = node.first_child();
    switch (node.op()) {
      case SAND_SEQUENCE:
        for (; child.exists(); child = child.next()) perform(child, lanes, scope, depth + 1);
        break;
      case SAND_IF:
        choose(child, lanes, scope, depth + 1);
        break;
      case SAND_REPEAT: {
        const uint32_t* times = reader_.value(child, lanes, scope, depth);
        for (int32_t round = 0; (lanes &= reader_.above(times, round)) != 0 && rounds_left_ > 0;
             ++round) {
          const Scope inner{scope.turns, scope.turn, key_of_round(node, scope, round)};
          perform(child.next(), lanes, inner, depth + 1);
        }
        break;
      }
      case SAND_EACH_TURN:
        for (int32_t round = 0; round < HWY_MIN(node.b(), 8) && rounds_left_ > 0; ++round) {
          const uint32_t key = key_of_round(node, scope, round);
          perform(child, lanes, turned(node.a() >> 4 * round & 15, key, depth), depth + 1);
        }
        break;
      case SAND_RANDOM_TURN:
        squad_.draw_among(hash(scope.key + node.salt()), static_cast<uint32_t>(node.a()),
                          clamp(node.b(), 1, 8), scratch_.turns[depth]);
        perform(child, lanes, {scratch_.turns[depth], kOwnTurns, scope.key}, depth + 1);
        break;
      case SAND_TURN:
        rotate(reader_.value(child, lanes, scope, depth), scratch_.turns[depth]);
        perform(child.next(), lanes, {scratch_.turns[depth], kOwnTurns, scope.key}, depth + 1);
        break;
      default:
        write(node, lanes, scope, depth);
    }
  }

  HWY_INLINE void choose(Node child, uint64_t rest, Scope scope, int32_t depth) {
    while (child.exists() && rest != 0) {
      const Node arm = child.next();
      const uint64_t taken = arm.exists() ? reader_.test(child, rest, scope, depth) : rest;
      if (taken != 0) perform(arm.exists() ? arm : child, taken, scope, depth);
      rest &= ~taken;
      child = arm.next();
    }
  }
  // NOLINTEND(misc-no-recursion)

  HWY_INLINE Scope turned(int32_t turn, uint32_t key, int32_t depth) const {
    uint8_t* turns = scratch_.turns[depth];
    for (int32_t lane = 0; lane < kSquad; lane += kCells) store(turns + lane, each(turn));
    return {turns, turn, key};
  }

  static HWY_INLINE void rotate(const uint32_t* eighths, uint8_t* turns) {
    const auto words = [&](int32_t lane) { return SquadReader::words(eighths, lane); };
    for (int32_t lane = 0; lane < kSquad; lane += kCells) {
      store(turns + lane, Squad::narrowed(words, lane) & each(7));
    }
  }

  // No rule that compiles uses up the rounds. They only stop a damaged one.
  HWY_INLINE uint32_t key_of_round(Node node, Scope scope, int32_t round) {
    --rounds_left_;
    return hash(hash(scope.key + node.salt()) + round);
  }

  HWY_NOINLINE void write(Node node, uint64_t lanes, Scope scope, int32_t depth) {
    const bool takes_value = node.op() > SAND_BECOME;
    const uint32_t* values =
        takes_value ? reader_.value(node.first_child(), lanes, scope, depth) : nullptr;
    const Aim aim = squad_.aim(node, scope);
    if (node.op() == SAND_SWAP) {
      carry<true>(lanes, aim);
    } else if (node.op() == SAND_COPY) {
      carry<false>(lanes, aim);
    } else if (!takes_value) {
      create(static_cast<uint8_t>(node.b()), lanes, aim);
    } else if (node.op() == SAND_BECOME_NUMBER) {
      create_by_number(cells_.numbered(node.b()) + SAND_CODE_OF, values, lanes, aim);
    } else {
      set_property(node, values, lanes, aim);
    }
  }

  template <bool kSwapping>
  HWY_INLINE void carry(uint64_t lanes, Aim aim) {
    const Cells cells = cells_;
    for_targets(lanes, aim, [&, at = squad_.at](int64_t lane, int32_t to) {
      const auto move = [to, from = at[lane]](uint8_t* plane, uint8_t added) {
        const uint8_t own = plane[from];
        if (kSwapping) plane[from] = plane[to] | added;
        plane[to] = own | added;
      };
      move(cells.codes, 0);
      move(cells.flags, SAND_MARKS);
      for (int32_t plane = 0; plane < cells.carried_count; ++plane) move(cells.carried[plane], 0);
      if (kSwapping) at[lane] = to;
      return true;
    });
    squad_.forget(lanes);
  }

  HWY_INLINE void create(uint8_t code, uint64_t lanes, Aim aim) {
    const Cells cells = cells_;
    const uint64_t inside = for_targets(lanes, aim, [&](int64_t /*lane*/, int32_t to) {
      cells.create(to, code);
      return true;
    });
    squad_.remember(aim, inside, code);
  }

  HWY_INLINE void create_by_number(const int32_t* code_of, const uint32_t* numbers, uint64_t lanes,
                                   Aim aim) {
    for_targets(lanes, aim, [&](int64_t lane, int32_t to) {
      const int32_t code = numbers[lane] < SAND_OUTSIDE ? code_of[numbers[lane]] : SAND_OUTSIDE;
      if (code != SAND_OUTSIDE) cells_.create(to, static_cast<uint8_t>(code));
      return code != SAND_OUTSIDE;
    });
    squad_.forget(lanes);
  }

  HWY_INLINE void set_property(Node node, const uint32_t* operands, uint64_t lanes, Aim aim) const {
    constexpr int32_t kValues = SAND_FULL + 1;
    uint8_t* data = cells_.data(node.b());
    const uint32_t kept = node.op() == SAND_SET ? 0 : 0xFF;
    const bool wraps = node.b() == SAND_HUE;
    for_targets(lanes, aim, [&](int64_t lane, int32_t to) {
      const uint8_t old = data[to];
      const auto sum = static_cast<int32_t>((old & kept) + operands[lane]);
      const int32_t value = wraps ? (sum % kValues + kValues) % kValues : clamp(sum, 0, SAND_FULL);
      data[to] = static_cast<uint8_t>(value);
      return value != old;
    });
  }

  // Calls a body for the lanes that aim inside the grid, and returns those. The body tells whether
  // it changed anything.
  template <typename Body>
  HWY_INLINE uint64_t for_targets(uint64_t lanes, Aim aim, const Body& body) const {
    const uint8_t* codes = cells_.codes;
    const int32_t* at = squad_.at;
    const int32_t first = first_;
    const uint32_t length = last_ - first;
    const bool noting = noting_chunks_;
    uint64_t inside = lanes;
    for_lanes(lanes, [&](int64_t lane) {
      const int32_t to = at[lane] + aim.offsets[aim.turns[lane]];
      if (HWY_UNLIKELY(static_cast<uint32_t>(to - first) > length || codes[to] == SAND_OUTSIDE)) {
        inside ^= uint64_t{1} << lane;
        return;
      }
      const bool changed = body(lane, to);
      if (HWY_UNLIKELY(noting)) note_chunk(to, changed);
    });
    return inside;
  }

  HWY_INLINE void note_chunk(int32_t at, bool changed) const {
    const uint64_t cell = at - first_;
    const uint64_t y = cell * per_stride_ >> kFraction;
    const uint64_t skipped = (y - (y >> SAND_CHUNK_SHIFT)) * cells_.stride;
    uint8_t& chunk = cells_.chunk_row(0)[(cell - skipped) >> SAND_CHUNK_SHIFT];
    if (chunk != SAND_ACTED && changed) chunk = SAND_ACTED;
  }

  Squad squad_{};
  const Cells& cells_;
  WalkerScratch& scratch_;
  SquadReader reader_;
  int32_t first_;
  int32_t last_;
  uint64_t per_stride_;
  int32_t rounds_left_ = 0;
  bool noting_chunks_ = true;
};

}  // namespace bustle::BUSTLE_ISA::sand

#endif
