// All the cells of a row try the six moves of Move.java in turn. Whatever moves is marked and takes
// no further part, so every wish can be read from the row as it starts. Clashes are then settled on
// bits, and the cells are written once. The twin is Moves.java.
#include <cstring>

#include "sand/wishes.h"

namespace bustle::BUSTLE_ISA::sand {
namespace {

// Who makes each move. Pairs are to the right, then to the left.
enum Outcome {
  kSlides = 0,
  kLands = 2,  // in the row below
  kDrifts = 4,
  kTakes = 6,  // the place of that neighbour, whichever of the two moved
  kRises = 8,
  kSinks,
  kGone,
  kWants,
  kChanged,
  kOutcomes
};

struct Scratch {
  Wishes wishes;
  RowBits outcomes[kOutcomes];
};
static_assert(sizeof(Scratch) <= SAND_SCRATCH_BYTES);

// Some words of a row's bits. A word's neighbours are read from memory, so each step of settling is
// a loop of its own.
template <int32_t kAhead>
struct Words {
  int64_t first;

  HWY_INLINE Longs of(const RowBits& bits) const { return hn::LoadU(kLongs, bits.words() + first); }
  HWY_INLINE void put(RowBits& bits, Longs value) const {
    hn::StoreU(value, kLongs, bits.words() + first);
  }

  // Gives each cell the bit of the one some steps ahead, or if negative, back.
  template <int32_t kSteps>
  HWY_INLINE Longs seen(const RowBits& bits) const {
    constexpr int32_t kRight = kAhead * kSteps;
    if constexpr (kRight > 0) {
      return hn::ShiftRight<kRight>(of(bits)) | hn::ShiftLeft<64 - kRight>(beside<1>(bits));
    } else {
      return hn::ShiftLeft<-kRight>(of(bits)) | hn::ShiftRight<64 + kRight>(beside<-1>(bits));
    }
  }

  // A load that straddles two recent stores waits for both, which AVX-512 has a way round.
  template <int32_t kStep>
  HWY_INLINE Longs beside(const RowBits& bits) const {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    const Words low{kStep > 0 ? first : first - kLongCount};
    const Words high{low.first + kLongCount};
    return {_mm512_alignr_epi64(high.of(bits).raw, low.of(bits).raw, kStep & 7)};
#else
    return Words{first + kStep}.of(bits);
#endif
  }
};

HWY_INLINE Longs unless(Longs bits, Longs others) { return hn::AndNot(others, bits); }

// The words that moves can change: those of the span, and one more on a side that is not a wall.
struct Reach {
  int64_t from;
  int64_t to;
};

template <int32_t kAhead>
class Settling {
 public:
  HWY_INLINE Settling(Scratch& scratch, int64_t words)
      : wishes_(scratch.wishes), out_(scratch.outcomes), words_(words) {}

  HWY_NOINLINE void run(bool drifts, Reach reach) const {
    slides();
    if (drifts) {
      vertical_drifts();
      sideways_drifts();
    }
    each(reach.from, reach.to, [&](Words<kAhead> at) {
      const Longs lands_ahead = at.template seen<-1>(out_[kSlides + kFirst]);
      const Longs lands_back = at.template seen<1>(out_[kSlides + kSecond]);
      at.put(out_[kLands + kFirst], lands_ahead);
      at.put(out_[kLands + kSecond], lands_back);
      Longs changed = lands_ahead | lands_back | at.of(out_[kSlides]) | at.of(out_[kSlides + 1]);
      if (drifts) {
        const RowBits& ahead = out_[kDrifts + kFirst];
        const RowBits& back = out_[kDrifts + kSecond];
        const Longs takes_ahead = at.of(ahead) | at.template seen<1>(back);
        const Longs takes_back = at.of(back) | at.template seen<-1>(ahead);
        at.put(out_[kTakes + kFirst], takes_ahead);
        at.put(out_[kTakes + kSecond], takes_back);
        changed = changed | takes_ahead | takes_back | at.of(out_[kGone]);
      }
      at.put(out_[kChanged], changed);
    });
  }

 private:
  static constexpr int32_t kFirst = kAhead > 0 ? 0 : 1;
  static constexpr int32_t kSecond = 1 - kFirst;

  // A cell slides back only if neither it nor its target was taken by a slide ahead.
  HWY_INLINE void slides() const {
    RowBits& ahead = out_[kSlides + kFirst];
    each([&](Words<kAhead> at) {
      at.put(ahead, at.of(wishes_.sliders) & at.of(wishes_.can_slide[0]));
    });
    each([&](Words<kAhead> at) {
      at.put(out_[kSlides + kSecond], unless(at.of(wishes_.sliders) & at.of(wishes_.can_slide[1]),
                                             at.of(ahead) | at.template seen<-2>(ahead)));
    });
  }

