// Finds resting liquid, as bits for levelling to read. The twin is Survey.java.
#include "sand/cells.h"

namespace bustle::BUSTLE_ISA::sand {

void survey(const int64_t* frame, uint8_t* output, SandArea area) {
  constexpr int32_t kLiquid = SAND_FALLS | SAND_FLUID;
  const Cells cells(frame);
  const int64_t stride = cells.stride;
  auto* out = reinterpret_cast<uint64_t*>(output);
  for (int32_t y = area.top; y < area.bottom; ++y) {
    for (int32_t x = area.left; x < area.right; x += 64, out += SAND_SURVEY_WORDS) {
      uint64_t words[SAND_SURVEY_WORDS] = {};
      for (int32_t lane = 0; lane < 64; lane += kCells) {
        const uint8_t* flags = cells.flags + cells.index(x + lane, y);
        const uint8_t* codes = cells.codes + cells.index(x + lane, y);
        const Some rests = without(fits(load(flags), kLiquid | SAND_MOVED, kLiquid),
                                   fits(load(flags + stride), kLiquid, SAND_FLUID));
        if (bits(rests) == 0) continue;
        const Bytes code = load(codes);
        const Some open = has(load(flags - stride), SAND_FLUID) & below(load(codes - stride), code);
        words[SAND_RESTING] |= bits(rests) << lane;
        words[SAND_LIKE_LEFT] |= bits(rests & equal(code, load(codes - 1))) << lane;
        words[SAND_LIKE_BELOW] |= bits(rests & equal(code, load(codes + stride))) << lane;
        words[SAND_EXPOSED] |= bits(rests & open) << lane;
      }
      for (int32_t word = 0; word < SAND_SURVEY_WORDS; ++word) out[word] = words[word];
    }
  }
}

}  // namespace bustle::BUSTLE_ISA::sand