  // In sixteenths of the drift byte, a gas rises on 0 to 6 if lighter, and on 0 and 1 if heavier.
  // It sinks on 1 to 7 if heavier, and on 1 and 2 if lighter.
  HWY_INLINE void vertical_drifts() const {
    each([&](Words<kAhead> at) {
      const Longs gases = unless(at.of(wishes_.gases), at.of(wishes_.roll[0]));
      const Longs four = at.of(wishes_.roll[1]);
      const Longs two = at.of(wishes_.roll[2]);
      const Longs one = at.of(wishes_.roll[3]);
      const Longs rises = gases & at.of(wishes_.open[0]) &
                          (unless(at.of(wishes_.lighter[0]), four & two & one) |
                           unless(at.of(wishes_.heavier[0]), four | two));
      const Longs wants = gases & at.of(wishes_.open[1]) &
                          ((at.of(wishes_.heavier[1]) & (four | two | one)) |
                           (at.of(wishes_.lighter[1]) & unless(two ^ one, four)));
      const Longs sinks = unless(wants, rises | at.template seen<-1>(out_[kSlides + kFirst]) |
                                            at.template seen<1>(out_[kSlides + kSecond]));
      at.put(out_[kRises], rises);
      at.put(out_[kSinks], sinks);
      at.put(out_[kGone], rises | sinks);
    });
  }

  // It goes ahead on 8 to 11, and back on the rest. A mover whose target also wants to gives way.
  HWY_INLINE void sideways_drifts() const {
    RowBits& wants = out_[kWants];
    RowBits& ahead = out_[kDrifts + kFirst];
    const auto free = [&](Words<kAhead> at, int32_t side) {
      return at.of(wishes_.gases) & at.of(wishes_.roll[0]) & at.of(wishes_.open[2 + side]) &
             at.of(wishes_.differs[side]);
    };
    each([&](Words<kAhead> at) {
      at.put(wants, unless(free(at, 0), at.of(wishes_.roll[1]) | at.template seen<1>(out_[kGone])));
    });
    each(
        [&](Words<kAhead> at) { at.put(ahead, unless(at.of(wants), at.template seen<1>(wants))); });
    each([&](Words<kAhead> at) {
      const Longs taken = at.template seen<-1>(out_[kGone]) | at.template seen<-1>(ahead) |
                          at.template seen<-2>(ahead);
      at.put(wants, unless(free(at, 1) & at.of(wishes_.roll[1]), taken));
    });
    each([&](Words<kAhead> at) {
      at.put(out_[kDrifts + kSecond], unless(at.of(wants), at.template seen<-1>(wants)));
    });
  }

  template <typename Body>
  HWY_INLINE void each(const Body& body) const {
    each(0, words_, body);
  }

  template <typename Body>
  static HWY_INLINE void each(int64_t from, int64_t to, const Body& body) {
    for (int64_t word = from & -kLongCount; word < to; word += kLongCount) body({word});
  }

  const Wishes& wishes_;
  RowBits* out_;
  int64_t words_;
};

// A plane's cells round a vector of a row.
template <bool kDrifting, uint8_t kMark>
class Writer {
 public:
  HWY_INLINE Writer(uint8_t* first, int64_t stride)
      : row_(first),
        stride_(stride),
        left_(load(first - 1)),
        lower_left_(load(first + stride - 1)) {}

  // The next vector's left neighbours are loaded before the store that would change the first.
  HWY_INLINE void write(const Some* moves) {
    const Bytes own = load(row_);
    const Bytes under = load(row_ + stride_);
    const Bytes right = marked(load(row_ + 1));
    const Bytes left = marked(left_);
    Bytes middle = pick(moves[kSlides], marked(load(row_ + stride_ + 1)),
                        pick(moves[kSlides + 1], marked(lower_left_), own));
    Bytes lower = pick(moves[kLands], left, pick(moves[kLands + 1], right, under));
    left_ = load(row_ + kCells - 1);
    lower_left_ = load(row_ + stride_ + kCells - 1);
    if (kDrifting) {
      const Bytes over = load(row_ - stride_);
      middle = pick(moves[kRises], marked(over), pick(moves[kSinks], marked(under), middle));
      middle = pick(moves[kTakes], right, pick(moves[kTakes + 1], left, middle));
      lower = pick(moves[kSinks], marked(own), lower);
      store(row_ - stride_, pick(moves[kRises], marked(own), over));
    }
    store(row_, middle);
    store(row_ + stride_, lower);
    row_ += kCells;
  }

 private:
  static HWY_INLINE Bytes marked(Bytes cells) { return kMark == 0 ? cells : cells | each(kMark); }

  uint8_t* row_;
  int64_t stride_;
  Bytes left_;
  Bytes lower_left_;
};

template <typename... Writers>
HWY_INLINE void write(const RowBits* outcomes, int64_t from, int64_t to, Writers... writers) {
  for (int64_t byte = from; byte < to; byte += kMaskBytes) {
    Some moves[kGone];
    for (int32_t move = 0; move < kGone; ++move) moves[move] = outcomes[move].get(byte);
    (writers.write(moves), ...);
  }
}

template <bool kDrifting>
HWY_NOINLINE void commit(const Cells& cells, const RowBits* outcomes, int64_t first, int64_t from,
                         int64_t to) {
  const int64_t at = first + 8 * from;
  write(outcomes, from, to, Writer<kDrifting, 0>(cells.codes + at, cells.stride),
        Writer<kDrifting, SAND_MOVED>(cells.flags + at, cells.stride));
  for (int32_t plane = 0; plane < cells.carried_count; ++plane) {
    write(outcomes, from, to, Writer<kDrifting, 0>(cells.carried[plane] + at, cells.stride));
  }
}

// Mostly they are noted already, which one test tells for eight.
HWY_INLINE void note_chunks(uint8_t* chunks, const RowBits& changed, int64_t words) {
  constexpr int64_t kChunks = kWordCells / SAND_CHUNK;
  int64_t word = 0;
  for (uint64_t states = 0; word + 4 <= words; word += 4) {
    std::memcpy(&states, chunks + kChunks * word, sizeof states);
    if (states != SAND_ACTED * 0x0101010101010101U) break;
  }
  for (; word < words; ++word) acted<kWordCells>(chunks + kChunks * word, 0, changed.words()[word]);
}

void move_row(const Cells& cells, SandArea area, int32_t y, Scratch& scratch) {
  const int32_t first = cells.index(area.left, y);
  const int64_t words = (area.right - area.left) / kWordCells;
  const bool mirrored = (hash(cells.key(SAND_MIRROR_SALT) + y) & 1) != 0;
  const Span span{cells.codes + first, cells.flags + first, cells.stride, mirrored ? -1 : 1};
  Wishes& wishes = scratch.wishes;
  wishes.find_movers(span, 8 * words);
  const bool slides = wishes.sliders.for_runs(
      0, words, [&](int64_t from, int64_t to) { wishes.read_slides(span, from, to); });
  const bool drifts = wishes.gases.for_runs(0, words, [&](int64_t from, int64_t to) {
    wishes.read_drifts(span, cells.key(SAND_DRIFT_SALT) + first / 4, from, to);
  });
  if (!slides && !drifts) return;
  const Reach reach{area.left > 0 ? -1 : 0, area.right < cells.get(SAND_WIDTH) ? words + 1 : words};
  if (mirrored) {
    Settling<-1>(scratch, words).run(drifts, reach);
  } else {
    Settling<1>(scratch, words).run(drifts, reach);
  }
  const RowBits& changed = scratch.outcomes[kChanged];
  changed.for_runs(reach.from, reach.to, [&](int64_t from, int64_t to) {
    (drifts ? commit<true> : commit<false>)(cells, scratch.outcomes, first, from, to);
  });
  note_chunks(cells.chunk_row(y) + area.left / SAND_CHUNK, changed, words);
}

// Settling reads past both ends of the span, where no cell moves.
HWY_INLINE void clear_margins(RowBits& bits, int64_t words) {
  std::memset(bits.words() - kLongCount, 0, sizeof(Longs));
  std::memset(bits.words() + words, 0, sizeof(Longs));
}

}  // namespace

void moves(const int64_t* frame, uint8_t* output, SandArea area) {
  const Cells cells(frame);
  Scratch& scratch = *reinterpret_cast<Scratch*>(output);
  const int64_t words = (area.right - area.left) / kWordCells;
  clear_margins(scratch.wishes.sliders, words);
  clear_margins(scratch.wishes.gases, words);
  for (RowBits& outcome : scratch.outcomes) clear_margins(outcome, words);
  for (int32_t y = area.top; y < area.bottom; y += 3) move_row(cells, area, y, scratch);
}

}  // namespace bustle::BUSTLE_ISA::sand
